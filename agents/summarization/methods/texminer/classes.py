"""Sentences grouped in the classes of the ontology."""

from typing import NamedTuple

import numpy as np

from .....text.columns import Floats, Ints
from ...candidates import Candidates
from ..surface import scaled

NO_CLASS = -1
_FEWEST_SENTENCES = 3


class Classes(NamedTuple):
    node: Ints
    """Each sentence's class, as a node of `Candidates.placement`."""
    relevance: Floats
    """How far the nodes that it reached are those that the whole text reaches."""


def classify(candidates: Candidates) -> Classes:
    node, placement = np.full(len(candidates), NO_CLASS), candidates.placement
    if placement is None:
        return Classes(node, np.zeros(len(candidates)))
    paths = placement.descend()
    # A path holds every node above its end, so leaving out a thin class merges it upward.
    thick = np.flatnonzero(paths.spread[paths.column] >= _FEWEST_SENTENCES)
    best_first = thick[
        np.lexsort((-placement.specificity[paths.column[thick]], -paths.value[thick]))
    ]
    rows, first = np.unique(paths.row[best_first], return_index=True)
    node[rows] = paths.column[best_first[first]]
    weights = paths.with_values(
        paths.value * (0.1 + placement.specificity[paths.column])
    ).normalized()
    return Classes(node, scaled(weights.cosines(weights.column_sums())))
