"""Lead: the document's first sentences. Hard to beat on news and encyclopedia text."""

import numpy as np

from ....bus.options import Options
from ..candidates import Candidates
from ..selection import Ranking


def rank(candidates: Candidates, options: Options) -> Ranking:
    return Ranking(1 / np.arange(1, len(candidates) + 1), lambda row: f"is sentence {row + 1}")
