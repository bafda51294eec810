"""The one step that turns any method's ranking into an extract."""

from collections.abc import Callable

import numpy as np

from ...text.columns import Flags, Floats
from .candidates import Candidates
from .extract import Extract

_WEIGHED_CHOICES = 150
"""After so many, the ranking is taken as it stands, so that a long extract takes linear time."""
_NEARLY_FULL = 0.15
"""With only this share of the length left, a poor sentence is worse than none."""
_FEWEST_GOOD = 12
"""The best third are good. A short text's best third is used up before the length is."""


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


class Selection:
    """Takes the best sentence that is left. One that needs others counts as their mean."""

    def __init__(self, candidates: Candidates, ranking: Ranking, extract: Extract) -> None:
        self._candidates = candidates
        self._ranking = ranking
        self._extract = extract
        self._is_open = (
            candidates.quotable.copy() if extract.strict else np.ones(len(candidates), bool)
        )
        good = max(len(candidates) // 3 + 1, _FEWEST_GOOD)
        self._is_filler = ranking.scores < np.sort(ranking.scores)[-good:][0]
        self._needs: dict[int, list[int]] = {}

    def fill(self, among: Flags | bool = True) -> None:
        """Choose until nothing more fits."""
        for _ in range(_WEIGHED_CHOICES):
            if not self.choose(among):
                return
        scores = self._open_scores(among)
        lengths = self._candidates.short_words.tolist()
        for row in np.argsort(-scores, kind="stable")[: np.isfinite(scores).sum()].tolist():
            if self._extract.budget.cost(lengths[row]) <= self._extract.room:
                self._offer(row, float(scores[row]))

    def choose(self, among: Flags | bool = True) -> list[int]:
        """Take one more sentence, with those that it needs. Gives their rows."""
        extract, scores = self._extract, self._open_scores(among)
        while extract.room and scores[row := int(scores.argmax())] > -np.inf:
            bundle = extract.bundle(self._candidates, row)
            needs = [quote.row for quote in bundle if quote.row != row]
            if not bundle or extract.cost(bundle) > extract.room:
                self._is_open[row], scores[row] = False, -np.inf
            elif needs != self._needs.get(row, []):
                self._needs[row] = needs
                scores[row] = self._score_with_needs(row)
            else:
                rows = self._offer(row, float(scores[row]))
                self._note_chosen(rows)
                return rows
        return []

    def _open_scores(self, among: Flags | bool) -> Floats:
        extract, is_open = self._extract, self._is_open & among
        # A sentence's length after its cuts is only estimated, so the first choice tries them all.
        if extract.budget.unit == "words" and extract.quotes:
            is_open &= self._candidates.short_words <= extract.room
            if extract.room <= _NEARLY_FULL * extract.budget.limit:
                is_open &= ~self._is_filler
        scores = np.where(is_open, self._ranking.scores, -np.inf)
        for row in self._needs:
            if is_open[row]:
                scores[row] = self._score_with_needs(row)
        return scores

    def _score_with_needs(self, row: int) -> float:
        scores, words = self._ranking.scores, self._candidates.short_words
        rows = [row, *self._needs[row]]
        # What a method rules out may still come along, and adds nothing.
        total = sum(scores[each] * words[each] for each in rows if scores[each] > -np.inf)
        return min(scores[row], total / sum(words[each] for each in rows))

    def _offer(self, row: int, score: float) -> list[int]:
        why = self._ranking.reason(row) if self._extract.options.explain else ""
        return [quote.row for quote in self._extract.offer(self._candidates, row, score, why)]

    def _note_chosen(self, rows: list[int]) -> None:
        self._is_open[rows] = False
        for row in rows:
            self._ranking.note_chosen(row)
        self._needs = {
            row: [each for each in needs if each not in rows]
            for row, needs in self._needs.items()
            if self._is_open[row]
        }


def select(candidates: Candidates, ranking: Ranking, extract: Extract) -> None:
    Selection(candidates, ranking, extract).fill()
