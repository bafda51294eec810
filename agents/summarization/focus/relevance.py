"""How much of a question each sentence answers, alone and with what surrounds it."""

import re
from functools import cached_property

import numpy as np

from ....text.columns import Flags, Floats, ints
from ....text.definitions import defines
from ....text.languages import PartOfSpeech
from ....text.structure import Kind
from ..candidates import Candidates
from .matches import Matches
from .pool import Pool, rarity
from .query import Query, QuestionRules
from .tables import NO_SENTENCE, Tables

_BY_PRONOUN, _BY_TABLE_HEAD = 0.8, 0.9
_BY_PARAGRAPH, _BY_HEADING, _BY_TITLE = 0.4, 0.4, 0.25
_WITHOUT_THE_FACT, _WITHOUT_THE_CUE = 0.6, 0.8
_APART = 0.1
_ENOUGH, _ENOUGH_IN_TALK = 0.4, 0.28
_PASSAGE_SHARE, _LONGEST_REACH = 0.04, 400
"""A passage reaches this share of its document to each side, up to so many words."""
_SHORTEST_REACH, _MANY_PRONOUNS = 90, 0.08
_HALF_SATURATED = 1.0
_EVERYDAY_WORD, _LEAST_TELLING = 5.4, 0.2
_RELEVANT_SENTENCE, _NEARBY_SENTENCE, _NEARBY_PASSAGE = 0.7, 0.4, 0.35
"""Shares of the best score."""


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
        if not query.is_essential.any():  # It asks about the whole text.
            self.own = self.implied = np.ones_like(self.own)
        holders = np.maximum(self.own.sum(axis=0), 1)
        weights = rarity(holders, len(pool)) * [aspect.weight for aspect in query.aspects]
        self._essential = _shares(weights * query.is_essential * self._telling())
        self.weights = _shares(weights * self.implied.any(axis=0))
        """Each aspect's share, among those that the sources have."""

    @cached_property
    def direct(self) -> Floats:
        """From 0 to 1: how well each row would do as the whole answer."""
        is_header = [t.is_header[s.sentence] for s, t in self._with_tables()]
        scores = (self.implied @ self.weights) * ~np.concatenate(is_header)
        gives = self._gives_the_answer(scores > _WITHOUT_THE_FACT * scores.max())
        penalty = _WITHOUT_THE_FACT if self.query.is_pointed else _WITHOUT_THE_CUE
        return scores * np.where(gives, 1, penalty) * (1 - _APART * ~self._has_a_phrase())

    @cached_property
    def is_answered(self) -> bool:
        """Whether one passage has enough of the question's essential words."""
        nearby = np.minimum(self._sums_within(0.5), self.own.max(axis=0))
        shares = np.maximum(self.implied, nearby) @ self._essential
        return bool((shares >= np.where(self.is_flowing, _ENOUGH_IN_TALK, _ENOUGH)).any())

    def passage(self, scale: float) -> Floats:
        """How well the words around each row match, the best being 1."""
        sums = self._sums_within(scale)
        scores = sums / (sums + _HALF_SATURATED) @ self.weights
        return scores / (scores.max() or 1)

    @cached_property
    def is_relevant(self) -> Flags:
        """The rows that may help to answer an open question."""
        share = self.direct / (self.direct.max() or 1)
        nearby = (share >= _NEARBY_SENTENCE) | (
            np.maximum(self.passage(1), self.passage(2)) >= _NEARBY_PASSAGE
        )
        return np.where(self.is_flowing, nearby, share >= _RELEVANT_SENTENCE)

    @cached_property
    def is_flowing(self) -> Flags:
        """The rows of long texts that are full of pronouns, as talk and narrative are.

        These name a subject once and go on about it, where a report names it again and again.
        """
        shares = np.array([_pronoun_share(source) for source in self.pool.sources])
        return (shares >= _MANY_PRONOUNS)[self.pool.source] & (self._reach >= _SHORTEST_REACH)

    @property
    def is_pointed(self) -> bool:
        """One sentence should answer. In talk, that is seldom the one with the question's words."""
        return self.query.is_pointed and not self.is_flowing.all()

    @cached_property
    def unknown_words(self) -> list[str]:
        """The essential words that no source has in any form."""
        is_unknown = self.query.is_essential & ~self.implied.any(axis=0)
        return [self.query.aspects[number].word for number in np.flatnonzero(is_unknown)]

    def reason(self, row: int) -> str:
        if not self.query.is_essential.any():
            return "has words that a summary of the whole would use"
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

    def _telling(self) -> Floats:
        """An open question's common words are often reworded, so their absence tells less."""
        query = self.query
        frequency = np.array([query.language.general_frequency(a.word) for a in query.aspects])
        rareness = ((_EVERYDAY_WORD - frequency) / 2).clip(_LEAST_TELLING, 1)
        is_name = np.array([a.tokens[0] > 0 and a.word[0].isupper() for a in query.aspects], bool)
        return np.where(self.implied.any(axis=0) | is_name | self.is_pointed, 1, rareness)

    @cached_property
    def _reach(self) -> Floats:
        sizes = np.array([len(source.document.tokens) for source in self.pool.sources])
        return np.minimum(_PASSAGE_SHARE * sizes, _LONGEST_REACH)[self.pool.source]

    def _sums_within(self, scale: float) -> Floats:
        pool, reach = self.pool, scale * self._reach
        totals = np.vstack([np.zeros(self.own.shape[1]), self.own.cumsum(axis=0)])
        first = pool.position.searchsorted(pool.position - reach).clip(pool.bounds[pool.source])
        end = pool.position.searchsorted(pool.position + reach, "right")
        return (totals[np.minimum(end, pool.bounds[pool.source + 1])] - totals[first]).clip(0)

    def _with_tables(self) -> list[tuple[Candidates, Tables]]:
        return list(zip(self.pool.sources, self.tables, strict=True))

    def _gives_the_answer(self, among: Flags) -> Flags:
        """Whether each of these rows has the number, date, cause or definition that is wanted."""
        kind, gives = self.query.kind, np.zeros(len(self.pool), bool)
        if kind is None:
            return ~gives
        for row in np.flatnonzero(among).tolist():
            source, own = self.pool.locate(row)
            text, language = source.texts[own], source.language
            if kind == "definition":
                gives[row] = defines(text, self.query.term, language, in_passing=False)
            else:
                pattern = language.data("questions", QuestionRules).gives.get(kind, "")
                gives[row] = bool(re.search(pattern, text))
        return gives if gives.any() else ~gives

    def _has_a_phrase(self) -> Flags:
        """Whether each row has two of the question's words side by side, as the question does."""
        has_one = []
        for source, matches in zip(self.pool.sources, self.matches, strict=True):
            places = np.concatenate([ints(), *map(matches.places, self.query.phrases)])
            has_one.append(np.isin(source.sentence, source.document.token_sentence[places]))
        found = np.concatenate(has_one)
        return found if found.any() else ~found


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


def _pronoun_share(source: Candidates) -> float:
    tokens, language = source.document.tokens, source.language
    tags = (language.function_words.get(language.fold(form)) for form in tokens.forms)
    return float(np.array([tag is PartOfSpeech.PRON for tag in tags])[tokens.form].mean())


def _shares(weights: Floats) -> Floats:
    return weights / (weights.sum() or 1)
