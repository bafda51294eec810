"""What ranking needs to know of the library as a whole."""

import sqlite3

import numpy as np

from ....text.columns import Floats, Ints
from ....text.languages import Language, get_language
from ..store.indexing import PROFILE
from .profiles import load_profiles, look_up

_SAMPLE = 2000
_SAMPLED_ENTRIES = 400_000
_MOST_LANGUAGES = 6


class Statistics:
    """Sizes are exact. Frequencies come from a sample, chosen by the documents' keys.

    Counting every term as it is stored would cost more than the rest of storing together.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.revision = revision_of(connection)
        by_language = connection.execute(
            "SELECT language, count(*) FROM documents GROUP BY 1 ORDER BY 2 DESC, 1"
        ).fetchall()
        self.documents: int = sum(count for _, count in by_language)
        self.languages: list[Language] = [
            get_language(code) for code, _ in by_language[:_MOST_LANGUAGES]
        ]
        words, _ = load_profiles(connection, _sample(connection))
        self._sampled = len(words)
        self._keys, self._frequencies = np.unique(words.key, return_counts=True)
        self.mean_length = max(float(words.count.sum()) / max(len(words), 1), 1.0)

    def sampled_idf(self, keys: Ints) -> Floats:
        places, found = look_up(self._keys, keys)
        frequencies = np.zeros(len(keys))
        frequencies[found] = self._frequencies[places[found]]
        return idf(frequencies, self._sampled)


def idf(frequencies: Floats | Ints, documents: int) -> Floats:
    return np.log1p((documents - frequencies + 0.5) / (frequencies + 0.5))


def revision_of(connection: sqlite3.Connection) -> int:
    """It grows with every change to the documents."""
    return connection.execute("SELECT revision FROM state").fetchone()[0]


def _sample(connection: sqlite3.Connection) -> list[int]:
    rows = connection.execute(
        "SELECT number, length(words) FROM documents JOIN profiles ON document = number"
        " ORDER BY key LIMIT ?",
        [_SAMPLE],
    )
    numbers, size = [], 0
    for number, length in rows:
        numbers.append(number)
        size += length // PROFILE.itemsize
        if size > _SAMPLED_ENTRIES:
            break
    rows.close()
    return numbers
