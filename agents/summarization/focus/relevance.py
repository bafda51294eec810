"""How much of a question each sentence answers, alone and with what surrounds it."""

import re
from functools import cached_property

import numpy as np

from ....text.columns import Flags, Floats
from ....text.structure import Kind
from ..candidates import Candidates
from .matches import Matches
from .pool import Pool, rarity
from .query import Query, QuestionRules
from .tables import NO_SENTENCE, Tables

_BY_PRONOUN, _BY_TABLE_HEAD = 0.8, 0.9
_BY_PARAGRAPH, _BY_HEADING, _BY_TITLE = 0.4, 0.4, 0.25
_WITHOUT_THE_FACT = 0.6
_NEARBY = 6
"""Sentences on each side that may share out a question's words and still answer it together."""


class Relevance:
    def __init__(self, pool: Pool, query: Query) -> None:
        self.pool = pool
        self.query = query
        self.matches = [Matches(source, query) for source in pool.sources]
        self.tables = [Tables(source.document) for source in pool.sources]
        parts = list(zip(pool.sources, self.matches, self.tables, strict=True))
        self.own: Floats = np.vstack([m.strengths[s.sentence] for s, m, _ in parts])
        """Rows by aspects: how surely the sentence itself has each."""
        self.implied: Floats = np.vstack([_implied(s, m.strengths, t) for s, m, t in parts])
        """The same, with what its paragraph, heading, antecedent and table lend it."""
        holders = np.maximum(self.own.sum(axis=0), 1)
        weights = rarity(holders, len(pool)) * [aspect.weight for aspect in query.aspects]
        self._essential = _shares(weights * query.is_essential)
        self.weights = _shares(weights * self.implied.any(axis=0))
        """Each aspect's share, among those that the sources have."""

    @cached_property
    def direct(self) -> Floats:
        """From 0 to 1: how well each row would do as the whole answer."""
        is_header = [t.is_header[s.sentence] for s, t in self._with_tables()]
        scores = (self.implied @ self.weights) * ~np.concatenate(is_header)
        return scores * np.where(self._gives_the_fact(scores > 0), 1, _WITHOUT_THE_FACT)

    @cached_property
    def answered(self) -> float:
        """The largest share of the question's essential words that one passage has."""
        return float((np.maximum(self.implied, self.nearby(_NEARBY)) @ self._essential).max())

    def nearby(self, reach: int) -> Floats:
        """Rows by aspects: the best match within so many rows of the same source."""
        best, source = self.own.copy(), self.pool.source
        for step in range(1, reach + 1):
            is_same = (source[step:] == source[:-step])[:, None]
            np.maximum(best[step:], self.own[:-step] * is_same, out=best[step:])
            np.maximum(best[:-step], self.own[step:] * is_same, out=best[:-step])
        return best

    @cached_property
    def unknown_words(self) -> list[str]:
        """The essential words that no source has in any form."""
        is_unknown = self.query.is_essential & ~self.implied.any(axis=0)
        return [self.query.aspects[number].word for number in np.flatnonzero(is_unknown)]

    def reason(self, row: int) -> str:
        own, implied = self.own[row], self.implied[row]
        groups = {
            "has": own == 1,
            "has a related term for": (own > 0) & (own < 1),
            "its context has": (own == 0) & (implied > 0),
        }
        words = [aspect.word for aspect in self.query.aspects]
        parts = [
            f"{verb} {', '.join(words[number] for number in np.flatnonzero(among))}"
            for verb, among in groups.items()
            if among.any()
        ]
        return "; ".join(parts) or "shares its subject with the passages that match"

    def _with_tables(self) -> list[tuple[Candidates, Tables]]:
        return list(zip(self.pool.sources, self.tables, strict=True))

    def _gives_the_fact(self, among: Flags) -> Flags:
        """Where a number or a date is asked for, whether each of these rows has one."""
        gives = np.ones(len(self.pool), bool)
        if kind := self.query.kind:
            for row in np.flatnonzero(among).tolist():
                source, own = self.pool.locate(row)
                pattern = source.language.data("questions", QuestionRules).gives.get(kind, "")
                gives[row] = bool(re.search(pattern, source.texts[own]))
        return gives


def _implied(source: Candidates, strengths: Floats, tables: Tables) -> Floats:
    sentences = source.document.sentences
    is_heading, is_row = sentences.kind == Kind.HEADING, sentences.kind == Kind.TABLE
    in_block = np.zeros((sentences.block.max() + 1, strengths.shape[1]))
    np.maximum.at(in_block, sentences.block[~is_row], strengths[~is_row])
    in_heading = np.zeros((len(source.document.sections), strengths.shape[1]))
    np.maximum.at(in_heading, sentences.section[is_heading], strengths[is_heading])
    antecedent = np.full(len(sentences), NO_SENTENCE)
    antecedent[list(source.antecedents)] = list(source.antecedents.values())
    padded, own = np.vstack([strengths, np.zeros(strengths.shape[1])]), source.sentence
    lent = (
        _BY_PRONOUN * padded[antecedent[own]],
        _BY_TABLE_HEAD * np.maximum(padded[tables.caption[own]], padded[tables.header[own]]),
        _BY_PARAGRAPH * in_block[sentences.block[own]],
        _BY_HEADING * in_heading[sentences.section[own]],
    )
    return np.maximum(np.max([strengths[own], *lent], axis=0), _BY_TITLE * in_heading[0])


def _shares(weights: Floats) -> Floats:
    return weights / (weights.sum() or 1)
