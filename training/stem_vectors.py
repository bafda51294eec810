"""Vectors for the glosses' stems, from the stems that they occur with."""

from collections.abc import Iterable

import numpy as np
from scipy.sparse import csr_array
from sklearn.utils.extmath import randomized_svd

from texminer.knowledge.index import Links
from texminer.knowledge.lexicon.space import (
    DIMENSIONS,
    StemVectors,
    get_space,
    matrix_of,
    scaled,
    unit,
)
from texminer.text.languages import get_language

_FEWEST_USES = 3
_LARGEST_VALUE = 15


def stem_vectors(sentences: Iterable[str]) -> StemVectors:
    """Factorises positive pointwise mutual information (Levy, Goldberg and Dagan 2015).

    Stems occur together in a gloss, in the glosses of two linked synsets, or in a sentence.
    """
    space = get_space()
    text = matrix_of(Links.of(list(map(_stems, sentences))), len(space.stem_numbers))
    uses = space.bags.sum(0) + text.sum(0)
    kept = np.flatnonzero(uses >= _FEWEST_USES)
    glosses, text = _damped(space.bags[:, kept]), _damped(text[:, kept])
    graph = _damped(space.graph) * np.maximum(space.degree, 1) ** -0.5
    together = glosses.T @ (glosses + graph @ glosses) + text.T @ text
    left, strengths, _ = randomized_svd(
        _information(together), DIMENSIONS, n_oversamples=80, n_iter=3, random_state=0
    )
    vectors = unit(left * strengths**0.5)
    vectors -= np.average(vectors, 0, uses[kept])
    steps = vectors * _LARGEST_VALUE / np.abs(vectors).max(1, keepdims=True)
    return StemVectors(kept, steps.round().astype(np.int8).tobytes())


def _stems(sentence: str) -> list[int]:
    english, numbers = get_language("en"), get_space().stem_numbers
    words = [word for word in english.split_words(sentence)[0] if not english.is_stop_word(word)]
    return sorted({numbers[stem] for stem in english.stems(words) if stem in numbers})


def _damped(matrix: csr_array) -> csr_array:
    return scaled(matrix, np.maximum(matrix.sum(1), 1) ** -0.5)


def _information(together: csr_array) -> csr_array:
    pairs = together.tocoo()
    rows, columns = pairs.sum(1), pairs.sum(0) ** 0.75
    values = np.log(pairs.data * columns.sum() / (rows[pairs.row] * columns[pairs.col]))
    values = np.maximum(values, 0) * np.sqrt(pairs.data / (pairs.data + 0.1))  # rare pairs flatter
    information = csr_array((values.astype(np.float32), (pairs.row, pairs.col)), pairs.shape)
    information.eliminate_zeros()
    return information
