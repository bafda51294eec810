"""Choosing among a mention's candidates by Lesk's overlap."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from ...knowledge.ontology import Ontology
from ...text.document import Document
from ...text.languages import get_language
from ...text.mentions import Mentions


def choose_concepts(document: Document, ontology: Ontology) -> Mentions:
    mentions, tokens = document.mentions, document.tokens
    chosen = mentions.candidates[mentions.candidate_bounds[:-1]]
    for mention in np.flatnonzero(np.diff(mentions.candidate_bounds) > 1).tolist():
        sentence = document.token_sentence[mentions.first_token[mention]]
        first, end = document.token_bounds[sentence : sentence + 2]
        context = {tokens.terms[term] for term in tokens.term[first:end].tolist()}
        candidates = mentions.candidates_of(mention).tolist()
        overlaps = [
            len(context & _signature(ontology, document.concepts[c].id, document.language))
            for c in candidates
        ]
        chosen[mention] = candidates[overlaps.index(max(overlaps))]
    return replace(mentions, concept=chosen)


@lru_cache(20_000)
def _signature(ontology: Ontology, iri: str, code: str) -> frozenset[str]:
    concept, language = ontology.number(iri) or 0, get_language(code)
    labels = [ontology.label(neighbour, code) for neighbour in ontology.neighbours(concept)]
    words = language.split_words(" ".join([ontology.definition(concept, code), *labels]))[0]
    return frozenset(language.stems([word for word in words if not language.is_stop_word(word)]))
