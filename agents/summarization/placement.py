"""Sentences placed in the part of the ontology that a document touches."""

from collections import defaultdict
from functools import cached_property, lru_cache
from itertools import chain
from statistics import fmean, pstdev
from typing import TYPE_CHECKING, cast

import numpy as np

from ...knowledge.ontology import Ontology
from ...text.columns import Floats, Ints, ints
from ...text.mentions import Concept
from .vectors import Vectors

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_THIN_SHARE, _THIN_MENTIONS = 0.03, 3
_TOP = -1


@lru_cache(maxsize=50_000)
def _lineage(ontology: Ontology, iri: str) -> tuple[int, ...]:
    concept = ontology.number(iri)
    return () if concept is None else (concept, *ontology.ancestors(concept))


class Placement:
    """The nodes are the document's concepts and their ancestors, numbered from 0."""

    def __init__(
        self, ontology: Ontology, concepts: tuple[Concept, ...], mentions: Vectors
    ) -> None:
        """`mentions` counts each of the concepts in each sentence."""
        self.ontology = ontology
        self.mentions = mentions
        lineages = [_lineage(ontology, concept.id) for concept in concepts]
        nodes, node = np.unique(ints(chain.from_iterable(lineages)), return_inverse=True)
        self.nodes: Ints = nodes
        """Each node's number in the ontology."""
        concept = np.repeat(np.arange(len(concepts)), ints(map(len, lineages)))
        self.lineage = Vectors(concept, node, np.ones(len(node)), (len(concepts), len(nodes)))
        """Concepts by nodes: each concept itself, then its ancestors, nearest first."""
        self.mass: Floats = self.lineage.centroid(mentions.column_sums())
        """For each node, the mentions of it and of everything beneath it."""
        below = np.log1p(ontology.descendant_count[nodes]) / np.log1p(len(ontology))
        self.specificity: Floats = 1 - below
        """For each node, from 1 at a leaf to nearly 0 above the whole ontology."""

    @cached_property
    def branch(self) -> Ints:
        """For each concept, the nearest node that is not thin: thin classes merge upward.

        A concept with no such node stays where it is.
        """
        lineage = self.lineage
        enough = max(_THIN_MENTIONS, _THIN_SHARE * self.mentions.value.sum())
        nearest = lineage.bounds[:-1].copy()
        thick = np.flatnonzero(self.mass[lineage.column] >= enough)
        concepts, first = np.unique(lineage.row[thick], return_index=True)
        nearest[concepts] = thick[first]
        return lineage.column[nearest]

    @cached_property
    def branches(self) -> Vectors:
        """Sentences by nodes: how many distinct concepts of each branch a sentence names."""
        shape = self.mentions.shape[0], len(self.nodes)
        return Vectors.count(self.mentions.row, self.branch[self.mentions.column], shape)

    @cached_property
    def kinship(self) -> Floats:
        """For each concept, the mentions of its relatives, each by how specific their bond is."""
        lineage = self.lineage
        others = self.mass[lineage.column] - self.mentions.column_sums()[lineage.row]
        return lineage.row_sums(others * self.specificity[lineage.column] ** 2)

    def descend(self, alpha: float = 1.5) -> Vectors:
        """Sentences by nodes: the cosine with each node on the sentence's paths from the top.

        A node's vector is the mentions beneath it. At each level the paths go on through the best
        child and those above mean + alpha·σ, and end where a child is less similar than its
        parent (Hennig, Umbrath and Wetzker 2008).
        """
        frequency = self.mentions.column_sums()
        beneath = self.lineage.with_values(frequency[self.lineage.row])
        length = np.sqrt(beneath.column_sums(beneath.value**2))
        unit = beneath.with_values(beneath.value / np.maximum(length, 1)[beneath.column])
        cosines = cast("csr_array", self.mentions.normalized().matrix @ unit.matrix)
        cells = []
        for row in range(self.mentions.shape[0]):
            entries = slice(cosines.indptr[row], cosines.indptr[row + 1])
            nodes, values = cosines.indices[entries].tolist(), cosines.data[entries].tolist()
            cosine = dict(zip(nodes, values, strict=True))
            cells += [(row, node, cosine[node]) for node in self._paths(cosine, alpha)]
        row, node, value = np.array(cells).reshape(-1, 3).T
        return Vectors(row.astype(int), node.astype(int), value, self.branches.shape)

    def label(self, node: int, language_code: str) -> str:
        return self.ontology.label(int(self.nodes[node]), language_code)

    def _paths(self, cosine: dict[int, float], alpha: float) -> list[int]:
        reached: set[int] = set()
        parents = [_TOP]
        for parent in parents:
            children = self._children[parent]
            similar = [cosine.get(child, 0.0) for child in children]
            if not any(similar):
                continue
            bar = min(max(similar), fmean(similar) + alpha * pstdev(similar))
            # Rounding must not part a parent from an only child, whose cosine is the same.
            bar = max(bar, cosine.get(parent, 0.0) - 1e-9)
            passed = [c for c, value in zip(children, similar, strict=True) if value >= bar]
            parents += [child for child in passed if child not in reached]
            reached.update(passed)
        return sorted(reached)

    @cached_property
    def _children(self) -> dict[int, list[int]]:
        node_of = {concept: node for node, concept in enumerate(self.nodes.tolist())}
        children = defaultdict(list)
        for concept, node in node_of.items():
            for parent in self.ontology.parents(concept) or [None]:
                children[_TOP if parent is None else node_of[parent]].append(node)
        return children
