"""The four ranks of a section's sentences."""

from typing import NamedTuple

import numpy as np

from .....text.columns import Floats, Ints
from .....text.discourse.analysis import clauses_of
from .....text.discourse.markers import MULTINUCLEAR
from .....text.rhetoric import Relation
from ...candidates import Candidates


class Rank(NamedTuple):
    factor: float
    reason: str


RANKS = (
    Rank(0.7, "has no rank"),
    Rank(1.0, "rank 1, the weightiest of its section"),
    Rank(0.9, "rank 2, subordinate to the weightiest of its section"),
    Rank(0.9, "rank 3, a weighty claim in a noun clause"),
    Rank(0.8, "rank 4, the weightiest of its paragraph"),
)


def rank_sentences(candidates: Candidates, meaning: Floats) -> Ints:
    """For each sentence, its place in `RANKS`."""
    meaning = meaning * candidates.quotable
    paragraph, ranks = candidates.paragraph, np.zeros(len(candidates), int)
    ranks[_best_of_each(paragraph, meaning)] = 4
    for row in np.flatnonzero(meaning > meaning.mean() + meaning.std()).tolist():
        if _makes_claim(candidates, row):
            ranks[row] = 3
    main = _best_of_each(candidates.section, meaning)
    for row in (main[main + 1 < len(candidates)] + 1).tolist():
        if paragraph[row] == paragraph[row - 1] and _is_subordinate(candidates, row):
            ranks[row] = 2
    ranks[main] = 1
    return ranks


def _best_of_each(group: Ints, meaning: Floats) -> Ints:
    order = np.argsort(-meaning, kind="stable")
    return order[np.unique(group[order], return_index=True)[1]]


def _makes_claim(candidates: Candidates, row: int) -> bool:
    """As in "The tests show that...", where the evidence comes before its nucleus."""
    clauses = clauses_of(candidates.document, int(candidates.sentence[row]))
    return len(clauses) > 1 and clauses[0].relation is Relation.EVIDENCE


def _is_subordinate(candidates: Candidates, row: int) -> bool:
    sentence = int(candidates.sentence[row])
    clauses = clauses_of(candidates.document, sentence)
    relation = next((clause.relation for clause in clauses if clause.is_nucleus), None)
    return sentence in candidates.antecedents or not (relation is None or relation in MULTINUCLEAR)
