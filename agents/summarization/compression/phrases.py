"""Connectives, pointers and satellites that are set off by a comma."""

from collections.abc import Iterator
from itertools import pairwise

from ....text.languages import VERBS, Language, PartOfSpeech
from ..cohesion.fragments import is_an_order, is_fragment
from .brackets import Span
from .rules import patterns_of

_LINKS = frozenset({PartOfSpeech.CCONJ, PartOfSpeech.SCONJ, PartOfSpeech.ADP, PartOfSpeech.ADV})
_OPENS_A_PREDICATE = VERBS | {PartOfSpeech.ADV, PartOfSpeech.ADJ, PartOfSpeech.PART}
_LONGEST_SUBJECT, _SHORTEST_NUCLEUS = 8, 8


class Phrases:
    """Offsets count from the start of the sentence."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._patterns = patterns_of(language)

    def opening_end(self, sentence: str) -> int:
        """Where the statement starts, after "However," or "Figure 2 shows that"."""
        patterns, start = self._patterns, 0
        while found := patterns.opening.match(sentence, start):
            start = found.end()
        found = patterns.shows_that.match(sentence, start)
        if found and self._is_one_clause(sentence[found.end() :]):
            start = found.end()
        return start if start and self._stands_without(sentence[:start], sentence[start:]) else 0

    def interruptions(self, sentence: str, start: int) -> Iterator[Span]:
        """An inner "however" or "as shown in Figure 2", with the commas that it brought."""
        for found in self._patterns.interruption.finditer(sentence, start):
            before = sentence[start : found.start()]
            if not found[0].endswith(","):
                if not self._instructs(before):
                    yield found.span()
                continue
            tags = self._tags(before)
            if not tags or "," in before:
                continue
            is_phrase = len(tags) <= _LONGEST_SUBJECT and VERBS.isdisjoint(tags)
            if is_phrase and tags[0] is PartOfSpeech.ADP:
                yield found.start(), found.end() - 1
                continue
            is_within = tags[-1] is PartOfSpeech.AUX or (is_phrase and tags[0] not in _LINKS)
            if is_within and self._goes_on_with_a_predicate(before, sentence[found.end() :]):
                yield found.span()

    def adverb(self, sentence: str, start: int) -> Iterator[Span]:
        """The "next" of "We next measured", which ties it to the sentence before."""
        if found := self._patterns.adverb.match(sentence, start):
            yield found.span(found.lastindex or 0)

    def satellite(self, sentence: str, start: int) -> Iterator[Span]:
        """A closing list of examples or a comment, after a whole statement."""
        found = self._patterns.satellite.search(sentence, start)
        if not found:
            return
        nucleus, satellite = sentence[start : found.start()], sentence[found.end() :].rstrip(".")
        if self._patterns.protected.search(satellite) or any(mark in satellite for mark in ";:("):
            return
        # A verb among examples, or a comma in a comment, may be the main clause going on.
        is_dispensable = self._lists_things(satellite) if found["example"] else "," not in satellite
        if is_dispensable and self._is_statement(nucleus):
            yield found.start(), found.end() + len(satellite)

    def _is_one_clause(self, text: str) -> bool:
        return not (self._patterns.second_that.search(text) or is_fragment(text, self._language))

    def _stands_without(self, opening: str, rest: str) -> bool:
        first_word = self._language.fold(rest.partition(" ")[0])
        is_linked = self._language.function_words.get(first_word) is PartOfSpeech.CCONJ
        says_how = self._patterns.as_shown.search(opening) and is_an_order(rest, self._language)
        return rest[:1].isalnum() and not (is_linked or says_how)

    def _instructs(self, text: str) -> bool:
        """A pointer after it says how the thing is to be done."""
        return bool(self._patterns.limit.search(text)) or is_an_order(text, self._language)

    def _lists_things(self, examples: str) -> bool:
        """One that opens like "during maintenance" is a condition."""
        tags = self._tags(examples)
        return VERBS.isdisjoint(tags) and _LINKS.isdisjoint(tags[:1])

    def _goes_on_with_a_predicate(self, before: str, after: str) -> bool:
        """Otherwise the comma parts two clauses: "The pump stops, however, the fan runs"."""
        tags = self._tags(before + after)[len(self._tags(before)) :]
        return bool(tags) and tags[0] in _OPENS_A_PREDICATE

    def _is_statement(self, text: str) -> bool:
        tags = self._tags(text)
        if len(tags) < _SHORTEST_NUCLEUS or "," in text or text.count("(") != text.count(")"):
            return False
        if tags[0] in _LINKS:
            return False
        return PartOfSpeech.AUX in tags or any(
            tag is PartOfSpeech.VERB and following in (PartOfSpeech.DET, PartOfSpeech.SCONJ)
            for tag, following in pairwise(tags)
        )

    def _tags(self, text: str) -> list[PartOfSpeech]:
        return self._language.parts_of_speech(self._language.split_words(text)[0])
