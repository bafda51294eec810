"""The sentences of several documents as the rows of one table."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ....text.columns import Flags, Floats, Ints
from ....text.structure import SectionRole
from ....text.tokens import number_distinct
from ..candidates import NO_ROW, Candidates
from ..vectors import Vectors

_SECTION_GAP = 200


class Term(NamedTuple):
    language: str
    stem: str


class Words(NamedTuple):
    """One row for each token of the pooled sentences."""

    row: Ints
    term: Ints
    is_stop: Flags
    terms: list[Term]
    forms: list[str]
    """For each term, one way in which it is written."""


class Phrases(NamedTuple):
    """Every term, and every pair of terms that stand side by side. A term is its own pair."""

    counts: Vectors
    first: Ints
    last: Ints
    is_pair: Flags


class Pool:
    """Rows run through one source after another. There must be at least one."""

    def __init__(self, sources: Sequence[Candidates]) -> None:
        self.sources = sources
        sizes = [len(source) for source in sources]
        self.bounds: Ints = np.cumsum([0, *sizes])
        self.source: Ints = np.repeat(np.arange(len(sources)), sizes)

    def __len__(self) -> int:
        return len(self.source)

    def locate(self, row: int) -> tuple[Candidates, int]:
        """A row's source, and its row there."""
        number = self.source[row]
        return self.sources[number], row - int(self.bounds[number])

    def row_of(self, source: Candidates, row: int) -> int:
        return int(self.bounds[self._numbers[source]]) + row

    def in_language(self, code: str | None) -> Flags:
        """The rows of the sources in this language, or all of them for None."""
        return np.array([code in (None, each.language.code) for each in self.sources])[self.source]

    def in_sections(self, role: SectionRole) -> Flags:
        return np.concatenate([s.document.in_sections(role)[s.sentence] for s in self.sources])

    @cached_property
    def lengths(self) -> Ints:
        return np.concatenate([source.short_words for source in self.sources])

    @cached_property
    def quotable(self) -> Flags:
        return np.concatenate([source.quotable for source in self.sources])

    @cached_property
    def kind(self) -> Ints:
        return np.concatenate([source.kind for source in self.sources])

    @cached_property
    def paragraph(self) -> Ints:
        """The same number for the rows of one block, rising from 0."""
        block = np.concatenate([source.paragraph for source in self.sources])
        return np.append(0, (np.diff(block) != 0) | (np.diff(self.source) != 0)).cumsum()

    @cached_property
    def position(self) -> Floats:
        """The words before each row's middle, with a long gap before each section and source."""
        section = np.concatenate([source.section for source in self.sources])
        skipped = np.diff(np.concatenate([source.sentence for source in self.sources])) - 1
        opens = (np.diff(section) != 0) | (np.diff(self.source) != 0)
        gaps = np.append(0, np.where(opens, _SECTION_GAP, skipped * self.lengths.mean()))
        return (self.lengths + gaps).cumsum() - self.lengths / 2

    @cached_property
    def words(self) -> Words:
        tables = [source.document.tokens for source in self.sources]
        terms, numbers = number_distinct(
            [Term(s.language.code, stem) for s in self.sources for stem in s.document.tokens.terms]
        )
        renumberings = np.split(numbers, np.cumsum([len(tokens.terms) for tokens in tables]))
        forms: dict[int, str] = {}
        columns = []
        for source, first, renumbered in zip(self.sources, self.bounds, renumberings, strict=False):
            tokens, kept = source.document.tokens, source.token_row != NO_ROW
            rows, own_terms = first + source.token_row[kept], renumbered[tokens.term[kept]]
            columns.append((rows, own_terms, tokens.is_stop[kept]))
            forms.update(zip(renumbered[tokens.form_term].tolist(), tokens.forms, strict=True))
        row, term, is_stop = map(np.concatenate, zip(*columns, strict=True))
        return Words(row, term, is_stop, terms, [forms[each] for each in range(len(terms))])

    @cached_property
    def counts(self) -> Vectors:
        """Rows by `words.terms`, without the stop words."""
        words = self.words
        content = ~words.is_stop
        return Vectors.count(words.row[content], words.term[content], (len(self), len(words.terms)))

    @cached_property
    def idf(self) -> Floats:
        return rarity(self.counts.spread, len(self))

    @cached_property
    def vectors(self) -> Vectors:
        return self.counts.tf_idf(self.idf)

    @cached_property
    def phrases(self) -> Phrases:
        words, width = self.words, len(self.words.terms) + 1
        term, paired = words.term.astype(np.int64), np.flatnonzero(np.diff(words.row) == 0)
        codes = np.append(term * width, term[paired] * width + term[paired + 1] + 1)
        distinct, column = np.unique(codes, return_inverse=True)
        first, second = np.divmod(distinct, width)
        rows = np.append(words.row, words.row[paired])
        counts = Vectors.count(rows, column, (len(self), len(distinct)))
        return Phrases(counts, first, np.where(second, second - 1, first), second > 0)

    @cached_property
    def concepts(self) -> Vectors:
        """Rows by concepts, which are the same in every language."""
        iris, numbers = number_distinct([c.id for s in self.sources for c in s.document.concepts])
        starts = np.cumsum([0, *(len(source.document.concepts) for source in self.sources)])
        parts = [
            (first + source.concepts.row, numbers[start + source.concepts.column])
            for source, first, start in zip(self.sources, self.bounds, starts, strict=False)
        ]
        row, column = map(np.concatenate, zip(*parts, strict=True))
        return Vectors.count(row, column, (len(self), len(iris)))

    @cached_property
    def concept_labels(self) -> list[str]:
        return list({c.id: c.label for s in self.sources for c in s.document.concepts}.values())

    def by_source(self, table: Vectors) -> Vectors:
        """Sources by the table's columns: how many of its rows have each."""
        shape = len(self.sources), table.shape[1]
        return Vectors.count(self.source[table.row], table.column, shape)

    @cached_property
    def _numbers(self) -> dict[Candidates, int]:
        return {source: number for number, source in enumerate(self.sources)}


def distinct(sources: Iterable[Candidates]) -> list[Candidates]:
    """Those that have sentences. Of copies the first stays, so that none is a second witness."""
    firsts: dict[str, Candidates] = {}
    for source in filter(len, sources):
        firsts.setdefault("".join("".join(source.texts).casefold().split()), source)
    return list(firsts.values())


def rarity(holders: Ints | Floats, rows: int) -> Floats:
    """BM25's inverse frequency, for things that so many of the rows have."""
    return np.log1p((rows - holders + 0.5) / (holders + 0.5))
