"""Documents like a given one: its most telling words and its subjects, used as a query."""

import numpy as np

from ....bus.queries import Hit, Similar
from ..store import catalogue
from ..store.indexing import concept_token, keys_of, unaccented
from .interpretation import Meaning, Topic, Word
from .profiles import Profiles
from .scope import Scope
from .searcher import Searcher

_TERMS = 25


def find_similar(searcher: Searcher, query: Similar) -> list[Hit]:
    number = catalogue.find(searcher.connection, query)
    document = catalogue.record(searcher.connection, number).document
    profile = Profiles.load(searcher.connection, [number])
    terms = unaccented(document.tokens.terms)
    keys = keys_of(terms)
    weights = np.log1p(profile.counts_of(keys)[0]) * searcher.statistics.space.rarity(keys)
    telling = [term for term in np.argsort(-weights, kind="stable")[:_TERMS] if weights[term]]
    meaning = Meaning(
        tuple(Word((terms[term],), (), weights[term] / weights.max()) for term in telling),
        tuple(Topic((), (concept_token(concept.id),)) for concept in document.subjects()),
    )
    own = catalogue.entry(searcher.connection, number).key
    hits = searcher.hits(searcher.rank(meaning, Scope(), query.limit + 1))
    return [hit for hit in hits if hit.key != own][: query.limit]
