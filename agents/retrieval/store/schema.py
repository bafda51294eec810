"""The library's format, and the steps that bring an older library up to it."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from ....errors import LibraryError

APPLICATION_ID = int.from_bytes(b"TxMi")

_FIRST_TABLES = (
    """CREATE TABLE documents (
        number INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        id TEXT NOT NULL,
        source TEXT NOT NULL,
        language TEXT NOT NULL,
        year INTEGER,
        tagged_with TEXT NOT NULL
    )""",
    "CREATE INDEX documents_by_id ON documents (id)",
    "CREATE INDEX documents_by_language ON documents (language, tagged_with)",
    """CREATE TABLE origins (
        origin TEXT PRIMARY KEY,
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        source TEXT NOT NULL,
        submitted REAL NOT NULL
    ) WITHOUT ROWID""",
    "CREATE INDEX origins_by_document ON origins (document)",
    """CREATE TABLE records (
        document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
        card BLOB NOT NULL,
        record BLOB NOT NULL
    )""",
    """CREATE TABLE profiles (
        document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
        length REAL NOT NULL,
        profile BLOB NOT NULL
    )""",
    """CREATE VIRTUAL TABLE postings USING fts5 (
        title, summary, text, concepts, content = '', tokenize = 'ascii'
    )""",
    "CREATE TABLE state (revision INTEGER NOT NULL, ontology TEXT NOT NULL)",
    "INSERT INTO state VALUES (0, '{}')",
)


def _create_tables(connection: sqlite3.Connection) -> None:
    for statement in _FIRST_TABLES:
        connection.execute(statement)


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_create_tables]
"""Step n turns format n into format n + 1; an empty file is format 0. Add steps, never edit one."""


def format_of(connection: sqlite3.Connection, path: Path) -> int:
    """The file's format. It only reads, so a file that it refuses stays as it was."""
    owner, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if owner != APPLICATION_ID and (owner or version or tables):
        raise not_a_library(path)
    if version > len(MIGRATIONS):
        raise LibraryError(
            f"The library {path} has format {version}, from a newer Texminer; this one reads up to"
            f" {len(MIGRATIONS)}. Upgrade Texminer.",
            "newer-library",
        )
    return version


def migrate(connection: sqlite3.Connection, path: Path) -> None:
    """Run the steps that are due, inside the caller's transaction."""
    for step in MIGRATIONS[format_of(connection, path) :]:
        step(connection)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def not_a_library(path: Path) -> LibraryError:
    return LibraryError(f"{path} is not a Texminer library. Check --library.", "not-a-library")
