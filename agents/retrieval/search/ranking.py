"""Ranking: FTS5 proposes documents, and their profiles decide the order."""

import sqlite3
from typing import NamedTuple

import numpy as np

from ....text.columns import Floats
from ..store.indexing import keys_of
from .interpretation import Meaning
from .profiles import load_profiles
from .scope import Scope, frequency
from .statistics import Statistics, idf

POOL = 100
K1, B = 1.2, 0.75


class Ranking(NamedTuple):
    numbers: list[int]
    scores: list[float]
    rarity: dict[str, float]
    """The inverse document frequency of each of the query's terms and concepts."""


def rank(
    connection: sqlite3.Connection,
    statistics: Statistics,
    meaning: Meaning,
    scope: Scope,
    limit: int,
) -> Ranking:
    tokens = [*meaning.terms, *meaning.concepts]
    if not tokens:
        return Ranking([], [], {})
    rarity = idf(np.array([frequency(connection, t) for t in tokens]), statistics.documents)
    numbers = scope.requiring(tokens).best(connection, max(POOL, limit))
    words, concepts = load_profiles(connection, numbers)
    counts = np.hstack(
        [words.counts_of(keys_of(meaning.terms)), concepts.counts_of(keys_of(meaning.concepts))]
    )
    scores = saturate(counts, words.lengths() / statistics.mean_length) @ rarity
    order = np.argsort(-scores, kind="stable")[:limit]
    return Ranking(
        [numbers[row] for row in order],
        scores[order].tolist(),
        dict(zip(tokens, rarity.tolist(), strict=True)),
    )


def saturate(counts: Floats, lengths: Floats) -> Floats:
    """BM25's weight for each count, given each document's length over the mean."""
    return counts / (counts + K1 * (1 - B + B * lengths[:, None]))
