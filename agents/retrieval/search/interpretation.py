"""What a query's words mean: their stems in the library's languages, and their concepts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....knowledge.matching import find_mentions
from ....knowledge.ontologies import Ontologies
from ....text.languages import Language, get_language
from ....text.languages.detection import detect_language
from ....text.tokens import Tokens, tokenize
from ..store.indexing import concept_token

_MOST_TERMS = 256


class Topic(NamedTuple):
    """A run of the query's words that names a concept."""

    terms: tuple[str, ...]
    concepts: tuple[str, ...]
    """The tokens of the concepts that it may name."""


class Meaning(NamedTuple):
    terms: dict[str, float]
    """Each stem that is not a stop word's, with its weight."""
    topics: tuple[Topic, ...] = ()

    @property
    def concepts(self) -> list[str]:
        return list(dict.fromkeys(token for topic in self.topics for token in topic.concepts))


def interpret(text: str, languages: Sequence[Language], ontologies: Ontologies) -> Meaning:
    """`languages` are the library's, most common first."""
    own = _own_language(text, languages)
    tokens = tokenize(text, own)
    content = np.flatnonzero(~tokens.is_stop) if not tokens.is_stop.all() else range(len(tokens))
    stems = {
        place: _stems(tokens, place, [own, *languages]) for place in map(int, content[:_MOST_TERMS])
    }
    terms: dict[str, float] = {}
    for stem in (stem for found in stems.values() for stem in found):
        terms[stem] = (terms.get(stem, 0.0) ** 2 + 1) ** 0.5
    topics = [
        Topic(tuple(s for place in range(first, end) for s in stems.get(place, ())), concepts)
        for first, end, concepts in _mentions(text, [own, *languages], tokens, ontologies)
    ]
    return Meaning(terms, tuple(dict.fromkeys(topics))[:_MOST_TERMS])


def _own_language(text: str, languages: Sequence[Language]) -> Language:
    return get_language(detect_language(text))


def _stems(tokens: Tokens, place: int, languages: Sequence[Language]) -> list[str]:
    word = tokens.words(place, place + 1)
    return list(dict.fromkeys(language.stems(word)[0] for language in languages))


def _mentions(
    text: str, languages: Sequence[Language], tokens: Tokens, ontologies: Ontologies
) -> list[tuple[int, int, tuple[str, ...]]]:
    found = []
    for ontology in ontologies:
        concepts, mentions = find_mentions(ontology, tokens, languages[0], text=text)
        for row in range(len(mentions)):
            named = tuple(concept_token(concepts[c].id) for c in mentions.candidates_of(row))
            found.append((int(mentions.first_token[row]), int(mentions.end_token[row]), named))
    return found
