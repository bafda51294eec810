"""The method of "A Query Based Arabic Text Summarization": count the words of an expanded query."""

import numpy as np

from ...candidates import NO_ROW
from ...selection import Ranking
from ..relevance import Relevance

_OWN, _ADDED = 1.0, 0.5


def rank(relevance: Relevance) -> Ranking:
    """Each use of a word of the question scores 1, and each use of an added term 0.5."""
    query, scores = relevance.query, []
    values = {added.term: _ADDED for added in query.expansions}
    values |= {aspect.word: _OWN for aspect in query.aspects}
    for source, matches in zip(relevance.pool.sources, relevance.matches, strict=True):
        worth = np.zeros(len(source.document.tokens))
        for phrase, value in values.items():
            worth[matches.places(phrase)] = value
        kept = source.token_row != NO_ROW
        scores.append(np.bincount(source.token_row[kept], worth[kept], len(source)))
    total = np.concatenate(scores)
    return Ranking(np.where(total > 0, total, -np.inf), relevance.reason)
