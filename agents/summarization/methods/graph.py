"""The graph method: similar sentences are linked, and each subgraph gives its best-linked ones."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ....bus.options import Options
from ....text.columns import Ints
from ..candidates import Candidates
from ..selection import Ranking
from .surface import ByTopic, scaled

_THRESHOLD = 0.12
_COMPARED = 500
"""Each sentence of a longer text is compared with so many, evenly spaced, to keep time linear."""
_DISCOUNT = 0.8


def rank(candidates: Candidates, options: Options) -> Ranking:
    size = len(candidates)
    one, other = _edges(candidates)
    degree = np.bincount(one, minlength=size)
    graph = coo_array((np.ones(len(one), bool), (one, other)), (size, size))
    topic = connected_components(graph, directed=False)[1]
    sizes = np.bincount(topic)

    def reason(row: int) -> str:
        return f"is linked to {degree[row]} of the {sizes[topic[row]]} sentences in its subgraph"

    return ByTopic(scaled(degree.astype(float)), reason, topic, _DISCOUNT)


def _edges(candidates: Candidates) -> tuple[Ints, Ints]:
    matrix, size = candidates.vectors.matrix, len(candidates)
    compared = np.linspace(0, size - 1, min(size, _COMPARED)).round().astype(int)
    columns = matrix[compared].T.tocsr()
    edges = []
    for first in range(0, size, _COMPARED):
        row, column = (matrix[first : first + _COMPARED] @ columns > _THRESHOLD).nonzero()
        edges.append([row + first, compared[column]])
    one, other = np.hstack(edges)
    return one[one != other], other[one != other]
