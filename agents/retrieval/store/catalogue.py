"""Looking documents up."""

import sqlite3
from collections.abc import Sequence
from pathlib import PurePath

from msgspec.structs import replace

from ....bus.queries import About, Entry, Stored
from ....errors import UsageError
from ....text.tags import Tags
from .records import Card, Record

_NAMED_CHOICES = 5
_FROM_SOURCE = "EXISTS (SELECT 1 FROM origins o WHERE document = number AND o.source = :source)"
_NAMES = {
    "key": "key = :name",
    "id": "id = :name",
    "source": "number IN (SELECT document FROM origins WHERE source IN (:name, :path))",
}


def find(connection: sqlite3.Connection, about: About) -> int:
    """The number of the one document that has this key, else this id, else this source."""
    values = {"name": about.id, "path": as_source(about.id), "source": about.source}
    for name, test in _NAMES.items():
        rows = connection.execute(
            f"SELECT number, key, source FROM documents WHERE {test}"
            f" AND (:source IS NULL OR source = :source OR {_FROM_SOURCE})"
            f" ORDER BY number LIMIT {_NAMED_CHOICES}",
            values,
        ).fetchall()
        if len(rows) == 1:
            return rows[0][0]
        if rows:
            choices = ", ".join(f"{key} ({source})" for _, key, source in rows)
            raise UsageError(
                f"Several documents have the {name} {about.id!r}. Give a key, such as {choices}.",
                "ambiguous-id",
            )
    near = ", ".join(_names_like(connection, about.id))
    fix = f"Did you mean: {near}?" if near else "See `texminer list`."
    raise UsageError(f"The library has no document {about.id!r}. {fix}", "not-found")


def _names_like(connection: sqlite3.Connection, name: str) -> list[str]:
    """The sources that hold a name, and the ids that start with it."""
    rows = connection.execute(
        "SELECT source FROM origins WHERE instr(lower(source), lower(:name))"
        f" UNION SELECT id FROM documents WHERE instr(id, :name) = 1 LIMIT {_NAMED_CHOICES}",
        {"name": name},
    )
    return [found for (found,) in rows if found and found != name]


def as_source(name: str) -> str:
    """What `add` records for a path that is typed this way: `./a.pdf` gives `a.pdf`."""
    return str(PurePath(name))


def entries(connection: sqlite3.Connection, numbers: Sequence[int]) -> list[Entry]:
    return [entry(connection, number) for number in numbers]


def entry(connection: sqlite3.Connection, number: int) -> Entry:
    id, key, source, language, year, data = connection.execute(
        "SELECT id, key, source, language, year, card"
        " FROM documents JOIN records ON document = number WHERE number = ?",
        [number],
    ).fetchone()
    described = Card.read(data)
    return Entry(
        id=id,
        key=key,
        source=source,
        sources=sources_of(connection, number),
        language=language,
        year=year,
        title=described.title,
        authors=described.authors,
        concepts=described.concepts,
    )


def card(connection: sqlite3.Connection, number: int) -> Card:
    query = "SELECT card FROM records WHERE document = ?"
    return Card.read(connection.execute(query, [number]).fetchone()[0])


def sources_of(connection: sqlite3.Connection, number: int) -> tuple[str, ...]:
    query = "SELECT DISTINCT source FROM origins WHERE document = ? ORDER BY source"
    return tuple(source for (source,) in connection.execute(query, [number]))


def record(connection: sqlite3.Connection, number: int) -> Record:
    source, data = connection.execute(
        "SELECT source, record FROM documents JOIN records ON document = number WHERE number = ?",
        [number],
    ).fetchone()
    kept = Record.expand(data)
    document, summary = replace(kept.document, source=source), replace(kept.summary, source=source)
    return replace(kept, document=document, summary=summary)


def stored(connection: sqlite3.Connection, number: int) -> Stored:
    kept = record(connection, number)
    document = kept.document
    return Stored(
        id=document.id,
        key=entry(connection, number).key,
        source=document.source,
        title=document.title,
        text=document.text,
        summary=kept.summary,
        tags=Tags.of(document),
    )
