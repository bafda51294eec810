"""Undo what typesetting did to letters: ligatures, and accents set apart."""

import re
import unicodedata

RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")
_LIGATURE = re.compile("[\ufb00-\ufb06\ufb50-\ufdef\ufe70-\ufefc\u2f00-\u2fd5]+")
_ACCENTS = {
    "´": "\u0301",
    "`": "\u0300",
    "ˆ": "\u0302",
    "˜": "\u0303",
    "¨": "\u0308",
    "¯": "\u0304",
    "˘": "\u0306",
    "˙": "\u0307",
    "˚": "\u030a",
    "˝": "\u030b",
    "ˇ": "\u030c",
    "¸": "\u0327",
    "˛": "\u0328",
}
_ACCENT_IN_WORD = re.compile(rf"(\w?)([{''.join(_ACCENTS)}])( ?)(\w?)")
_DOTTED = {"ı": "i", "ȷ": "j"}


def expand_ligatures(text: str) -> str:
    """Turn glyphs into letters: "ﬁ", Arabic's joined shapes, radicals that stand for kanji."""
    if unicodedata.is_normalized("NFKC", text):  # several times quicker than the search
        return text
    return _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def compose_accents(text: str) -> str:
    """Put an accent that stands beside its letter back on it: "Sa´mi" and "S´ami" are "Sámi"."""
    if not any(accent in text for accent in _ACCENTS):
        return text
    marks = [
        found
        for found in _ACCENT_IN_WORD.findall(text)
        if found[1] != "`" and found[3] not in ("s", "t")
    ]
    # One typesetter puts every accent on the same side, and the clear cases show which.
    trailing = sum(bool(_accented(before, accent)) for before, accent, _, _ in marks)
    leading = sum(bool(_accented(after, accent)) for _, accent, _, after in marks)

    def compose(found: re.Match[str]) -> str:
        before, accent, space, after = found.groups()
        # Elsewhere a backtick quotes code, and an acute before "s" or "t" is an apostrophe.
        if accent == "`" and not (before and after and not space):
            return found[0]
        if accent == "´" and after in ("s", "t") and trailing <= leading:
            return found[0]
        on_before, on_after = _accented(before, accent), _accented(after, accent)
        if on_before and (trailing > leading or not on_after):
            return on_before + space + after
        return before + on_after if on_after else found[0]

    return _ACCENT_IN_WORD.sub(compose, text)


def _accented(letter: str, accent: str) -> str:
    """The letter with the accent, if an alphabet of Europe has it."""
    if accent in "´`¨ˆ" and letter.lower() not in "aeiouyı":
        return ""
    composed = unicodedata.normalize("NFC", _DOTTED.get(letter, letter) + _ACCENTS[accent])
    return composed if len(composed) == 1 and composed < "\u0180" else ""
