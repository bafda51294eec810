"""Turns a ranking of pooled rows into an extract."""

from collections.abc import Callable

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
    while extract.room:
        if extract.budget.unit == "words" and extract.quotes:
            is_open &= pool.lengths <= extract.room
        scores = np.where(is_open, ranking.scores, -np.inf)
        for row in np.argsort(-scores, kind="stable")[: np.isfinite(scores).sum()].tolist():
            is_open[row] = False
            taken = offer(row, scores[row], ranking.reason(row) if extract.options.explain else "")
            if not extract.room:
                return
            if taken and len(extract.quotes) < _WEIGHED_CHOICES:
                break
        else:
            return
        for quote in taken:
            ranking.note_chosen(pool.row_of(quote.source, quote.row))


def offering(pool: Pool, extract: Extract) -> Offer:
    return lambda row, score, why: extract.offer(*pool.locate(row), float(score), why)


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
    needed = extract.budget.cost(extract.quote(*shortest).words)
    return f"No sentence fits the length. Allow at least {needed} {extract.budget.unit}."
