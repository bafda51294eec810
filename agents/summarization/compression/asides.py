"""Whether a sentence keeps its grammar and its figures without a bracket."""

import re

from ....text.languages import VERBS, Language, PartOfSpeech
from ..cohesion.fragments import is_an_order
from .rules import patterns_of

_WORDS_BEFORE = re.compile(r"(?:(\S+) )??(\S*?)(\s*)$")
_NEXT_WORDS = re.compile(r" ([^\W\d]+)(?: ([^\W\d]+))?")
_RANGE = re.compile(r"\d+(?: ?[–−-] ?|, )\d+")
_DIGIT_AFTER = re.compile(r" ?[.,]?\d")
_LOOK_BACK = 32
_RARE_WORD = 3.3
"""On the Zipf scale."""
_SHORTEST_NAME, _LONGEST_VARIABLE, _LONGEST_PREPOSITION = 3, 6, 6
_NO_ASIDE_AFTER = tuple('”»"」=<>∈×+:;(')
_NEEDS_OBJECT = frozenset(
    PartOfSpeech[name] for name in ("ADP", "AUX", "CCONJ", "DET", "PART", "SCONJ")
)


class Setting:
    """A bracket, with the words on either side of it in its sentence."""

    def __init__(self, text: str, bracket: tuple[int, int], start: int, language: Language) -> None:
        first, last = bracket
        self._language, self._patterns = language, patterns_of(language)
        self._content, self._after = text[first + 1 : last - 1], text[last : last + _LOOK_BACK]
        self._opening = text[start:first].rstrip()
        before = _WORDS_BEFORE.search(text[max(start, first - _LOOK_BACK) : first])
        self._earlier, self._word, self._gap = before.groups("") if before else ("", "", "")

    @property
    def is_aside(self) -> bool:
        """False where it is a part of speech ("as in [3]"), data, or a quotation's source."""
        word = self._word
        return not (
            not word
            or word.rstrip(".,").endswith(_NO_ASIDE_AFTER)
            or (self._gap and word[-1] in ",،")
            or (word[-1].isdigit() and _DIGIT_AFTER.match(self._after))
            or (self._content[0].isdigit() and self._is_data())
            or self._patterns.opening.fullmatch(f"{self._opening},")
            or self._is_a_noun()
        )

    def _is_data(self) -> bool:
        word = self._word
        if self._patterns.measure.fullmatch(word):
            return True
        if self._content.isdigit():  # An index, or the number of a part in a drawing.
            return self._is_indexed() or is_an_order(self._opening, self._language)
        is_counted = _is_quantity(self._earlier) or self._patterns.number.fullmatch(self._earlier)
        return _is_quantity(word) or bool(is_counted and _RANGE.fullmatch(self._content))

    def _is_indexed(self) -> bool:
        """As in x[1] or argv[1]."""
        name = self._word
        if self._gap or not (name.isascii() and name.isidentifier()):
            return False
        is_variable = name.islower() and len(name) <= _LONGEST_VARIABLE
        return len(name) < _SHORTEST_NAME or (is_variable and is_rare(name, self._language))

    def _is_a_noun(self) -> bool:
        language, word, following = self._language, self._word, self._after[:1]
        if self._patterns.governor.fullmatch(word.lstrip("([")):
            return True
        if not language.word_separator:
            return False
        if following.isalnum() or following in ("-", "'", "’"):
            return True
        if not self._patterns.knows_governors:
            return len(word) <= _LONGEST_PREPOSITION or following == " "
        is_governed = language.function_words.get(language.fold(word)) in _NEEDS_OBJECT
        return is_governed or self._follows_a_verb()

    def _follows_a_verb(self) -> bool:
        """In mid-sentence, as in "beats [3] on every beach"."""
        rest = _NEXT_WORDS.match(self._after)
        if not (rest and self._word.isalpha() and self._word.islower()):
            return False
        words = [self._earlier or self._word, self._word, "it", *filter(None, rest.groups())]
        return self._language.parts_of_speech(words)[1] in VERBS


def is_rare(word: str, language: Language) -> bool:
    return language.general_frequency(word) < _RARE_WORD


def _is_quantity(word: str) -> bool:
    """After one, `[12-18]` may be a range. A year is none."""
    digits = word.rstrip("%")
    return digits[-1:].isdigit() and not digits[0].isalpha() and not re.fullmatch(r"\d{4}", word)
