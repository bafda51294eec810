"""Ranking: FTS5 proposes documents, and their profiles decide the order.

A document scores by BM25 for the query's words and concepts, by having those words close together,
by its nearness to the query in the latent space, and by its likeness to the others that score best.
"""

import sqlite3
from typing import NamedTuple

import numpy as np

from ....knowledge.lexicon.space import unit
from ....text.columns import Floats
from ..store.indexing import keys_of
from .interpretation import Meaning
from .profiles import Profiles
from .scope import Scope, close_together, frequency
from .space import idf
from .statistics import Statistics

POOL = 100
"""The documents that are put in order. Those after them keep FTS5's."""
K1, B = 2.0, 0.8
TRANSLATION_WEIGHT = 0.5
STAND_IN_WEIGHT = 0.8
"""What a concept is worth in a document that has it under other words than the query's."""
CONCEPT_WEIGHT = 0.1
"""What it adds in any document."""
PAIR_WEIGHT = 0.25
LATENT_WEIGHT = 8.0
FEEDBACK_WEIGHT, LATENT_FEEDBACK_WEIGHT = 1.5, 0.3
FEEDBACK_DOCUMENTS, FEEDBACK_SHARPNESS = 10, 6.0
_COMMON_SHARE, _FEWEST_COMMON = 0.2, 2000


class Ranking(NamedTuple):
    numbers: list[int]
    scores: list[float]
    weights: dict[tuple[str, ...], float]
    """How much each of the query's groups of tokens counts."""


def rank(
    connection: sqlite3.Connection,
    statistics: Statistics,
    meaning: Meaning,
    scope: Scope,
    limit: int,
) -> Ranking:
    found = {token: frequency(connection, token) for token in meaning.tokens}
    numbers = _propose(connection, statistics, found, scope, max(limit, POOL))
    if not numbers:
        return Ranking([], [], {})
    frequencies = np.array([sum(map(found.__getitem__, group)) for group in meaning.groups])
    weights = idf(frequencies, statistics.documents)
    weights[: len(meaning.words)] *= [word.weight for word in meaning.words]
    profiles = Profiles.load(connection, numbers)
    scores = _matching(meaning, weights, profiles, statistics.mean_length)
    scores[:POOL] += _proximity(connection, meaning, weights, numbers[:POOL])
    if best := scores[:POOL].max():
        scores = best * _with_likeness(scores / best, meaning, weights, profiles, statistics)
    order = np.append(np.argsort(-scores[:POOL], kind="stable"), np.arange(POOL, len(numbers)))
    return Ranking(
        [numbers[row] for row in order[:limit]],
        np.minimum.accumulate(scores[order[:limit]]).clip(0).tolist(),
        dict(zip(meaning.groups, weights.tolist(), strict=True)),
    )


def _propose(
    connection: sqlite3.Connection,
    statistics: Statistics,
    frequencies: dict[str, int],
    scope: Scope,
    limit: int,
) -> list[int]:
    """The commonest tokens cost most and tell least, so they serve only if the rest fail."""
    common = max(_COMMON_SHARE * statistics.documents, _FEWEST_COMMON)
    present = [token for token, documents in frequencies.items() if documents]
    rare = [token for token in present if frequencies[token] < common]
    if rare and len(rare) < len(present):
        numbers = scope.requiring(rare).best(connection, limit)
        if len(numbers) == limit:
            return numbers
    return scope.requiring(present).best(connection, limit) if present else []


def _matching(meaning: Meaning, weights: Floats, profiles: Profiles, mean_length: float) -> Floats:
    """BM25. A concept makes up for those of its words that a document lacks."""
    counts = profiles.counts_of(keys_of(meaning.tokens)) @ _membership(meaning)
    damping = K1 * (1 - B + B * profiles.lengths[:, None] / mean_length)
    saturated = counts / (counts + damping)
    parts = saturated * weights
    scores = parts[:, : len(meaning.words)].sum(1)
    for column, topic in enumerate(meaning.topics, len(meaning.words)):
        words = list(topic.words)
        worth = min(weights[column], weights[words].sum()) if words else weights[column]
        shortfall = STAND_IN_WEIGHT * worth * saturated[:, column] - parts[:, words].sum(1)
        scores += shortfall.clip(0) + CONCEPT_WEIGHT * parts[:, column]
    return scores


def _proximity(
    connection: sqlite3.Connection, meaning: Meaning, weights: Floats, numbers: list[int]
) -> Floats:
    """Two words close together add a share of the commoner one's weight."""
    scores = np.zeros(len(numbers))
    for one, other in meaning.pairs:
        stems = meaning.words[one].stems[0], meaning.words[other].stems[0]
        close = close_together(connection, *stems, numbers)
        scores[[number in close for number in numbers]] += min(weights[one], weights[other])
    return PAIR_WEIGHT * scores


def _membership(meaning: Meaning) -> Floats:
    """How far each token counts towards each group."""
    rows = {token: row for row, token in enumerate(meaning.tokens)}
    membership = np.zeros((len(rows), len(meaning.groups)))
    for column, group in enumerate(meaning.groups):
        membership[[rows[token] for token in group], column] = 1
    for column, word in enumerate(meaning.words):
        membership[[rows[token] for token in word.translations], column] = TRANSLATION_WEIGHT
    return membership


def _with_likeness(
    scores: Floats, meaning: Meaning, weights: Floats, profiles: Profiles, statistics: Statistics
) -> Floats:
    """`scores` are scaled so that the best is 1."""
    space = statistics.space
    vectors, keys = space.vectors(profiles)
    latent = unit(vectors @ space.axes(keys))
    query = _membership(meaning) @ unit(weights) @ space.axes(keys_of(meaning.tokens))
    # The latent space is trusted as far as it holds the query: it knows little of rare words.
    scores = scores + LATENT_WEIGHT * np.linalg.norm(query) * (latent @ query).clip(0)
    scores /= scores[:POOL].max()
    best = np.argsort(-scores[:POOL], kind="stable")[:FEEDBACK_DOCUMENTS]
    trust = np.zeros(len(scores), np.float32)
    trust[best] = np.exp(FEEDBACK_SHARPNESS * scores[best])
    trust /= trust.sum()
    # Each document's mean cosine with the trusted others: none vouches for itself.
    likeness = (vectors @ (vectors.T @ trust) - trust) / np.maximum(1 - trust, 0.01)
    latent_likeness = latent @ (trust @ latent)
    return scores + FEEDBACK_WEIGHT * likeness + LATENT_FEEDBACK_WEIGHT * latent_likeness
