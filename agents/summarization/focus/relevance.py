"""How much of a question each sentence answers, alone and with what surrounds it."""

import re
from functools import cached_property

import numpy as np

from ....text.columns import Flags, Floats, ints
from ....text.definitions import defines
from ....text.languages import Language, PartOfSpeech
from ....text.structure import Kind, SectionRole
from ..candidates import Candidates
from .matches import Matches
from .pool import Pool, rarity
from .query import Query, QuestionRules
from .tables import NO_SENTENCE, Tables

_BY_PRONOUN, _BY_TABLE_HEAD = 0.8, 0.9
_BY_PARAGRAPH, _BY_HEADING, _BY_TITLE = 0.4, 0.4, 0.25
_BY_PASSAGE, _BY_ADDED_TERM = 0.5, 0.6
_WITHOUT_THE_FACT, _WITHOUT_THE_CUE = 0.6, 0.8
_APART, _LEFT_OPEN = 0.1, 0.4
_ONE_SIDE = 0.9
_ENOUGH, _ENOUGH_IN_TALK, _NEARLY_ALL = 0.58, 0.32, 0.7
_PASSAGE_SHARE, _LONGEST_REACH = 0.04, 400
"""A passage reaches this share of its document to each side, up to so many words."""
_SHORTEST_REACH, _SHORTEST_TALK, _MANY_PRONOUNS = 90, 500, 0.08
_HALF_SATURATED = 1.0
_EVERYDAY_WORD, _TELLING = 6.5, (0.5, 3.5)
_MISSED, _MISSED_IN_TALK = 2.0, 0.5
"""For a word that no source has. A question on talk or narrative seldom uses the text's words."""
_RELEVANT_SENTENCE, _NEARBY_SENTENCE, _NEARBY_PASSAGE = 0.7, 0.4, 0.35
"""Shares of the best score."""
_MOST_OF_THE_WORDS = 0.72
"""A little more than a sentence has with one of two words, and the other in its paragraph."""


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
        self.weights = _shares(weights * self.implied.any(axis=0))
        """Each aspect's share, among those that the sources have."""

    @cached_property
    def direct(self) -> Floats:
        """From 0 to 1: how well each row would do as the whole answer."""
        is_header = [t.is_header[s.sentence] for s, t in self._with_tables()]
        scores = self.implied @ self.weights
        if len(self.query.sides) > 1:
            one_side = _ONE_SIDE * self._by_side(self.implied, self.weights).max(axis=0)
            scores = np.where(self.is_flowing, scores, np.maximum(scores, one_side))
        scores = scores * ~np.concatenate(is_header)
        scores *= 1 - _LEFT_OPEN * self._leaves_open(scores > _LEFT_OPEN * scores.max())
        gives = _or_all(self._of_the_kind(scores > _WITHOUT_THE_FACT * scores.max()))
        is_exact = self.query.is_pointed | (self.query.kind == "definition") & ~self.is_flowing
        penalty = np.where(is_exact, _WITHOUT_THE_FACT, _WITHOUT_THE_CUE)
        return scores * np.where(gives, 1, penalty) * (1 - _APART * ~self._has_a_phrase())

    @cached_property
    def coverage(self) -> Floats:
        """From 0 to 1: how much of the question's essential words each row's passage has."""
        nearby = np.minimum(self._sums_within(0.5), self.own.max(axis=0))
        nearby *= np.where(self._is_talk, 1, _BY_PASSAGE)[:, None]
        found = np.max([self.implied, nearby, _BY_ADDED_TERM * (self.own > 0)], axis=0)
        return self._by_side(found, self._telling()).max(axis=0)

    @property
    def is_answered(self) -> bool:
        return bool((self.coverage >= np.where(self._is_talk, _ENOUGH_IN_TALK, _ENOUGH)).any())

    @property
    def is_partial(self) -> bool:
        return bool(self.coverage.max() < _NEARLY_ALL)

    @property
    def lacks_definition(self) -> bool:
        """A definition is asked for, and no sentence with the term's words gives one."""
        is_asked = self.query.kind == "definition" and not self.is_flowing.all()
        return is_asked and not self._of_the_kind(self.own.any(axis=1) & self.is_relevant).any()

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
        # However rare it is, one word does not make a sentence of a report relevant.
        breadth = self._by_side(self.implied, np.ones_like(self.weights)).max(axis=0)
        is_broad = breadth >= _MOST_OF_THE_WORDS * breadth[self.direct.argmax()]
        return np.where(self.is_flowing, nearby, is_broad & (share >= _RELEVANT_SENTENCE))

    @cached_property
    def is_flowing(self) -> Flags:
        """The rows of long texts that are full of pronouns, as talk and narrative are.

        These name a subject once and go on about it, where a report names it again and again.
        """
        return self._is_talk & (self._reach >= _SHORTEST_REACH)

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

    def _by_side(self, strengths: Floats, weights: Floats) -> Floats:
        """The question's sides by rows: the share of the side's weight that the row has."""
        return np.array([strengths @ _shares(weights * side) for side in self.query.sides])

    def _leaves_open(self, among: Flags) -> Flags:
        """Which of these rows of a report only ask, or state an aim or a need for research.

        To a question of why, the same goes for how the authors went about it.
        """
        is_open = np.zeros(len(self.pool), bool)
        if not _raises(self.query.question.text.rstrip("?？؟"), self.query.language):
            for row in np.flatnonzero(among & ~self.is_flowing).tolist():
                source, own = self.pool.locate(row)
                is_open[row] = _raises(source.texts[own], source.language)
        if self.query.kind == "cause":
            is_open |= self.pool.in_sections(SectionRole.METHODS)
        return is_open

    def _telling(self) -> Floats:
        """Everyday words are often reworded, so their absence tells less than a rare word's.

        Rarity in the sources would not do: the question's very subject is common there.
        """
        query = self.query
        frequency = np.array([query.language.general_frequency(a.word) for a in query.aspects])
        weights = (_EVERYDAY_WORD - frequency).clip(*_TELLING) * [a.weight for a in query.aspects]
        is_name = np.array([a.tokens[0] > 0 and a.word[0].isupper() for a in query.aspects], bool)
        missed = np.where(is_name | ~self._is_talk.all(), _MISSED, _MISSED_IN_TALK)
        return weights * np.where(self.implied.any(axis=0), 1, missed)

    @cached_property
    def _is_talk(self) -> Flags:
        return np.array(list(map(_is_full_of_pronouns, self.pool.sources)))[self.pool.source]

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

    def _of_the_kind(self, among: Flags) -> Flags:
        """Whether each of these rows has the number, date, cause or definition that is wanted."""
        kind, gives = self.query.kind, np.zeros(len(self.pool), bool)
        if kind is None:
            return gives
        for row in np.flatnonzero(among).tolist():
            source, own = self.pool.locate(row)
            text, language = source.texts[own], source.language
            if kind == "definition":
                gives[row] = defines(text, self.query.term, language, in_passing=False)
            else:
                pattern = language.data("questions", QuestionRules).gives.get(kind, "")
                gives[row] = bool(re.search(pattern, text))
        return gives

    def _has_a_phrase(self) -> Flags:
        """Whether each row has two of the question's words side by side, as the question does."""
        has_one = []
        for source, matches in zip(self.pool.sources, self.matches, strict=True):
            places = np.concatenate([ints(), *map(matches.places, self.query.phrases)])
            has_one.append(np.isin(source.sentence, source.document.token_sentence[places]))
        return _or_all(np.concatenate(has_one))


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


def _raises(text: str, language: Language) -> bool:
    return bool(re.search(language.data("questions", QuestionRules).raises, text))


def _is_full_of_pronouns(source: Candidates) -> bool:
    tokens, language = source.document.tokens, source.language
    tags = (language.function_words.get(language.fold(form)) for form in tokens.forms)
    share = np.array([tag is PartOfSpeech.PRON for tag in tags])[tokens.form].mean()
    return len(tokens) >= _SHORTEST_TALK and bool(share >= _MANY_PRONOUNS)


def _or_all(rows: Flags) -> Flags:
    """What no row has tells nothing against any."""
    return rows if rows.any() else ~rows


def _shares(weights: Floats) -> Floats:
    return weights / (weights.sum() or 1)
