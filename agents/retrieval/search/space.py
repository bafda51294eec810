"""Documents as vectors, and latent semantic analysis of them (Deerwester et al., 1990)."""

import numpy as np
from scipy.sparse import csr_array

from ....text.columns import Floats, Ints
from .profiles import Profiles, look_up

DIMENSIONS = 64
_DOCUMENTS_A_DIMENSION = 4
_POWER_ITERATIONS = 2


class Space:
    """Learnt from a sample of the library, in the time of a few searches."""

    def __init__(self, sample: Profiles) -> None:
        self._sampled = len(sample)
        self._keys, self._frequencies = np.unique(sample.key, return_counts=True)
        vectors, keys = self.vectors(sample)
        shared = self._frequencies[self._keys.searchsorted(keys)] > 1
        self._latent_keys = keys[shared]
        dimensions = min(DIMENSIONS, min(len(sample), shared.sum()) // _DOCUMENTS_A_DIMENSION)
        self._axes = _main_axes(vectors[:, shared], dimensions)

    def rarity(self, keys: Ints) -> Floats:
        places, found = look_up(self._keys, keys)
        frequencies = np.zeros(len(keys))
        frequencies[found] = self._frequencies[places[found]]
        return idf(frequencies, self._sampled)

    def vectors(self, profiles: Profiles) -> tuple[csr_array, Ints]:
        """A tf-idf row of unit length for each document, and the key of each column."""
        leading = profiles.is_leading
        keys, column = np.unique(profiles.key[leading], return_inverse=True)
        row = profiles.row[leading]
        values = np.log1p(profiles.count[leading], dtype=np.float32) * self.rarity(keys)[column]
        values /= np.sqrt(np.bincount(row, values**2))[row]
        bounds = row.searchsorted(np.arange(len(profiles) + 1))
        shape = len(profiles), len(keys)
        return csr_array((values.astype(np.float32), column, bounds), shape=shape), keys

    def axes(self, keys: Ints) -> Floats:
        """Each key's place in the latent space; zero for one that the sample hardly has."""
        places, found = look_up(self._latent_keys, keys)
        axes = np.zeros((len(keys), self._axes.shape[1]), np.float32)
        axes[found] = self._axes[places[found]]
        return axes


def idf(frequencies: Floats | Ints, documents: int) -> Floats:
    return np.log1p((documents - np.minimum(frequencies, documents) + 0.5) / (frequencies + 0.5))


def _main_axes(vectors: csr_array, dimensions: int) -> Floats:
    """An orthonormal basis near the leading right singular vectors (Halko et al., 2011)."""
    documents = len(vectors.indptr) - 1
    basis = np.random.default_rng(0).standard_normal((documents, dimensions), np.float32)
    for _ in range(_POWER_ITERATIONS):
        basis = _orthonormal(vectors @ (vectors.T @ basis))
    return _orthonormal(vectors.T @ basis)


def _orthonormal(columns: Floats) -> Floats:
    """The same span, less any direction that the columns hardly have, as among duplicates."""
    strengths, directions = np.linalg.eigh(columns.T @ columns)
    kept = strengths > 1e-6 * strengths.max(initial=0)
    return columns @ (directions[:, kept] / np.sqrt(strengths[kept]))
