"""The documents of one language: their counts in memory, and themselves in a temporary file."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from tempfile import TemporaryFile
from typing import NamedTuple

import numpy as np

from ...text.columns import Ints, ints, pack, unpack
from ...text.languages import Language
from .candidates import Candidates

_MOST_CANDIDATES = 200_000


class Counts(NamedTuple):
    """A row for each candidate term."""

    keys: list[str]
    uses: Ints
    whole_uses: Ints
    capitalised_uses: Ints
    documents: Ints


class Corpus:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.word_count = 0
        self.long_forms: defaultdict[str, list[str]] = defaultdict(list)
        """Each abbreviation's long form, once for each document that defines it."""
        self._rows: defaultdict[str, int] = defaultdict(count().__next__)
        self._counts = np.zeros((0, 4), np.int32)
        self._written: dict[str, str] = {}
        self._sizes: dict[str, int] = {}
        self._spool = TemporaryFile()  # noqa: SIM115 (`close` closes it)

    def __len__(self) -> int:
        return len(self._sizes)

    def add(self, document: Candidates) -> None:
        """A second copy of a document counts for nothing."""
        if document.digest in self._sizes:
            return
        self._sizes[document.digest] = self._spool.write(pack(document))
        self.word_count += document.word_count
        for abbreviation in document.abbreviations:
            self.long_forms[abbreviation.short].append(abbreviation.long)
        for lemma in document.written.keys() - self._written.keys():
            self._written[lemma] = document.written[lemma]
        rows = ints(map(self._rows.__getitem__, document.keys))
        if len(self._rows) > len(self._counts):
            self._counts = np.pad(self._counts, ((0, len(self._rows)), (0, 0)))
        occurrences = (
            document.key,
            document.key[document.is_whole],
            document.key[document.is_capitalised],
        )
        uses = [np.bincount(key, minlength=len(rows)) for key in occurrences]
        self._counts[rows] += np.column_stack([*uses, np.ones_like(rows)])

    def __iter__(self) -> Iterator[Candidates]:
        self._spool.seek(0)
        return (unpack(self._spool.read(size), Candidates) for size in self._sizes.values())

    def counts(self) -> Counts:
        """The most used candidates. The rarer ones of a large corpus stand no chance."""
        keys = list(self._rows)
        rows = np.argsort(-self._counts[: len(keys), 0], kind="stable")[:_MOST_CANDIDATES]
        return Counts([keys[row] for row in rows.tolist()], *self._counts[rows].T)

    def general_frequency(self, lemma: str) -> float:
        """A lemma is a key and need not be a word, so a form that was written is looked up too."""
        return max(map(self.language.general_frequency, (lemma, self._written.get(lemma, lemma))))

    def close(self) -> None:
        self._spool.close()
