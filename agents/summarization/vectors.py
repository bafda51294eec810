"""Sparse tables of sentences by terms, as three columns.

A document's table is small, so one `bincount` does a product in less time than scipy takes to
check its arguments. `matrix` gives scipy's form for the rest.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np

from ...text.columns import Flags, Floats, Ints

if TYPE_CHECKING:
    from scipy.sparse import csr_array


@dataclass(frozen=True)
class Vectors:
    """One entry for each cell that is not zero, ordered by row and then by column."""

    row: Ints
    column: Ints
    value: Floats
    shape: tuple[int, int]

    @classmethod
    def count(cls, row: Ints, column: Ints, shape: tuple[int, int]) -> Self:
        """How often each pair of row and column occurs."""
        width = max(shape[1], 1)
        cells, counts = np.unique(row.astype(np.int64) * width + column, return_counts=True)
        return cls(*np.divmod(cells, width), counts.astype(float), shape)

    def with_values(self, value: Floats) -> Self:
        return replace(self, value=value)

    def of_rows(self, wanted: Flags) -> tuple[Ints, Self]:
        """The columns that these rows use, and a table of only those, with the other rows empty."""
        kept = np.flatnonzero(wanted[self.row])
        is_used = np.zeros(self.shape[1], bool)
        is_used[self.column[kept]] = True
        used, column = np.flatnonzero(is_used), (is_used.cumsum() - 1)[self.column[kept]]
        return used, type(self)(
            self.row[kept], column, self.value[kept], (self.shape[0], len(used))
        )

    @cached_property
    def bounds(self) -> Ints:
        return np.searchsorted(self.row, np.arange(self.shape[0] + 1))

    def entries(self, row: int) -> slice:
        return slice(self.bounds[row], self.bounds[row + 1])

    @cached_property
    def spread(self) -> Ints:
        """For each column, the number of rows that have it."""
        return np.bincount(self.column, minlength=self.shape[1])

    def row_sums(self, value: Floats | None = None) -> Floats:
        """The sum of each row, of `value` if it is given for each entry."""
        return _sums(self.row, self.value if value is None else value, self.shape[0])

    def column_sums(self, value: Floats | None = None) -> Floats:
        return _sums(self.column, self.value if value is None else value, self.shape[1])

    def dot(self, vector: Floats) -> Floats:
        return self.row_sums(self.value * vector[self.column])

    def normalized(self) -> Self:
        """With each row of length one."""
        return self.with_values(self.value / np.sqrt(self.row_sums(self.value**2))[self.row])

    def tf_idf(self, idf: Floats) -> Self:
        """Counts weighted by their columns' rarity, with each row of length one."""
        return self.with_values(self.value * idf[self.column]).normalized()

    def cosines(self, vector: Floats) -> Floats:
        """Of each row with a vector, for rows that are normalized."""
        return self.dot(vector) / (np.sqrt(vector @ vector) or 1)

    def centroid(self, weights: Floats) -> Floats:
        """The sum of the rows, each with its weight."""
        return self.column_sums(self.value * weights[self.row])

    @cached_property
    def matrix(self) -> "csr_array":
        from scipy.sparse import csr_array

        return csr_array((self.value, self.column, self.bounds), self.shape)


def _sums(groups: Ints, values: Floats, size: int) -> Floats:
    # With no entries, `bincount` answers in integers.
    return np.bincount(groups, values, size).astype(float, copy=False)
