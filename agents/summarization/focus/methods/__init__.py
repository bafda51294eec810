"""The ways of ranking sentences for a question."""

from ...extract import Extract
from ...selection import Ranking
from ..choosing import standing
from ..relevance import Relevance
from . import evolutionary, expansion


def rank(relevance: Relevance, extract: Extract) -> Ranking:
    """A method that knows nothing of questions ranks as it would without one."""
    match extract.options.method:
        case "default":
            return Ranking(relevance.direct, relevance.reason)
        case "expansion":
            return expansion.rank(relevance)
        case "evolutionary":
            return evolutionary.rank(relevance)
    return Ranking(standing(relevance.pool, extract), relevance.reason)
