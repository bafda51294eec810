"""LaTeX's names for characters."""

import re
import unicodedata

ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvck",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_GREEK = """
    alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho
    varsigma sigma tau upsilon phi chi psi omega
"""
_PAIRS = r"""
    times × cdot · pm ± mp ∓ leq ≤ le ≤ geq ≥ ge ≥ neq ≠ ne ≠ approx ≈ sim ∼ simeq ≃ equiv ≡
    propto ∝ ll ≪ gg ≫ infty ∞ sum ∑ prod ∏ int ∫ partial ∂ nabla ∇ sqrt √ in ∈ cup ∪ cap ∩
    subset ⊂ subseteq ⊆ to → rightarrow → leftarrow ← Rightarrow ⇒ circ ° degree ° prime ′ ell ℓ
    langle ⟨ rangle ⟩ mid | varepsilon ε varphi φ log log ln ln exp exp sin sin cos cos tan tan
    min min max max ldots … dots … cdots … ss ß o ø O Ø ae æ AE Æ oe œ aa å AA Å l ł L Ł i i j j
    S § P ¶ pounds £ euro € copyright © textdegree ° textmu µ textendash – textemdash — textless <
    textgreater > textbar | textbackslash \ textasciitilde ~ textasciicircum ^ textunderscore _
    textquotesingle ' textquotedbl " textregistered ® texttrademark ™ LaTeX LaTeX TeX TeX
    BibTeX BibTeX % % & & $ $ # # _ _ { { } }
"""
SYMBOLS = {
    **{name: chr(ord("α") + place) for place, name in enumerate(_GREEK.split())},
    **{
        name.capitalize(): chr(ord("α") + place).upper()
        for place, name in enumerate(_GREEK.split())
    },
    **dict(re.findall(r"(\S+) (\S+)", _PAIRS)),
    **dict.fromkeys((" ", "\n", ",", ";", ":", "quad", "qquad", "newline", "newblock"), " "),
}
_PUNCTUATION = {"---": "—", "--": "–", "``": "“", "''": "”", "`": "‘", "~": " "}
_PUNCTUATION_MARK = re.compile("|".join(_PUNCTUATION))
_FRACTION = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}")
_MATH_MARKUP = re.compile(
    r"\\(?:label|tag|begin|end)\{[^{}]*\}|\^\{?\\(circ)\}?|\\([A-Za-z]+|.)|[{}$&_~]", re.DOTALL
)


def is_formula(text: str) -> bool:
    return len(text) > 2 and text[0] == text[-1] == "$" and "$" not in text.strip("$")


def typeset(text: str) -> str:
    return _PUNCTUATION_MARK.sub(lambda mark: _PUNCTUATION[mark[0]], text)


def accented(letter: str, accent: str) -> str:
    return unicodedata.normalize("NFC", letter + ACCENTS[accent]) if letter else accent


def math_text(source: str, symbols: dict[str, str] = SYMBOLS) -> str:
    """A formula on one line, without its markup."""
    source = _FRACTION.sub(lambda found: "/".join(map(_grouped, found.groups())), source)
    return _MATH_MARKUP.sub(lambda found: symbols.get(found[1] or found[2], ""), source).strip()


def _grouped(term: str) -> str:
    return term if term.lstrip("\\").isalnum() else f"({term})"
