"""What ranking needs to know of the library as a whole."""

import sqlite3

from ....text.languages import get_language
from ..store.indexing import PROFILE
from .profiles import LEADING, Profiles
from .space import Space

SAMPLE = 2000
_MOST_LANGUAGES = 6


class Statistics:
    """Of one revision of the library.

    The sample is the documents with the lowest keys, so it does not depend on the order of adding,
    and seldom changes in a large library. Nothing has to be counted or refitted while storing.
    """

    def __init__(self, connection: sqlite3.Connection, earlier: "Statistics | None") -> None:
        self.revision = revision_of(connection)
        by_language = documents_by_language(connection)
        self.documents = sum(by_language.values())
        self.languages = [get_language(code) for code in list(by_language)[:_MOST_LANGUAGES]]
        self._sample = connection.execute(
            "SELECT length, coalesce(substr(profile, 1, ?), x'') FROM documents"
            " CROSS JOIN profiles ON document = number ORDER BY key LIMIT ?",
            [LEADING * PROFILE.itemsize, SAMPLE],
        ).fetchall()
        lengths = [length for length, _ in self._sample]
        self.mean_length = max(sum(lengths), 1) / max(len(lengths), 1)
        if earlier and earlier._sample == self._sample:
            self.space: Space = earlier.space
        else:
            self.space = Space(Profiles(self._sample))


def documents_by_language(connection: sqlite3.Connection) -> dict[str, int]:
    """Most first."""
    query = "SELECT language, count(*) FROM documents GROUP BY 1 ORDER BY 2 DESC, 1"
    return dict(connection.execute(query))


def revision_of(connection: sqlite3.Connection) -> int:
    """It grows with every change to the documents."""
    return connection.execute("SELECT revision FROM state").fetchone()[0]
