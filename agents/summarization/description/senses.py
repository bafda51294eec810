"""Ranks the documents that speak of a term, and parts them by the sense that they give it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....text.columns import Floats
from ..focus.pool import Pool
from .statements import Statement
from .uses import Uses
from .viewpoints import Viewpoint

_UNRELATED = 0.04
"""The cosine of two documents' passages, under which their definitions are of different things."""
_DEFINING, _TITLED = 2.0, 2.0


class Witness(NamedTuple):
    """What one document says of the term. It is taken to use the term in one sense."""

    uses: Uses
    statements: list[Statement]

    @property
    def definitions(self) -> list[Statement]:
        return [each for each in self.statements if Viewpoint.DEFINITION in each.viewpoints]

    @property
    def authority(self) -> float:
        about = sum(statement.is_about_the_term for statement in self.statements)
        mentions = np.log1p(about + len(self.statements) / 4)
        return mentions + _DEFINING * bool(self.definitions) + _TITLED * self.uses.is_in_title


def separate_senses(witnesses: Sequence[Witness]) -> list[list[Witness]]:
    """The best attested sense first, and in each sense the best document first."""
    ranked = sorted(witnesses, key=lambda witness: -witness.authority)
    cosines = _cosines(ranked)
    founders = [0]
    for number, witness in enumerate(ranked):
        if all(_differ(witness, ranked[each], cosines[number, each]) for each in founders):
            founders.append(number)
    senses: dict[int, list[Witness]] = {founder: [] for founder in founders}
    for number, witness in enumerate(ranked):
        same = [each for each in founders if witness.uses.concepts & ranked[each].uses.concepts]
        nearest = max(same or founders, key=cosines[number].__getitem__)
        senses[number if number in senses else nearest].append(witness)
    return sorted(senses.values(), key=lambda sense: -sum(each.authority for each in sense))


def _differ(one: Witness, other: Witness, cosine: float) -> bool:
    """By their concepts, or else by definitions and passages that have nothing in common."""
    if one.uses.concepts and other.uses.concepts:
        return one.uses.concepts.isdisjoint(other.uses.concepts)
    if not (one.definitions and other.definitions) or cosine >= _UNRELATED:
        return False
    return all(a.terms.isdisjoint(b.terms) for a in one.definitions for b in other.definitions)


def _cosines(witnesses: Sequence[Witness]) -> Floats:
    """Between the documents' paragraphs that have the term, by their other words."""
    pool = Pool([witness.uses.source for witness in witnesses])
    rows = [pool.row_of(w.uses.source, row) for w in witnesses for row in w.uses.spans]
    terms, passages = pool.counts.of_rows(np.isin(pool.paragraph, pool.paragraph[rows]))
    counts = pool.by_source(passages)
    stems = {stem for witness in witnesses for each in witness.statements for stem in each.terms}
    is_everywhere = counts.spread == len(witnesses)
    is_the_term = is_everywhere & [pool.words.terms[term] not in stems for term in terms]
    weights = np.where(is_the_term, 1e-6, pool.idf[terms])
    vectors = counts.with_values(np.log1p(counts.value) * weights[counts.column]).normalized()
    return (vectors.matrix @ vectors.matrix.T).toarray()
