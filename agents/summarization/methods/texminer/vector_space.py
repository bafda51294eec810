"""The vector space steps: term quality, normalising, TF-IDF and reduction."""

import numpy as np

from .....text.columns import Floats
from ...candidates import Candidates
from ...vectors import Vectors
from ..surface import scaled

_KEYWORDS = 100


def term_weights(candidates: Candidates) -> Floats:
    """Each sentence's TF-IDF over the keywords, each keyword by its weight in the whole text."""
    vectors = candidates.vectors
    keywords = np.argsort(-_quality(candidates.counts), kind="stable")[:_KEYWORDS]
    reduced = np.zeros(vectors.shape[1])
    reduced[keywords] = vectors.column_sums()[keywords]
    return scaled(vectors.dot(reduced))


def _quality(counts: Vectors) -> Floats:
    """The variance of a term's count over the sentences: low if it is rare, or everywhere."""
    return counts.column_sums(counts.value**2) - counts.column_sums() ** 2 / counts.shape[0]
