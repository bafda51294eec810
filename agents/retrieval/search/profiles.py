"""The profiles of some documents, as arrays."""

import sqlite3
from collections.abc import Sequence

import numpy as np

from ....text.columns import Flags, Floats, Ints
from ..store.indexing import PROFILE

LEADING = 160
"""The first entries of a profile, which tell what its document is about."""


class Profiles:
    """Entry i says that document `row[i]` has the term or concept `key[i]`, `count[i]` times."""

    def __init__(self, rows: Sequence[tuple[float, bytes]]) -> None:
        self.lengths: Floats = np.array([length for length, _ in rows])
        sizes = np.array([len(stored) for _, stored in rows], int) // PROFILE.itemsize
        entries = np.frombuffer(b"".join(stored for _, stored in rows), PROFILE)
        self.row: Ints = np.repeat(np.arange(len(rows)), sizes)
        self.key: Ints = entries["key"].copy()
        self.count: Floats = entries["count"]
        self.is_leading: Flags = np.arange(len(entries)) < np.repeat(
            sizes.cumsum() - sizes + LEADING, sizes
        )

    @classmethod
    def load(cls, connection: sqlite3.Connection, numbers: Sequence[int]) -> "Profiles":
        query = "SELECT length, profile FROM profiles WHERE document = ?"
        return cls([connection.execute(query, [number]).fetchone() for number in numbers])

    def __len__(self) -> int:
        return len(self.lengths)

    def counts_of(self, keys: Ints) -> Floats:
        """A row for each document and a column for each key."""
        distinct, column = np.unique(keys, return_inverse=True)
        counts = np.zeros((len(self), len(distinct)))
        # A table of the keys' low bits rules out nearly every entry, much faster than a search.
        possible = np.zeros(2**16, bool)
        possible[distinct.astype(np.uint16)] = True
        entries = np.flatnonzero(possible[self.key.astype(np.uint16)])
        places, found = look_up(distinct, self.key[entries])
        counts[self.row[entries[found]], places[found]] = self.count[entries[found]]
        return counts[:, column]


def look_up(ordered: Ints, keys: Ints) -> tuple[Ints, Flags]:
    """The place of each key in an ordered array, and whether it is there."""
    places = np.searchsorted(ordered, keys)
    found = places < len(ordered)
    found[found] = ordered[places[found]] == keys[found]
    return places, found
