"""Ranks the documents that speak of a term, and parts them by the sense that they give it."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from ....text.columns import Floats
from ..focus.pool import Pool
from .statements import Prominence, Statement
from .uses import Uses
from .viewpoints import Viewpoint

_UNRELATED = 0.04
"""The cosine of two documents' passages, under which their definitions are of different things."""
_RELATED = 0.08
"""A document that is less like every founder of a sense goes with the best document."""
_NEXT_TO_NOTHING = 1e-6
_DEFINING, _TITLED = 2.0, 4.0


class Witness(NamedTuple):
    """What one document says of the term. It is taken to use the term in one sense."""

    uses: Uses
    statements: list[Statement]

    @property
    def definitions(self) -> list[Statement]:
        return [each for each in self.statements if Viewpoint.DEFINITION in each.viewpoints]

    @property
    def plain_definitions(self) -> list[frozenset[str]]:
        return [each.terms for each in self.statements if each.is_plain_definition]

    @property
    def authority(self) -> float:
        about = sum(each.prominence is Prominence.SUBJECT for each in self.statements)
        mentions = np.log1p(about + len(self.statements) / 4)
        return mentions + _DEFINING * bool(self.definitions) + _TITLED * self.uses.title_share**2


def separate_senses(witnesses: Sequence[Witness]) -> list[list[Witness]]:
    """The best attested sense first, and in each sense the best document first."""
    ranked = sorted(witnesses, key=lambda witness: -witness.authority)
    cosines = _cosines(ranked)
    founders = [0]
    for number, witness in enumerate(ranked):
        if all(_differ(witness, ranked[each], cosines[number, each]) for each in founders):
            founders.append(number)
    senses: dict[int, list[Witness]] = {founder: [ranked[founder]] for founder in founders}
    for number, witness in enumerate(ranked):
        if number in senses:
            continue
        same = [each for each in founders if witness.uses.concepts & ranked[each].uses.concepts]
        near = [each for each in founders if cosines[number, each] >= _RELATED]
        nearest = max(same or near or [0], key=cosines[number].__getitem__)
        senses[nearest].append(witness)
    return sorted(senses.values(), key=lambda sense: -sum(each.authority for each in sense))


def _differ(one: Witness, other: Witness, cosine: float) -> bool:
    """By their concepts, or else by definitions and passages that have nothing in common."""
    if one.uses.concepts and other.uses.concepts:
        return one.uses.concepts.isdisjoint(other.uses.concepts)
    pairs = list(product(one.plain_definitions, other.plain_definitions))
    return bool(pairs) and cosine < _UNRELATED and all(a.isdisjoint(b) for a, b in pairs)


def _cosines(witnesses: Sequence[Witness]) -> Floats:
    """Between the documents' paragraphs that have the term, by their other words."""
    pool = Pool([witness.uses.source for witness in witnesses])
    rows = [pool.row_of(w.uses.source, row) for w in witnesses for row in w.uses.spans]
    terms, passages = pool.counts.of_rows(np.isin(pool.paragraph, pool.paragraph[rows]))
    counts = pool.by_source(passages)
    names = {stem for witness in witnesses for stem in witness.uses.stems}
    is_the_term = [pool.words.terms[term].stem in names for term in terms]
    weights = np.where(is_the_term, _NEXT_TO_NOTHING, pool.idf[terms])
    vectors = counts.with_values(np.log1p(counts.value) * weights[counts.column]).normalized()
    return (vectors.matrix @ vectors.matrix.T).toarray()
