"""The ways of ranking sentences for a question."""

import numpy as np

from .....text.columns import Flags
from ...extract import Extract
from ...selection import Ranking
from ..choosing import standing
from ..relevance import Relevance
from . import evolutionary, expansion
from .learned import ExpectedAnswer

_TIE_BREAK = 0.01


def rank(relevance: Relevance, among: Flags, extract: Extract) -> Ranking:
    """A method that knows nothing of questions ranks as it would without one."""
    match extract.options.method:
        case "default" if relevance.is_pointed:
            brevity = 1 - _TIE_BREAK * np.log(relevance.pool.lengths)
            return Ranking(relevance.direct * brevity, relevance.reason)
        case "default":
            return ExpectedAnswer(relevance, among, extract.budget)
        case "expansion":
            return expansion.rank(relevance)
        case "evolutionary":
            return evolutionary.rank(relevance)
    return Ranking(standing(relevance.pool, extract), relevance.reason)
