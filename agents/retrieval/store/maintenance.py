"""Checking and copying a library. These name files, so they run only on the library's own host."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from ....errors import LibraryError, UsageError
from .database import Database, explaining
from .records import Card, Record, key_of

_MUST_HAVE = {
    "origin": "SELECT document FROM origins",
    "text": "SELECT document FROM records",
    "profile": "SELECT document FROM profiles",
    "entry in the index": "SELECT rowid FROM postings",
}


def find_faults(database: Database) -> list[str]:
    """A line for each thing that is wrong; none if the library is sound."""
    faults: list[str] = []
    try:
        with database.reading() as connection:
            for fault in _faults(connection):
                faults.append(fault)  # noqa: PERF402 (those found before an error are kept)
        with database.writing() as connection:  # FTS5 takes its commands as inserts
            connection.execute("INSERT INTO postings (postings) VALUES ('integrity-check')")
    except LibraryError as error:
        if error.code != "damaged-library":
            raise
        faults.append("SQLite finds the file malformed.")
    return faults


def back_up(database: Database, target: Path) -> None:
    """Copy one state of the library while others use it. The copy appears whole or not at all."""
    if target.exists():
        raise UsageError(f"{target} already exists. Give the backup a new name.")
    with (
        database.reading() as connection,
        explaining(target),
        tempfile.TemporaryDirectory(dir=target.parent) as drafts,
    ):
        draft = Path(drafts, target.name)
        with closing(sqlite3.connect(draft)) as copy:
            connection.backup(copy)
        draft.replace(target)


def _faults(connection: sqlite3.Connection) -> Iterator[str]:
    yield from (line for (line,) in connection.execute("PRAGMA integrity_check") if line != "ok")
    for part, owners in _MUST_HAVE.items():
        lacking = f"SELECT key, source FROM documents WHERE number NOT IN ({owners})"
        for key, source in connection.execute(lacking):
            yield f"{key} ({source}) has no {part}."
        if connection.execute(f"{owners} EXCEPT SELECT number FROM documents").fetchone():
            yield f"Some {part} belongs to no document."
    records = "SELECT key, source, card, record FROM documents JOIN records ON document = number"
    for key, source, card, record in connection.execute(records):
        if not _is_whole(card, record, key):
            yield f"{key} ({source}) cannot be read."


def _is_whole(card: bytes, record: bytes, key: str) -> bool:
    try:
        Card.read(card)
        document = Record.expand(record).document
    except LibraryError:
        return False
    return key_of(document.id, document.digest) == key
