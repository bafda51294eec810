"""Whether a sentence defines a term, by the patterns in each language's `definitions.toml`.

A pattern is a regular expression over the sentence in lower case, in which the term reads `TERM`.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import Struct

from .languages import Language

TERM = "TERM"
_LONGEST_SENTENCE = 1000
"""Characters. The rest is not read, which bounds the patterns' backtracking."""
_PART = re.compile(r"<([a-z_]+)>")
_QUOTATION_MARKS = dict.fromkeys(map(ord, '"“”«»「」『』*`'))
_BRACKET = re.compile(r" ?[(\[（][^()\[\]（）]*[)\]）]")


class DefinitionRules(Struct, frozen=True):
    parts: dict[str, str] = {}
    """Pieces that a pattern, or a later piece, names as `<piece>`."""
    patterns: tuple[str, ...] = ()
    in_passing: tuple[str, ...] = ()


def defines(sentence: str, term: str, language: Language, *, in_passing: bool = True) -> bool:
    """Whether the sentence says what the term is. The term may stand in either number."""
    text = marked(sentence, term_spans(sentence, term, language))
    return is_definition(text, language, in_passing=in_passing)


def is_definition(marked_sentence: str, language: Language, *, in_passing: bool) -> bool:
    """With `in_passing`, an apposition or a name given on the way counts too."""
    return TERM in marked_sentence and matches(_definition(language, in_passing), marked_sentence)


def term_spans(text: str, term: str, language: Language) -> list[tuple[int, int]]:
    wanted = [language.lemma(word) for word in language.split_words(term)[0]]
    words, starts, ends = language.split_words(text)
    lemmas, size = [language.lemma(word) for word in words], len(wanted)
    firsts = (n for n in range(len(words)) if wanted and lemmas[n : n + size] == wanted)
    return [(int(starts[first]), int(ends[first + size - 1])) for first in firsts]


def marked(sentence: str, spans: Iterable[tuple[int, int]]) -> str:
    """The sentence as the patterns read it. The term's spans come in order, and may overlap."""
    pieces, place = [], 0
    for start, end in spans:
        if start >= place:
            pieces.append(sentence[place:start].lower())
        place = max(place, end)
    text = TERM.join([*pieces, sentence[place:].lower()])[:_LONGEST_SENTENCE]
    return " ".join(text.translate(_QUOTATION_MARKS).split())


def without_brackets(text: str) -> str:
    return _BRACKET.sub("", _BRACKET.sub("", text))


def matches(pattern: re.Pattern[str], marked_sentence: str) -> bool:
    """With its brackets or without them, since they may part the term from its verb."""
    bare = without_brackets(marked_sentence)
    return any(map(pattern.search, dict.fromkeys([bare, marked_sentence])))


def any_of(patterns: Iterable[str], language: Language) -> re.Pattern[str]:
    """One expression for some patterns, which may name the parts of the language's definitions."""
    parts = language.data("definitions", DefinitionRules).parts
    return re.compile("|".join(_expanded(pattern, parts) for pattern in patterns) or "(?!)")


def _expanded(pattern: str, parts: Mapping[str, str]) -> str:
    return f"(?:{_PART.sub(lambda name: _expanded(parts[name[1]], parts), pattern)})"


@cache
def _definition(language: Language, in_passing: bool) -> re.Pattern[str]:
    rules = language.data("definitions", DefinitionRules)
    return any_of(rules.patterns + (rules.in_passing if in_passing else ()), language)
