"""Deshpande and Lobo's method: group similar sentences, and evolve the query that scores them.

A chromosome holds a weight for each term of a new query, which has the question's own terms and
those most related to them. Its fitness is the score of the best groups that it picks out.
"""

import numpy as np

from .....text.columns import Floats, Ints
from ...selection import Ranking
from ...vectors import Vectors
from ..pool import Pool
from ..relevance import Relevance

_SEED = 0
_GROUPED = 150
_SIMILAR = 0.3
_GENES = 24
_POPULATION, _GENERATIONS, _ELITE = 30, 25, 2
_MUTATION_RATE, _MUTATION_SIZE = 0.15, 0.25
_BEST_GROUPS = 5
_LOCATION_WEIGHT = 0.1
_RUNNER_UP = 0.5
"""A group's second sentence scores this share, so that the best of each group goes first."""


class _Groups:
    """The sentences nearest to the question, each with the first leader that it resembles."""

    def __init__(self, relevance: Relevance) -> None:
        pool, direct = relevance.pool, relevance.direct
        self.rows = np.argsort(-direct, kind="stable")[: min(_GROUPED, np.count_nonzero(direct))]
        self._similarity = direct[self.rows]
        self._location = _location(pool)[self.rows]
        terms, vectors = _dense(pool.vectors, self.rows)
        self.group = _lead_and_follow(vectors @ vectors.T)
        members = self.group == np.unique(self.group)[:, None]
        self._means = members / members.sum(axis=1, keepdims=True)
        relatedness = self._similarity**2 @ vectors
        genes = np.argsort(-relatedness, kind="stable")[:_GENES]
        self.terms, self._vectors = terms[genes], vectors[:, genes]
        self.first_query = relatedness[genes] / relatedness.max(initial=1e-9)

    def sentence_scores(self, queries: Floats) -> Floats:
        """Queries by sentences. The question keeps its say, or the query would drift from it."""
        lengths = np.linalg.norm(queries, axis=1, keepdims=True) + 1e-9
        cosines = queries / lengths @ self._vectors.T
        return self._similarity * (1 + 2 * cosines + _LOCATION_WEIGHT * self._location)

    def fitness(self, queries: Floats) -> Floats:
        group_scores = self.sentence_scores(queries) @ self._means.T
        return np.sort(group_scores, axis=1)[:, -_BEST_GROUPS:].sum(axis=1)


def rank(relevance: Relevance) -> Ranking:
    groups = _Groups(relevance)
    query = evolve(groups)
    own = groups.sentence_scores(query[None])[0]
    better = (groups.group[:, None] == groups.group) & (own[:, None] < own)
    scores = np.full(len(relevance.pool), -np.inf)
    scores[groups.rows] = own * _RUNNER_UP ** better.sum(axis=1)
    heaviest = groups.terms[np.argsort(-query, kind="stable")[:5]]
    evolved = ", ".join(relevance.pool.words.forms[term] for term in heaviest)
    return Ranking(scores, lambda row: f"{relevance.reason(row)}; the evolved query: {evolved}")


def evolve(groups: _Groups) -> Floats:
    """Tournament selection, uniform crossover and Gaussian mutation. The fittest always survive."""
    random = np.random.default_rng(_SEED)
    shape = _POPULATION - _ELITE, len(groups.terms)
    population = groups.first_query * random.uniform(0, 2, (_POPULATION, shape[1]))
    for _ in range(_GENERATIONS):
        population = population[np.argsort(-groups.fitness(population), kind="stable")]
        mothers, fathers = population[random.integers(_POPULATION, size=(2, 2, shape[0])).min(0)]
        children = np.where(random.random(shape) < 0.5, mothers, fathers)
        children += (random.random(shape) < _MUTATION_RATE) * random.normal(
            0, _MUTATION_SIZE, shape
        )
        population = np.vstack([population[:_ELITE], children.clip(0)])
    return population[groups.fitness(population).argmax()]


def _dense(vectors: Vectors, rows: Ints) -> tuple[Ints, Floats]:
    """The terms that these rows have, and the rows as an array over them."""
    place = np.full(vectors.shape[0], -1)
    place[rows] = np.arange(len(rows))
    terms, own = vectors.of_rows(place >= 0)
    table = np.zeros((len(rows), len(terms)))
    table[place[own.row], own.column] = own.value
    return terms, table


def _lead_and_follow(cosines: Floats) -> Ints:
    group = np.full(len(cosines), -1)
    for leader in range(len(cosines)):
        if group[leader] < 0:
            group[(group < 0) & (cosines[leader] >= _SIMILAR)] = group[leader] = leader
    return group


def _location(pool: Pool) -> Floats:
    """From 1 at the start of a document to 0 at its end."""
    first, sizes = pool.bounds[pool.source], np.diff(pool.bounds)[pool.source]
    return 1 - (np.arange(len(pool)) - first) / sizes
