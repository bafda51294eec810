"""The cluster method: sentences are grouped into themes, and each gives those most like it."""

import numpy as np

from ....bus.options import Options
from ....text.columns import Floats, Ints
from ..candidates import Candidates
from ..selection import Ranking
from ..vectors import Vectors
from .surface import ByTopic, location, scaled, similarity_to

_MOST_CLUSTERS, _ROUNDS = 8, 10
_THEME_TERMS, _NAMED = 25, 3
_LOCATION, _FIRST_SENTENCE = 0.5, 0.25
_DISCOUNT = 0.75


def rank(candidates: Candidates, options: Options) -> Ranking:
    vectors = candidates.vectors
    count = min(round((len(candidates) / 4) ** 0.5), _MOST_CLUSTERS) or 1
    cluster = _cluster(vectors, count)
    themes = [_theme(vectors, cluster, each) for each in range(count)]
    likeness = np.choose(cluster, [vectors.cosines(theme) for theme in themes])
    first = vectors.centroid(np.eye(1, len(candidates))[0]) > 0
    scores = (
        scaled(likeness)
        + _LOCATION * location(candidates)
        + _FIRST_SENTENCE * similarity_to(candidates, first)
    )

    def reason(row: int) -> str:
        theme = themes[cluster[row]]
        terms = np.argsort(-theme, kind="stable")[: min(_NAMED, np.count_nonzero(theme))]
        tokens = candidates.document.tokens
        words = ", ".join(tokens.forms[np.argmax(tokens.form_term == term)] for term in terms)
        return f"has cosine {likeness[row]:.2f} with the theme “{words}”"

    return ByTopic(scores, reason, cluster, _DISCOUNT)


def _cluster(vectors: Vectors, count: int) -> Ints:
    """k-means by cosine. It starts from equal stretches of the text, so it needs no chance."""
    size = vectors.shape[0]
    cluster = np.arange(size) * count // size
    for _ in range(_ROUNDS):
        centroids = (vectors.centroid(1.0 * (cluster == each)) for each in range(count))
        cluster, before = np.argmax([vectors.cosines(each) for each in centroids], axis=0), cluster
        if np.array_equal(cluster, before):
            break
    return cluster


def _theme(vectors: Vectors, cluster: Ints, number: int) -> Floats:
    """The cluster's TF-IDF, for its top terms only."""
    weights = vectors.centroid(1.0 * (cluster == number))
    weights[np.argsort(-weights, kind="stable")[_THEME_TERMS:]] = 0
    return weights
