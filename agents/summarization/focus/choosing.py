"""Turns a ranking of pooled rows into an extract."""

from collections.abc import Callable, Iterator
from heapq import heapify, heappop, heappush
from itertools import repeat

import numpy as np

from ....text.columns import Flags, Floats
from ..extract import Extract
from ..methods import rank
from ..quotes import Quote
from ..selection import Ranking
from .pool import Pool

Offer = Callable[[int, float, str], list[Quote]]
_WEIGHED_CHOICES = 150
"""After so many the ranking stands, so that a long extract takes linear time."""


def fill(pool: Pool, ranking: Ranking, extract: Extract, among: Flags, offer: Offer) -> None:
    """Offer the best of these rows that is left, until nothing more fits."""
    is_open = among.copy()
    while True:
        for row in _best_first(pool, ranking.scores, extract, is_open):
            is_open[row] = False
            why = ranking.reason(row) if extract.options.explain else ""
            taken = offer(row, float(ranking.scores[row]), why)
            if taken and len(extract.quotes) < _WEIGHED_CHOICES:
                break
        else:
            return
        for quote in taken:
            ranking.note_chosen(pool.row_of(quote.source, quote.row))


def _best_first(pool: Pool, scores: Floats, extract: Extract, among: Flags) -> Iterator[int]:
    """The rows that may fit. One that leans on others counts as their mean."""
    rows = np.flatnonzero(among & (scores > -np.inf))
    waiting = list(zip((-scores[rows]).tolist(), rows.tolist(), repeat(False)))
    heapify(waiting)
    while waiting and extract.room:
        score, row, is_weighed = heappop(waiting)
        # A length is only an estimate, so the first choice tries them all.
        if extract.quotes and extract.budget.cost(pool.lengths[row]) > extract.room:
            continue
        bundle = [] if is_weighed else extract.bundle(*pool.locate(row))
        if len(bundle) > 1:
            own = [pool.row_of(quote.source, quote.row) for quote in bundle]
            mean = np.average(scores[own].clip(0), weights=pool.lengths[own])
            heappush(waiting, (max(score, -float(mean)), row, True))
        else:
            yield row


def offering(pool: Pool, extract: Extract) -> Offer:
    return lambda row, score, why: extract.offer(*pool.locate(row), score, why)


def standing(pool: Pool, extract: Extract, shortest: int = 1) -> Floats:
    """From 0 to 1, each row's place in its own document's summary, by the options' method."""
    places = np.ones(len(pool))
    for source, first in zip(pool.sources, pool.bounds, strict=False):
        if len(source) >= shortest:
            order = np.argsort(-rank(source, extract.options).scores, kind="stable")
            places[first + order] = 1 / np.arange(1, len(source) + 1)
    return places


def too_short(pool: Pool, extract: Extract, among: Flags) -> str:
    """The note for an extract that had no room for any of these rows."""
    rows = np.flatnonzero(among)
    shortest = pool.locate(int(rows[pool.lengths[rows].argmin()]))
    return extract.budget.too_small(extract.budget.cost(extract.quote(*shortest).words))
