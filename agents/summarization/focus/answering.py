"""Chooses the sentences of an answer: the most direct first, then those that add to it."""

import numpy as np

from ....bus.options import Options
from ....text.columns import Flags
from ....text.structure import Kind
from ..budget import Budget
from ..candidates import NO_ROW, Candidates
from ..extract import Extract
from ..quotes import Quote
from ..selection import Ranking
from .choosing import fill, too_short
from .methods import rank
from .relevance import Relevance

_NEAR_THE_BEST, _NEAR_THE_BEST_NAME = 0.85, 0.6
"""A number or a date shows which sentence answers. For a name, more must be shown."""
_FAR_BETTER = 1.4
"""How much better than any sentence a table's row must match an open question."""
_RIVALS = 3
"""The most sentences that are offered as the one fact that is asked for."""


class Answering:
    def __init__(self, relevance: Relevance, options: Options, wanted: Flags) -> None:
        self._relevance = relevance
        self._pool = pool = relevance.pool
        self._extract = Extract(Budget.of(options, pool.sources), options)
        direct, query = relevance.direct * wanted, relevance.query
        is_prose = ~np.isin(pool.kind, (Kind.TABLE, Kind.CAPTION))
        # A table is hard to read in a summary, so it is quoted only for what no sentence has.
        margin = 1 if relevance.is_pointed else _FAR_BETTER
        wanted = wanted & (is_prose | (direct > margin * direct[is_prose].max(initial=0)))
        share = _NEAR_THE_BEST_NAME if query.kind == "name" else _NEAR_THE_BEST
        best = direct[wanted].max(initial=0)
        may_lead = relevance.is_pointed | relevance.is_relevant | (direct == best)
        self._is_best = wanted & may_lead & (direct >= share * best)
        self._among = self._is_best | (wanted & is_prose & relevance.is_relevant)
        if relevance.is_pointed:
            rivals = np.lexsort((pool.lengths, -direct * wanted))[:_RIVALS]
            self._among = self._is_best = self._is_best & np.isin(np.arange(len(pool)), rivals)

    def choose(self) -> tuple[list[Quote], str]:
        pool, extract = self._pool, self._extract
        ranking = rank(self._relevance, self._among, extract)
        for among, offer in ((self._is_best, self._open), (self._among, self._offer)):
            fill(pool, ranking, extract, among, offer)
        if not extract.quotes:
            closest = Ranking(self._relevance.direct, self._relevance.reason)
            fill(pool, closest, extract, self._among, self._insist)
        return extract.quotes, "" if extract.quotes else too_short(pool, extract, self._among)

    def _open(self, row: int, score: float, why: str) -> list[Quote]:
        """One of the best is always taken. The fact that is asked for may even read badly."""
        if self._extract.quotes:
            return []
        taken = self._offer(row, score, why)
        return taken or (self._insist(row, score, why) if self._relevance.is_pointed else [])

    def _offer(self, row: int, score: float, why: str) -> list[Quote]:
        if self._pool.kind[row] in (Kind.TABLE, Kind.CAPTION):
            return self._insist(row, score, why)
        return self._extract.offer(*self._pool.locate(row), score, why)

    def _insist(self, row: int, score: float, why: str) -> list[Quote]:
        """Take a row whatever its form, after its table's head or its antecedent."""
        extract, (source, own) = self._extract, self._pool.locate(row)
        extract.strict = False
        rows = [*self._needs(row, source, own), own]
        quotes = [quote for each in rows for quote in extract.bundle(source, each)]
        taken = []
        if quotes and quotes[-1].row == own and extract.cost(quotes) <= extract.room:
            for quote in quotes:
                reason = why if quote.row == own else "a later line leans on it"
                taken += extract.offer(source, quote.row, score, reason)
        extract.strict = True
        return taken

    def _needs(self, row: int, source: Candidates, own: int) -> list[int]:
        sentence = int(source.sentence[own])
        needed = self._relevance.tables[self._pool.source[row]].heads_of(sentence)
        if sentence in source.antecedents:
            needed.append(source.antecedents[sentence])
        return [each for each in source.row_of[needed].tolist() if each != NO_ROW]
