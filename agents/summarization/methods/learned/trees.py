"""Boosted trees, evaluated without walking them (QuickScorer, Lucchese and others 2015).

A tree's leaves are the bits of one integer, left to right. Every test that a row fails clears the
leaves to its left, and the lowest bit that remains is the row's leaf. The tests on one feature are
merged ahead of time, so a feature costs one search and one AND for all the trees together.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from .....text.columns import Floats, Ints

MOST_LEAVES = 32
_ALL_LEAVES = np.uint32(2**MOST_LEAVES - 1)
Features = Mapping[str, np.ndarray | float]
"""A column for each feature, or one value that all rows share."""


class Splits(NamedTuple):
    """A forest as it is stored: one row for each test, and the values of each tree's leaves."""

    names: np.ndarray
    feature: Ints
    threshold: Floats
    tree: Ints
    kept_leaves: Ints
    """The leaves that a row may still reach if its value is over the threshold."""
    leaves: Floats


class Forest:
    def __init__(self, splits: Splits) -> None:
        trees = len(splits.leaves)
        self._leaves = splits.leaves.ravel()
        self._before_first_leaf = np.arange(trees) * MOST_LEAVES - 1
        self._tests: dict[str, tuple[Floats, Ints]] = {}
        for feature, name in enumerate(splits.names.tolist()):
            own = np.flatnonzero(splits.feature == feature)
            thresholds, place = np.unique(splits.threshold[own], return_inverse=True)
            kept = np.full((len(thresholds) + 1, trees), _ALL_LEAVES)
            np.bitwise_and.at(kept, (place + 1, splits.tree[own]), splits.kept_leaves[own])
            self._tests[name] = thresholds, np.bitwise_and.accumulate(kept)

    def predict(self, features: Features, rows: int) -> Floats:
        reachable = np.full((rows, len(self._before_first_leaf)), _ALL_LEAVES)
        for name, (thresholds, kept) in self._tests.items():
            reachable &= kept.take(thresholds.searchsorted(features[name]), axis=0)
        leaf = np.bitwise_count(reachable ^ (reachable - 1)) + self._before_first_leaf
        return self._leaves.take(leaf).sum(axis=1, dtype=float)
