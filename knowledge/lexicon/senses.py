"""Choosing the sense of each word in a passage."""

from collections.abc import Callable, Sequence

from ...text.columns import Floats
from .passages import Candidates, Passage, Target
from .ranker import ranker_scores
from .words import WordSense

Scorer = Callable[[Passage, Candidates], Floats]


def choose_senses(
    passage: Passage, targets: Sequence[Target], score: Scorer = ranker_scores
) -> list[WordSense]:
    """One sense for each target. Memory grows with the passage, so give a few thousand words."""
    if not targets:
        return []
    candidates = Candidates(targets)
    return [candidates.senses[row] for row in candidates.best(score(passage, candidates)).tolist()]
