"""The one step that turns any method's ranking into an extract."""

from collections.abc import Callable

import numpy as np

from ...text.columns import Floats
from .candidates import Candidates
from .extract import Extract


class Ranking:
    """A method's verdict on each candidate: higher is better, and `-inf` is never chosen.

    A method whose scores depend on what is already chosen overrides `note_chosen` to change them.
    """

    def __init__(self, scores: Floats, reason: Callable[[int], str]) -> None:
        self.scores = scores
        self.reason = reason
        """Why a row scores as it does, as a phrase for `--explain`."""

    def note_chosen(self, row: int) -> None:
        pass


def select(candidates: Candidates, ranking: Ranking, extract: Extract) -> None:
    """Offer the best sentence that is left, until none fits."""
    is_open = np.ones(len(candidates), bool)
    while extract.room:
        if extract.budget.unit == "words":
            is_open &= candidates.words <= extract.room
        scores = np.where(is_open, ranking.scores, -np.inf)
        row = int(scores.argmax())
        if scores[row] == -np.inf:
            return
        is_open[row] = False
        for quote in extract.offer(candidates, row, float(scores[row]), ranking.reason(row)):
            is_open[quote.row] = False
            ranking.note_chosen(quote.row)
