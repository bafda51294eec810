"""The nouns that a sentence takes as known, such as "the survey", and those that it brings in."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from ....text.document import Document
from ....text.languages import Language, PartOfSpeech, get_language

_NOUNS = (PartOfSpeech.NOUN, PartOfSpeech.PROPN)
_NOMINAL = (*_NOUNS, PartOfSpeech.ADJ, PartOfSpeech.NUM)
_GOVERNORS = (*_NOMINAL, PartOfSpeech.DET, PartOfSpeech.ADP, PartOfSpeech.CCONJ)
_HYPHENS = "-‐‑–"
_VERBS = (PartOfSpeech.VERB, PartOfSpeech.AUX)


class NounRules(Struct, frozen=True):
    """Words separated by spaces. The English `nouns.toml` explains each list."""

    definite: str = ""
    indefinite: str = ""
    demonstrative: str = ""
    selective: str = ""
    vague: str = ""
    specifiers: str = ""
    self_evident: str = ""
    correlative: str = ""
    head_first: bool = False


class _ShellNouns(Struct, frozen=True):
    shell_nouns: str = ""


class Claim(Enum):
    """How a sentence takes a noun as known."""

    SUBJECT = auto()
    """As in "The survey found"."""
    SELECTION = auto()
    """As in "both surveys" or "the second survey"."""
    MENTION = auto()
    """As in "paid for the survey"."""
    NAME = auto()
    """A surname on its own."""


class Given(NamedTuple):
    term: int
    is_plural: bool
    claim: Claim


class _Phrase(NamedTuple):
    determiner: int
    head: int
    end: int


class _WordSets:
    def __init__(self, language: Language) -> None:
        rules = language.data("nouns", NounRules)
        self.head_first = rules.head_first
        self.definite = frozenset(rules.definite.split())
        self.demonstrative = frozenset(rules.demonstrative.split())
        self.indefinite = frozenset(rules.indefinite.split())
        self.selective = frozenset(rules.selective.split())
        self.unhelpful = self.selective.union(rules.vague.split())
        self.specifiers = frozenset(rules.specifiers.split())
        self.self_evident = frozenset(language.stems(rules.self_evident.split()))
        shells = language.data("anaphora", _ShellNouns).shell_nouns
        self.summing_up = self.self_evident.union(language.stems(shells.split()))
        self.correlative = rules.correlative


_word_sets = cache(_WordSets)


class Nouns:
    """One sentence's. Places count its words from 0."""

    def __init__(self, document: Document, sentence: int) -> None:
        self._language = get_language(document.language)
        self._sets = _word_sets(self._language)
        tokens, own = document.tokens, slice(*document.token_bounds[sentence : sentence + 2])
        self._stems, self._forms = tokens.terms, tokens.forms
        self._text, self._ends = document.text, tokens.end[own]
        self._words = tokens.words(own.start, own.stop)
        self._lower = [*map(str.lower, self._words), ""]
        self._terms: list[int] = tokens.term[own].tolist()
        self._joined = [False, *tokens.joined[own][1:].tolist(), False]

    @cached_property
    def given(self) -> list[Given]:
        """What it takes as known, and has not itself said earlier."""
        if not self._sets.definite:
            return []
        names = filter(self._is_lone_name, range(len(self._words)))
        claims = self._bare | dict.fromkeys(names, Claim.NAME)
        return [
            Given(term, self._is_plural(place), claim)
            for place, claim in claims.items()
            if (term := self._terms[place]) not in self._terms[:place]
        ]

    @cached_property
    def pointed_at(self) -> list[set[int]]:
        """The terms of each "this sandy beach", but not "this effect", which is a statement."""
        return [
            set(self._terms[start + 1 : end])
            for start, head, end in self._phrases(self._sets.demonstrative)
            if self._stems[self._terms[head]] not in self._sets.summing_up
        ]

    def names(self, given: Given) -> bool:
        """Whether a reader of this sentence knows of it. "Models" does not name "the model"."""
        return any(
            place not in self._bare and (given.is_plural or not self._is_plural(place))
            for place in self._places(given)
        )

    def presents(self, given: Given) -> bool:
        """Whether it has it as something new: "a survey", or a surname after a first name."""
        places = self._places(given)
        if given.claim is Claim.NAME:
            return any(map(self._follows_a_first_name, places))
        return any(phrase.head in places for phrase in self._phrases(self._sets.indefinite))

    def _places(self, given: Given) -> list[int]:
        return [place for place, term in enumerate(self._terms) if term == given.term]

    @cached_property
    def _tags(self) -> list[PartOfSpeech | None]:
        """With one more at the end, so that every word has a next."""
        return [*self._language.parts_of_speech_at(self._words, np.arange(len(self._words))), None]

    @cached_property
    def _bare(self) -> dict[int, Claim]:
        """The heads of the definite phrases that do not say which one they mean."""
        phrases = self._phrases(self._sets.definite)
        return {phrase.head: self._claim(phrase) for phrase in phrases if self._is_bare(phrase)}

    def _phrases(self, determiners: frozenset[str]) -> Iterator[_Phrase]:
        unhelpful = self._sets.unhelpful
        for start, word in enumerate(self._lower):
            if word not in determiners:
                continue
            end = start + 1
            while self._joined[end] and (
                self._tags[end] in _NOMINAL or self._lower[end] in unhelpful
            ):
                end += 1
            inner = (
                place for place in range(start + 1, end) if self._lower[place] not in unhelpful
            )
            if nouns := [place for place in inner if self._tags[place] in _NOUNS]:
                yield _Phrase(start, nouns[0 if self._sets.head_first else -1], end)

    def _is_bare(self, phrase: _Phrase) -> bool:
        sets, (start, head, end) = self._sets, phrase
        modifiers = [self._lower[place] for place in range(start + 1, end) if place != head]
        # "The two tagging tasks" still does not say which.
        allowed = 1 if self._claim(phrase) is Claim.SELECTION else 0
        return not (
            sum(word not in sets.unhelpful for word in modifiers) > allowed
            or any(not word.islower() for word in self._words[start + 1 : end])
            or self._stems[self._terms[head]] in sets.self_evident
            or self._is_specified(end)
            or self._opens_a_pair(start)
        )

    def _is_specified(self, end: int) -> bool:
        """What follows says which: "the survey of 2010", "the survey made in 2010 found"."""
        if not self._joined[end]:
            return False
        tag, later = self._tags[end], self._tags[end + 1 :]
        is_participle = tag is PartOfSpeech.VERB and self._lower[end + 1] in self._sets.specifiers
        has_main_verb = not {*self._tags[:end], *later}.isdisjoint(_VERBS)
        goes_on = tag is PartOfSpeech.CCONJ or self._text[self._ends[end - 1]] in _HYPHENS
        return (
            goes_on
            or self._lower[end] in self._sets.specifiers
            or (is_participle and has_main_verb)
        )

    def _opens_a_pair(self, start: int) -> bool:
        """As in "both dunes and walls"."""
        is_correlative = self._lower[start] == self._sets.correlative
        return is_correlative and PartOfSpeech.CCONJ in self._tags[start:]

    def _claim(self, phrase: _Phrase) -> Claim:
        start, _, end = phrase
        if not self._sets.selective.isdisjoint(self._lower[start:end]):
            return Claim.SELECTION
        opens = start == 1 and self._tags[0] is PartOfSpeech.ADP and not self._joined[end]
        follows_an_opening = not self._joined[start] and self._is_before_the_verb(start)
        return Claim.SUBJECT if opens or follows_an_opening else Claim.MENTION

    def _is_before_the_verb(self, place: int) -> bool:
        return PartOfSpeech.AUX not in self._tags[:place]

    def _is_lone_name(self, place: int) -> bool:
        """After an article or a preposition, a name is mostly a place's, and needs no more."""
        word = self._words[place]
        if not word.istitle() or self._language.is_stop_word(word):
            return False
        goes_on = self._joined[place + 1] and self._tags[place + 1] in _NOMINAL
        is_governed = self._joined[place] and self._tags[place - 1] in _GOVERNORS
        return not (goes_on or is_governed or word.lower() in self._forms)

    def _follows_a_first_name(self, place: int) -> bool:
        before = self._words[place - 1] if place else ""
        is_name = self._joined[place] and not self._language.is_stop_word(before)
        return before.istitle() and (is_name or len(before) == 1)

    def _is_plural(self, place: int) -> bool:
        return self._language.is_plural(self._words[place])
