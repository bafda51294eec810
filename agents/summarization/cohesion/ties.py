"""Whether a sentence's wording ties it to the text around it."""

import re
from enum import Enum, auto
from functools import cache
from itertools import islice, takewhile

from ....text.languages import NOUNS, Language
from .fragments import is_fragment, is_garbled
from .rules import patterns_of

_SHORTEST_CLAUSE = 5
_NOUN_PHRASE = 3
_MOST_ANAPHORS = 6
_OPENING_MARKS = "\"'“‘«¿¡(「"
_BARE_QUOTATION = re.compile(r'["“«][^"“”«»]+["”»]\.?')


class Tie(Enum):
    NONE = auto()
    BACKWARD = auto()
    """It needs an earlier sentence."""
    BROKEN = auto()
    """It needs what cannot be quoted, such as a figure, or it is no whole sentence."""


class Cohesion:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._patterns = patterns_of(language)

    def tie(self, sentence: str, *, has_verb: bool = False) -> Tie:
        """`has_verb` says that the caller has found one, whatever the tagger thinks."""
        patterns = self._patterns
        text = patterns.own_name.sub("one", sentence).lower().lstrip(_OPENING_MARKS)
        if (
            is_garbled(sentence, self._language)
            or patterns.points_away.search(text)
            or (not has_verb and is_fragment(sentence, self._language))
        ):
            return Tie.BROKEN
        leans = (
            patterns.opening.match(text)
            or _BARE_QUOTATION.fullmatch(sentence)
            or patterns.reference.search(text)
            or not all(map(self._follows_its_noun, self._anaphors(patterns.pronoun, text)))
            or not all(map(self._points_within, self._anaphors(patterns.demonstrative, text)))
        )
        return Tie.BACKWARD if leans else Tie.NONE

    def _anaphors(self, pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
        found = islice(pattern.finditer(text), _MOST_ANAPHORS)
        return [
            word for word in found if not self._patterns.self_contained.match(text, word.start())
        ]

    def _follows_its_noun(self, pronoun: re.Match[str]) -> bool:
        """A noun that it could stand for comes earlier, and is no "tests" in "tests show that"."""
        before = self._patterns.reporting.split(pronoun.string[: pronoun.start()])[-1]
        words = self._words(before)
        tagged = zip(words, self._language.parts_of_speech(words), strict=True)
        nouns = [
            word for word, tag in tagged if tag in NOUNS and word not in self._patterns.lead_in
        ]
        if pronoun[0] in self._patterns.plural_pronouns:
            return len(nouns) > 1 or any(map(self._language.is_plural, nouns))
        return bool(nouns)

    def _points_within(self, demonstrative: re.Match[str]) -> bool:
        """Its noun was used earlier in the sentence, or it opens a later clause."""
        before = demonstrative.string[: demonstrative.start()]
        said = self._content_words(before)
        noun = self._words(demonstrative.string[demonstrative.end() :])[:_NOUN_PHRASE]
        if not set(self._language.stems(said)).isdisjoint(self._language.stems(noun)):
            return True
        lead = takewhile(self._language.is_stop_word, reversed(self._words(before)[-2:]))
        opens_clause = before.endswith("; ") or not self._patterns.clause_links.isdisjoint(lead)
        return opens_clause and len(said) >= _SHORTEST_CLAUSE

    def _words(self, text: str) -> list[str]:
        return self._language.split_words(text)[0]

    def _content_words(self, text: str) -> list[str]:
        is_stop_word = self._language.is_stop_word
        return [
            w for w in self._words(text) if w not in self._patterns.lead_in and not is_stop_word(w)
        ]


cohesion_of = cache(Cohesion)
