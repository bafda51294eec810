"""Ranks the sentences of several documents by how much of their common ground each adds."""

from functools import cached_property

import numpy as np

from ....text.columns import Floats, Ints
from ..methods.learned.coverage import Coverage
from ..selection import Ranking
from ..vectors import Vectors
from .pool import Pool

_EVENNESS = 20.0
_STOP_WORD_VALUE = 0.3
_OVERHEAD = 2
"""Words added to each sentence's length, against fragments."""
_STANDING = 0.5
_AFTER_EACH_QUOTE = 0.75
"""What is left of a source's scores each time that it is quoted, so that the others get a say."""
_NAMED = 4


class Agreement(Ranking):
    """A word, pair of words or concept is worth the share of the sources that have it."""

    def __init__(self, pool: Pool, standing: Floats) -> None:
        self._pool = pool
        phrases, is_content = pool.phrases, pool.counts.spread > 0
        self._is_content_word = is_content[phrases.first] & ~phrases.is_pair
        value = np.where(is_content[phrases.first] | is_content[phrases.last], 1, _STOP_WORD_VALUE)
        self._phrases = self._coverage(phrases.counts, value)
        self._concepts = self._coverage(pool.concepts, np.ones(pool.concepts.shape[1]))
        self._prior = standing**_STANDING / (pool.lengths + _OVERHEAD)
        super().__init__(self._scores(), self._reason)

    def note_chosen(self, row: int) -> None:
        self._phrases.add(row)
        self._concepts.add(row)
        self._prior[self._pool.source == self._pool.source[row]] *= _AFTER_EACH_QUOTE
        self.scores = self._scores()

    def _coverage(self, table: Vectors, value: Floats) -> Coverage:
        share = self._pool.by_source(table).spread / len(self._pool.sources)
        return Coverage(table, share, _EVENNESS, value)

    def _scores(self) -> Floats:
        return (self._phrases.gains() + self._concepts.gains()) * self._prior

    def _reason(self, row: int) -> str:
        pool, columns = self._pool, self._phrases.best_columns(row)
        terms = pool.phrases.first[columns[self._is_content_word[columns]]]
        by_concept, by_term = self._witnesses
        names = {pool.concept_labels[c]: by_concept[c] for c in self._concepts.best_columns(row)}
        names |= {pool.words.forms[term].lower(): by_term[term] for term in terms}
        shared = [f"{name} ({count})" for name, count in names.items() if count > 1][:_NAMED]
        if not shared:
            return "stands high in its own document"
        return f"adds what several of the {len(pool.sources)} sources have: {', '.join(shared)}"

    @cached_property
    def _witnesses(self) -> tuple[Ints, Ints]:
        """How many sources have each concept, and each term."""
        pool = self._pool
        return pool.by_source(pool.concepts).spread, pool.by_source(pool.counts).spread
