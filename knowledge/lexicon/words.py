"""One language's words, and the synsets that each may mean."""

from bisect import bisect_left
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from ...text.columns import Ints
from ...text.languages import Language
from ..index import Links

_CACHED_LEMMAS = 50_000


class WordTable(Struct, frozen=True, kw_only=True):
    """One row for each sense, in the order of the folded lemmas, then likeliest sense first."""

    lemmas: list[str]
    synset: Ints
    count: Ints
    key_ending: Ints
    """A place in `key_endings`. Empty except in English."""
    key_endings: list[str]


class WordSense(NamedTuple):
    lemma: str
    synset: int
    uses: int
    """In SemCor: of this very sense in English, of its synset in other languages."""
    row: int


class Words:
    def __init__(self, table: WordTable, language: Language, synset_count: int) -> None:
        self.table = table
        self._fold = language.fold
        self._synset_count = synset_count
        self.senses = lru_cache(_CACHED_LEMMAS)(self._senses)
        """The senses of a folded lemma."""

    def opens_lemma(self, folded: str) -> bool:
        """Whether some lemma starts with this text."""
        lemmas, row = self.table.lemmas, self._first_row(folded)
        return row < len(lemmas) and self._fold(lemmas[row]).startswith(folded)

    def naming(self, synset: int) -> list[WordSense]:
        return list(map(self._sense, self._rows_by_synset[synset]))

    def key(self, sense: WordSense) -> str | None:
        """WordNet's sense key, such as `bank%1:17:01::`."""
        if not self.table.key_endings:
            return None
        ending = self.table.key_endings[self.table.key_ending[sense.row]]
        return f"{sense.lemma.lower().replace(' ', '_')}%{ending}"

    def _senses(self, folded: str) -> tuple[WordSense, ...]:
        lemmas = self.table.lemmas
        first = end = self._first_row(folded)
        while end < len(lemmas) and self._fold(lemmas[end]) == folded:
            end += 1
        return tuple(map(self._sense, range(first, end)))

    def _first_row(self, folded: str) -> int:
        return bisect_left(self.table.lemmas, folded, key=self._fold)

    def _sense(self, row: int) -> WordSense:
        table = self.table
        return WordSense(table.lemmas[row], table.synset.item(row), table.count.item(row), row)

    @cached_property
    def _rows_by_synset(self) -> Links:
        rows = np.argsort(self.table.synset, kind="stable")
        return Links(self.table.synset[rows].searchsorted(np.arange(self._synset_count + 1)), rows)
