"""Stems and synsets as vectors in one space, which was learnt from the glosses and SemCor."""

from functools import cache, cached_property

import numpy as np
from msgspec import Struct
from scipy.sparse import csr_array, diags_array

from ...text.columns import Floats, Ints
from ..index import Links
from .storage import load
from .wordnet import get_wordnet

DIMENSIONS = 128
RINGS = 3
"""A synset's own gloss, its neighbours' glosses, and their neighbours'."""


class StemVectors(Struct, frozen=True):
    stems: Ints
    """The places, among the glosses' stems, of those common enough to have a vector."""
    values: bytes
    """Signed bytes, `DIMENSIONS` for each."""


class Space:
    def __init__(self) -> None:
        wordnet = get_wordnet()
        self.stem_numbers = {stem: number for number, stem in enumerate(wordnet.glosses.stems)}
        self.bags = matrix_of(wordnet.glosses.bags, len(self.stem_numbers))
        self.rarity: Floats = np.log(len(wordnet) / self.bags.sum(0)).astype(np.float32)
        hypernyms = matrix_of(wordnet.synsets.hypernyms, len(wordnet))
        self.graph = csr_array(
            hypernyms + hypernyms.T + matrix_of(wordnet.synsets.related, len(wordnet))
        )
        self.degree: Ints = np.diff(self.graph.indptr)
        self.neighbour_mean = scaled(self.graph, 1 / np.maximum(self.degree, 1))
        # Rows are filled when first wanted. Two threads that race write the same values.
        self._rings = np.zeros((RINGS, len(wordnet), DIMENSIONS), np.float16)
        self._is_filled = np.zeros((RINGS, len(wordnet)), bool)

    @cached_property
    def stem_vectors(self) -> Floats:
        """Each as long as its stem is rare; zero for a stem that has none."""
        table = load("vectors", StemVectors)
        values = np.frombuffer(table.values, np.int8).reshape(-1, DIMENSIONS)
        vectors = np.zeros((len(self.rarity), DIMENSIONS), np.float32)
        vectors[table.stems] = unit(values.astype(np.float32)) * self.rarity[table.stems, None]
        return vectors

    def synset_vectors(self, synsets: Ints, ring: int) -> Floats:
        missing = np.unique(synsets[~self._is_filled[ring, synsets]])
        if len(missing):
            self._rings[ring, missing] = unit(self._sums(missing, ring))
            self._is_filled[ring, missing] = True
        return self._rings[ring, synsets].astype(np.float32)

    def _sums(self, synsets: Ints, ring: int) -> Floats:
        if ring == 0:
            return self.bags[synsets] @ self.stem_vectors
        links = self.graph[synsets]
        neighbours = np.unique(links.indices)
        return links[:, neighbours] @ self.synset_vectors(neighbours, ring - 1)


@cache
def get_space() -> Space:
    return Space()


def matrix_of(links: Links, columns: int) -> csr_array:
    ones = np.ones(len(links.targets), np.float32)
    return csr_array((ones, links.targets, links.bounds), shape=(len(links.bounds) - 1, columns))


def scaled(matrix: csr_array, row_factors: Floats) -> csr_array:
    return csr_array(diags_array(row_factors.astype(np.float32)) @ matrix)


def unit(vectors: Floats) -> Floats:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
