"""Where a document has a question's words, the terms added to them, or their concepts."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache

import numpy as np

from ....knowledge.expansion import ONTOLOGY
from ....knowledge.question import Named
from ....text.columns import Floats, Ints, ints
from ....text.languages import Language
from ....text.summary import Expansion
from ....text.tokens import tokenize
from ..candidates import Candidates
from .query import Query, QuestionRules

_ADDED = 0.5
_TRANSLATED = _KIN = 0.9
_SHORTEST_COGNATE = 4
_NARROWER = 0.8


class Matches:
    def __init__(self, source: Candidates, query: Query) -> None:
        self._source = source
        self._document = source.document
        self._query = query
        self._is_foreign = source.language.code != query.language.code

    @cached_property
    def strengths(self) -> Floats:
        """The document's sentences by the question's aspects: from 0, absent, to 1."""
        strengths = np.zeros((len(self._document.sentences), len(self._query.aspects)))
        for tokens, aspects, strength in self._found():
            cells = np.ix_(self._document.token_sentence[tokens], np.array(aspects, int))
            strengths[cells] = np.maximum(strengths[cells], strength)
        return strengths

    def places(self, phrase: str) -> Ints:
        """The first token of each use of a phrase, in any inflection."""
        tokens = self._document.tokens
        terms = [self._terms.get(stem, -1) for stem in _stems(phrase, self._source.language)]
        if not terms or -1 in terms:
            return ints()
        first = np.flatnonzero(tokens.term[: max(len(tokens) - len(terms) + 1, 0)] == terms[0])
        for step, term in enumerate(terms[1:], 1):
            first = first[tokens.term[first + step] == term]
        return first[~tokens.is_stop[first]] if len(terms) == 1 else first

    def mentions(self, named: Named, *, narrower: bool = False) -> Ints:
        """The mentions of the concepts that some words of the question may name."""
        ontology = named.ontology
        below = (each for concept in named.concepts for each in ontology.descendants(concept))
        wanted = set(below if narrower else named.concepts)
        is_wanted = [ontology.number(concept.id) in wanted for concept in self._document.concepts]
        # The last place answers for mentions that have no concept.
        return np.flatnonzero(np.array([*is_wanted, False])[self._document.mentions.concept])

    def _found(self) -> Iterator[tuple[Ints, list[int], float]]:
        query, first_token = self._query, self._document.mentions.first_token
        for number, aspect in enumerate(query.aspects):
            yield self.places(aspect.word), [number], 1.0
            yield self._kin(aspect.word), [number], _KIN
            if self._is_foreign and len(aspect.stem) >= _SHORTEST_COGNATE:
                cognates = self._document.tokens.term == self._terms.get(aspect.stem, -1)
                yield np.flatnonzero(cognates), [number], _TRANSLATED
        for added in query.expansions:
            is_translation = self._is_foreign and added.origin != ONTOLOGY
            strength = _TRANSLATED if is_translation else _ADDED
            if len(places := np.append(self.places(added.term), self._kin(added.term))):
                yield places, self._aspects_of(added), strength
        # Terms that a person struck out must not come back through their concepts.
        if self._is_foreign or not query.is_reviewed:
            for named in query.question.named:
                aspects = query.aspects_within(named.first, named.end)
                yield first_token[self.mentions(named)], aspects, 1.0
                yield first_token[self.mentions(named, narrower=True)], aspects, _NARROWER

    def _kin(self, word: str) -> Ints:
        """The uses of other words for the same notion, such as "depth" for "deep"."""
        language = self._source.language
        others = _families(language).get(_stems(word, language), ())
        return np.concatenate([ints(), *map(self.places, others)])

    def _aspects_of(self, added: Expansion) -> list[int]:
        stems = _stems(added.of, self._query.language)
        return [number for number, each in enumerate(self._query.aspects) if each.stem in stems]

    @cached_property
    def _terms(self) -> dict[str, int]:
        return {term: number for number, term in enumerate(self._document.tokens.terms)}


@cache
def _families(language: Language) -> dict[tuple[str, ...], list[str]]:
    families = map(str.split, language.data("questions", QuestionRules).families)
    return {_stems(word, language): family for family in families for word in family}


@lru_cache(maxsize=2000)
def _stems(phrase: str, language: Language) -> tuple[str, ...]:
    tokens = tokenize(phrase, language)
    return tuple(tokens.terms[term] for term in tokens.term)
