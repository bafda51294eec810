"""Expected coverage: how much of an unseen abstract each sentence would add to the summary."""

import numpy as np

from .....text.columns import Floats, Ints
from ...vectors import Vectors

_MOST_USES = 12


class Coverage:
    """An abstract's uses of a column are taken as negative binomial, so each repeat gains less."""

    def __init__(
        self, counts: Vectors, expected: Floats, evenness: Floats | float, value: Floats
    ) -> None:
        """For each column of `counts`: its expected uses, their dispersion, and a use's value."""
        self._counts = counts
        self._uses = counts.value.astype(np.intp)
        self._said: Ints = np.zeros(counts.shape[1], np.intp)
        earlier = np.arange(_MOST_USES - 1)[:, None]
        odds = expected / (expected + evenness)
        steps = np.vstack([(1 - odds) ** evenness, odds * (earlier + evenness) / (earlier + 1)])
        at_least = 1 - steps.cumprod(axis=0).cumsum(axis=0)
        self._earned = np.vstack([np.zeros(len(value)), at_least.cumsum(axis=0) * value])
        """Row k: what k uses of each column earn."""

    def gains(self) -> Floats:
        return self._counts.row_sums(self._entry_gains(slice(None)))

    def add(self, row: int) -> None:
        entries = self._counts.entries(row)
        column = self._counts.column[entries]
        self._said[column] = np.minimum(self._said[column] + self._uses[entries], _MOST_USES)

    def best_columns(self, row: int) -> Ints:
        """What a row would be the first to say, most valuable first."""
        entries = self._counts.entries(row)
        columns = self._counts.column[entries][
            np.argsort(-self._entry_gains(entries), kind="stable")
        ]
        return columns[self._said[columns] == 0]

    def _entry_gains(self, entries: slice) -> Floats:
        column = self._counts.column[entries]
        said = self._said[column]
        after = np.minimum(said + self._uses[entries], _MOST_USES)
        return self._earned[after, column] - self._earned[said, column]
