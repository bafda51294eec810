"""The nouns that a sentence takes as known, such as "the survey", and those that it brings in."""

from collections.abc import Iterable, Iterator, Set
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ....text.document import Document
from ....text.languages import NOUNS, VERBS, PartOfSpeech, get_language
from ....text.languages.tagger import CONTEXT
from .determiners import determiners_of

_NOMINAL = (*NOUNS, PartOfSpeech.ADJ, PartOfSpeech.NUM)
_GOVERNORS = (*_NOMINAL, PartOfSpeech.DET, PartOfSpeech.ADP, PartOfSpeech.CCONJ)
_HYPHENS = "-‐‑–"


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


class Nouns:
    """One sentence's. Places count its words from 0."""

    def __init__(self, document: Document, sentence: int) -> None:
        self._document = document
        self._language = get_language(document.language)
        self._rules = determiners_of(self._language)
        tokens, own = document.tokens, slice(*document.token_bounds[sentence : sentence + 2])
        self._words, self._ends = tokens.words(own.start, own.stop), tokens.end[own]
        self._terms: list[int] = tokens.term[own].tolist()
        # These two go on past the end, so that every word has a next.
        self._lower = [*map(str.lower, self._words), "", ""]
        self._joined = [False, *tokens.joined[own][1:].tolist(), False, False]
        self._tags: dict[int, PartOfSpeech] = {}

    def definite(self, terms: Set[int]) -> list[Given]:
        """Its selections, and its other bare definite nouns among these terms."""
        return self._first_uses(self._bare(terms))

    def lone_names(self, terms: Set[int]) -> list[Given]:
        places = (place for place, word in enumerate(self._words) if word.istitle())
        names = (p for p in places if self._terms[p] in terms and self._is_lone_name(p))
        return self._first_uses(dict.fromkeys(names, Claim.NAME)) if self._rules.definite else []

    @cached_property
    def pointed_at(self) -> list[set[int]]:
        """The terms of each "this sandy beach", but not "this effect", which is a statement."""
        return [
            set(self._terms[start + 1 : end])
            for start, head, end in self._phrases(self._rules.demonstrative)
            if self._stem(head) not in self._rules.summing_up
        ]

    def names(self, given: Given) -> bool:
        """Whether a reader of this sentence knows of it. "Models" does not name "the model"."""
        places = [p for p in self._places(given) if given.is_plural or not self._is_plural(p)]
        return bool(places and set(places).difference(self._bare({given.term})))

    def presents(self, given: Given) -> bool:
        """Whether it has it as something new: "a survey", or a surname after a first name."""
        places = self._places(given)
        if given.claim is Claim.NAME:
            return any(map(self._follows_a_first_name, places))
        return any(phrase.head in places for phrase in self._phrases(self._rules.indefinite))

    def _first_uses(self, claims: dict[int, Claim]) -> list[Given]:
        return [
            Given(term, self._is_plural(place), claim)
            for place, claim in claims.items()
            if (term := self._terms[place]) not in self._terms[:place]
        ]

    def _bare(self, terms: Set[int]) -> dict[int, Claim]:
        """The heads of the definite phrases that do not say which one they mean."""
        starts = (place for place, word in enumerate(self._lower) if word in self._rules.definite)
        phrases = self._phrases_at(start for start in starts if self._may_be_bare(start, terms))
        claims = ((phrase, self._claim(phrase)) for phrase in phrases)
        return {phrase.head: claim for phrase, claim in claims if self._is_bare(phrase, claim)}

    def _may_be_bare(self, start: int, terms: Set[int]) -> bool:
        """Most are "the effect of" or "the Gulf", and need no tagging."""
        rules, first = self._rules, start + 1
        is_specified = self._joined[first + 1] and self._lower[first + 1] in rules.specifiers
        if is_specified or not (self._joined[first] and self._words[first].islower()):
            return False
        return self._terms[first] in terms or not rules.unhelpful.isdisjoint(
            self._lower[start : first + 1]
        )

    def _phrases(self, determiners: frozenset[str]) -> Iterator[_Phrase]:
        return self._phrases_at(p for p, word in enumerate(self._lower) if word in determiners)

    def _phrases_at(self, starts: Iterable[int]) -> Iterator[_Phrase]:
        vague = self._rules.unhelpful
        for start in starts:
            end = start + 1
            while self._joined[end] and (self._lower[end] in vague or self._tag(end) in _NOMINAL):
                end += 1
            telling = (place for place in range(start + 1, end) if self._lower[place] not in vague)
            if nouns := [place for place in telling if self._tag(place) in NOUNS]:
                yield _Phrase(start, nouns[0 if self._rules.head_first else -1], end)

    def _claim(self, phrase: _Phrase) -> Claim:
        start, _, end = phrase
        if not self._rules.selective.isdisjoint(self._lower[start:end]):
            return Claim.SELECTION
        before = self._function_words(0, start)
        is_topic = before == [PartOfSpeech.ADP] and not self._joined[end]
        opens_the_clause = not self._joined[start] and PartOfSpeech.AUX not in before
        return Claim.SUBJECT if is_topic or opens_the_clause else Claim.MENTION

    def _is_bare(self, phrase: _Phrase, claim: Claim) -> bool:
        start, head, end = phrase
        modifiers = [self._lower[place] for place in range(start + 1, end) if place != head]
        # "The two tagging tasks" still does not say which.
        allowed = 1 if claim is Claim.SELECTION else 0
        return not (
            sum(word not in self._rules.unhelpful for word in modifiers) > allowed
            or not all(word.islower() for word in self._words[start + 1 : end])
            or self._stem(head) in self._rules.self_evident
            or self._opens_a_pair(start)
            or (self._joined[end] and self._goes_on_to_say_which(end))
        )

    def _opens_a_pair(self, start: int) -> bool:
        """As in "both dunes and walls"."""
        is_correlative = self._lower[start] == self._rules.correlative
        return is_correlative and PartOfSpeech.CCONJ in self._function_words(start, None)

    def _goes_on_to_say_which(self, end: int) -> bool:
        """As in "the survey of 2010", "the survey made in 2010 found" or "the cost and risk"."""
        specifiers = self._rules.specifiers
        if self._lower[end] in specifiers or self._document.text[self._ends[end - 1]] in _HYPHENS:
            return True
        if self._tag(end) is PartOfSpeech.VERB and self._lower[end + 1] in specifiers:
            others = (place for place in range(len(self._words)) if place != end)
            return any(self._tag(place) in VERBS for place in others)
        return self._tag(end) is PartOfSpeech.CCONJ

    def _is_lone_name(self, place: int) -> bool:
        """After an article or a preposition, a name is mostly a place's, and needs no more."""
        return not (
            self._language.is_stop_word(self._words[place])
            or self._lower[place] in self._document.tokens.form_set
            or (self._joined[place] and self._tag(place - 1) in _GOVERNORS)
            or (self._joined[place + 1] and self._tag(place + 1) in _NOMINAL)
        )

    def _follows_a_first_name(self, place: int) -> bool:
        before = self._words[place - 1] if place else ""
        is_name = self._joined[place] and not self._language.is_stop_word(before)
        return before.istitle() and (is_name or len(before) == 1)

    def _tag(self, place: int) -> PartOfSpeech:
        """Word by word, because the tagger is slow on a word that it has not met."""
        if place not in self._tags:
            first = max(place - CONTEXT, 0)
            window, own = self._words[first : place + CONTEXT + 1], np.array([place - first])
            known = self._language.function_words.get(self._lower[place])
            self._tags[place] = known or self._language.parts_of_speech_at(window, own)[0]
        return self._tags[place]

    def _function_words(self, start: int, end: int | None) -> list[PartOfSpeech | None]:
        return list(map(self._language.function_words.get, self._lower[start:end]))

    def _places(self, given: Given) -> list[int]:
        return [place for place, term in enumerate(self._terms) if term == given.term]

    def _stem(self, place: int) -> str:
        return self._document.tokens.terms[self._terms[place]]

    def _is_plural(self, place: int) -> bool:
        return self._language.is_plural(self._words[place])
