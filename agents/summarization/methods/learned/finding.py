"""A summary of a paper that says nothing of what was found has failed, whatever else it covers."""

import numpy as np

from .....text.columns import Floats
from .....text.rhetoric import Role
from ...budget import Budget
from .evidence import Evidence
from .zones import ZONES

_FINDINGS = (Role.RESULT, Role.CONCLUSION)
_DUE = 0.35
"""The share of the length that may go by without one."""
_URGENCY = 1.5


class OwedFinding:
    def __init__(self, evidence: Evidence, budget: Budget) -> None:
        self._candidates, self._budget = evidence.candidates, budget
        has_the_role = np.array([role in _FINDINGS for role in evidence.candidates.roles])
        self._is_finding = has_the_role & (evidence.zone >= ZONES.index("results"))
        self._used = 0
        self._is_given = False

    def note_chosen(self, row: int) -> None:
        self._used += self._budget.cost(self._candidates.short_words[row])
        self._is_given |= self._is_finding[row]

    @property
    def factor(self) -> Floats | float:
        """For each sentence's score."""
        if self._is_given or self._used < _DUE * self._budget.limit:
            return 1.0
        return np.where(self._is_finding, _URGENCY, 1.0)
