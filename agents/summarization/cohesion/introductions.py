"""Where a text brought in what one of its sentences takes as known."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ....text.columns import Ints
from ....text.document import Document
from ....text.languages import get_language
from ..vectors import Vectors
from .nouns import Claim, Given, Nouns

_REACH = {Claim.SUBJECT: 20, Claim.SELECTION: 12, Claim.MENTION: 6, Claim.NAME: 40}
"""How many sentences back each kind of claim is taken to point."""


class Introduction(NamedTuple):
    given: Given
    row: int | None
    """None if the sentence needs one and has none within reach."""


class Introductions:
    def __init__(self, document: Document, sentences: Ints, counts: Vectors) -> None:
        """`counts` has a row of terms for each of these sentences."""
        self._document, self._sentences, self._counts = document, sentences, counts
        self._nouns: dict[int, Nouns] = {}

    def nouns(self, row: int) -> Nouns:
        if row not in self._nouns:
            self._nouns[row] = Nouns(self._document, self._sentences[row])
        return self._nouns[row]

    def needed_by(self, row: int) -> Iterator[Introduction]:
        """A definite noun that the text never brought in, as in "the sea", needs nothing."""
        nouns = self.nouns(row)
        definite = nouns.definite(self._repeated(row, _REACH[Claim.SUBJECT]))
        for given in (*definite, *nouns.lone_names(self._repeated(row, _REACH[Claim.NAME]))):
            must_be_found = given.claim is Claim.SELECTION
            if must_be_found or not self._is_titled(given):
                found = self._introducing_row(given, row)
                if must_be_found or found is not None:
                    yield Introduction(given, found)

    def settle(self, earlier: list[int], row: int) -> bool:
        """Whether these rows have a word of each phrase such as "this beach" in the later one."""
        counts = self._counts
        said = {term for each in earlier for term in counts.column[counts.entries(each)].tolist()}
        return not any(map(said.isdisjoint, self.nouns(row).pointed_at))

    def _repeated(self, row: int, reach: int) -> set[int]:
        """The row's terms that one of so many rows before it has."""
        counts = self._counts
        before = counts.column[counts.bounds[max(row - reach, 0)] : counts.bounds[row]]
        is_said = np.zeros(counts.shape[1], bool)
        is_said[before] = True
        own = counts.column[counts.entries(row)]
        return set(own[is_said[own]].tolist())

    def _introducing_row(self, given: Given, row: int) -> int | None:
        counts = self._counts
        nearby = slice(counts.bounds[max(row - _REACH[given.claim], 0)], counts.bounds[row])
        rows = counts.row[nearby][counts.column[nearby] == given.term].tolist()
        is_strong = given.claim in (Claim.SUBJECT, Claim.SELECTION)
        introduces = Nouns.names if is_strong else Nouns.presents
        return next((each for each in reversed(rows) if introduces(self.nouns(each), given)), None)

    def _is_titled(self, given: Given) -> bool:
        stem = self._document.tokens.terms[given.term]
        return (stem, False) in self._title or (given.is_plural and (stem, True) in self._title)

    @cached_property
    def _title(self) -> set[tuple[str, bool]]:
        """Each word's stem, and whether it is plural."""
        language = get_language(self._document.language)
        words = language.split_words(self._document.title)[0]
        return set(zip(language.stems(words), map(language.is_plural, words), strict=True))
