"""The default method."""

import numpy as np

from .....bus.options import Options
from ...candidates import Candidates
from ...selection import Ranking


def rank(candidates: Candidates, options: Options) -> Ranking:
    vectors = candidates.vectors
    scores = vectors.cosines(vectors.centroid(np.ones(len(candidates))))
    return Ranking(scores, lambda row: "is close to the document as a whole")
