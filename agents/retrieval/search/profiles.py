"""The profiles of some documents, as arrays."""

import sqlite3
from collections.abc import Sequence

import numpy as np

from ....text.columns import Floats, Ints
from ..store.indexing import PROFILE


class Profiles:
    """Entry i says that document `row[i]` has `key[i]`, `count[i]` times."""

    def __init__(self, stored: Sequence[bytes]) -> None:
        entries = np.frombuffer(b"".join(stored), PROFILE)
        self.sizes = np.fromiter(map(len, stored), int, len(stored)) // PROFILE.itemsize
        self.row: Ints = np.repeat(np.arange(len(stored)), self.sizes)
        self.key: Ints = entries["key"].copy()
        self.count: Floats = entries["count"].astype(np.float32)

    def __len__(self) -> int:
        return len(self.sizes)

    def lengths(self) -> Floats:
        return np.bincount(self.row, self.count, len(self))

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

    def leading(self, most: int) -> Ints:
        """The entries of each document's most frequent keys."""
        starts = np.cumsum(self.sizes) - self.sizes
        return np.flatnonzero(np.arange(len(self.row)) - starts[self.row] < most)


def load_profiles(
    connection: sqlite3.Connection, numbers: Sequence[int]
) -> tuple[Profiles, Profiles]:
    """The profiles of words and of concepts, with the documents in the order given."""
    query = "SELECT words, concepts FROM profiles WHERE document = ?"
    rows = [connection.execute(query, [number]).fetchone() for number in numbers]
    return Profiles([row[0] for row in rows]), Profiles([row[1] for row in rows])


def look_up(ordered: Ints, keys: Ints) -> tuple[Ints, np.ndarray]:
    """Each key's place in an ordered array, and whether it is there."""
    if not len(ordered):
        return np.zeros(len(keys), int), np.zeros(len(keys), bool)
    places = np.minimum(np.searchsorted(ordered, keys), len(ordered) - 1)
    return places, ordered[places] == keys
