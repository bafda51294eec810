"""Ranks sentences by the expected coverage that each would add, for its length."""

from functools import partial

import numpy as np

from .....text.columns import Floats
from ...budget import Budget
from ...selection import Ranking
from .coverage import Coverage
from .finding import OwedFinding
from .forecast import Forecast
from .reasons import explain

_FULL_ABSTRACT = 18
"""In a summary of fewer sentences, every phrase is expected less, and only the likeliest count."""
_PAIR_VALUE = 2.0
_WORTH_VALUE = 0.2
"""The sentence model's own say. It alone orders the sentences that are not listed."""
_CARRYING_ON = 0.93
"""A sentence with "also" or "thus" can stand alone, but one without reads better."""
_BRANCH_VALUE = 1.5
_BRANCHES_IN_AN_ABSTRACT = 8
_EXTRA_TOKEN = 0.5
"""A formula or a row of figures has many more tokens than words, and each is a chance to match."""
_EVENNESS, _STOP_WORD_EVENNESS = 2.0, 6.0
_OVERHEAD = {"words": 5, "sentences": 40}
"""Words added to each sentence's length: some against fragments, many where length is free."""


class LearnedRanking(Ranking):
    def __init__(self, forecast: Forecast, budget: Budget) -> None:
        self._forecast = forecast
        self._phrases = _phrase_coverage(forecast, budget)
        self._branches = _branch_coverage(forecast)
        words = forecast.evidence.candidates.short_words
        self._cost = words + _OVERHEAD[budget.unit]
        self._padding = _EXTRA_TOKEN * np.maximum(forecast.evidence.phrases.lengths - words, 0)
        carries_on = forecast.evidence.candidates.cues["continuation"] > 0
        self._prior = forecast.prior * _CARRYING_ON**carries_on
        self._finding = OwedFinding(forecast.evidence, budget)
        # A bound method would make a cycle, and keep the document until the next collection.
        super().__init__(self._scores(), partial(_reason, forecast, self._phrases, self._branches))

    def note_chosen(self, row: int) -> None:
        self._phrases.add(row)
        self._finding.note_chosen(row)
        if self._branches:
            self._branches.add(row)
        self.scores = self._scores()

    def _scores(self) -> Floats:
        gains = self._phrases.gains()
        if self._branches:
            gains += self._branches.gains() * self._forecast.listed
        gains = np.maximum(gains - self._padding, 0)
        merit = gains / self._cost + _WORTH_VALUE * self._forecast.worth
        return merit * self._prior * self._finding.factor


def _reason(forecast: Forecast, phrases: Coverage, branches: Coverage | None, row: int) -> str:
    added = forecast.phrases[phrases.best_columns(row)]
    covered = branches.best_columns(row) if branches else added[:0]
    return explain(forecast.evidence, row, added, covered)


def _phrase_coverage(forecast: Forecast, budget: Budget) -> Coverage:
    phrases, wanted = forecast.evidence.phrases, forecast.phrases
    evenness = np.where(phrases.has_content[wanted], _EVENNESS, _STOP_WORD_EVENNESS)
    value = np.where(phrases.is_pair[wanted], _PAIR_VALUE, 1.0)
    scale = (max(budget.sentences, 2) / _FULL_ABSTRACT) ** 0.75
    return Coverage(forecast.counts, forecast.expected * scale, evenness, value)


def _branch_coverage(forecast: Forecast) -> Coverage | None:
    """An abstract is taken to touch the ontology's branches as often as the document does."""
    placement = forecast.evidence.candidates.placement
    if placement is None:
        return None
    named = placement.branches
    expected = _BRANCHES_IN_AN_ABSTRACT * named.column_sums() / named.value.sum()
    return Coverage(named, expected, _EVENNESS, _BRANCH_VALUE * placement.specificity)
