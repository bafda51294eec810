"""Putting documents into the library and taking them out.

An origin is a path, a collection's record or an explicit id. Each origin points to the latest
document submitted from it, and a document stays while any origin points to it.
"""

import sqlite3
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from ....bus.messages import Summarized
from ....bus.options import Options
from ....bus.queries import About, Entry, Receipt, Submission
from ....knowledge.ontologies import Ontologies
from ....text.columns import pack
from . import catalogue
from .indexing import Indexed, index_document, indexed_text
from .records import Card, Record, key_of


class Accession(NamedTuple):
    """A document made ready to store, before the library is locked."""

    submission: Submission
    title: str
    language: str
    year: int | None
    tagged_with: str
    card: bytes
    record: bytes
    indexed: Indexed

    @classmethod
    def of(cls, message: Summarized, ontologies: Ontologies) -> "Accession":
        document, job = message.document, message.job
        indexed = index_document(document, message.summary, ontologies.of(document))
        record = Record(
            document=document,
            summary=replace(message.summary, source_text=None),
            postings=indexed.postings._replace(text=""),
        )
        authors = document.metadata.authors
        card = Card(document.title, authors, document.subjects(), _lasting(job.options))
        return cls(
            Submission(
                id=document.id,
                digest=document.digest,
                source=document.source,
                origin=job.origin,
                submitted=job.submitted,
                options=job.options,
            ),
            document.title,
            document.language,
            document.metadata.year,
            ontologies.fingerprint,
            pack(card),
            record.compress(),
            indexed,
        )


def add(connection: sqlite3.Connection, accession: Accession) -> Receipt:
    submission = accession.submission
    if receipt := renew(connection, submission):
        return receipt
    if (number := _number_of(connection, submission)) is not None:
        earlier = _point(connection, submission, number)
        receipt = rewrite(connection, accession)
        return replace(receipt, outcome="replaced", replaces=earlier) if earlier else receipt
    if _is_superseded(connection, submission):
        return _receipt(submission, accession.title, outcome="superseded")
    earlier = _point(connection, submission, _insert(connection, accession))
    outcome = "added" if earlier is None else "replaced"
    return _receipt(submission, accession.title, outcome=outcome, replaces=earlier)


def renew(connection: sqlite3.Connection, submission: Submission) -> Receipt | None:
    """Record a submission if the library already holds its content, made as it asks."""
    number = _number_of(connection, submission)
    if number is None:
        return None
    card = catalogue.card(connection, number)
    receipt = partial(_receipt, submission, card.title)
    if _is_superseded(connection, submission, number):
        return receipt(outcome="superseded")
    if card.options != _lasting(submission.options) and _is_latest(connection, submission, number):
        return None
    earlier = _point(connection, submission, number)
    return receipt(outcome="unchanged" if earlier is None else "replaced", replaces=earlier)


def rewrite(connection: sqlite3.Connection, accession: Accession) -> Receipt:
    """Keep a stored document's new tags and summary, unless it has gone in the meantime."""
    number = _number_of(connection, accession.submission)
    if number is None:
        return _receipt(accession.submission, accession.title, outcome="superseded")
    _unindex(connection, number)
    connection.execute(
        "UPDATE documents SET language = ?, year = ?, tagged_with = ? WHERE number = ?",
        [accession.language, accession.year, accession.tagged_with, number],
    )
    _write_content(connection, number, accession)
    return _receipt(accession.submission, accession.title, outcome="reindexed")


def remove(connection: sqlite3.Connection, about: About) -> Entry:
    number = catalogue.find(connection, about)
    entry = catalogue.entry(connection, number)
    if about.id in (entry.id, entry.key):
        _delete(connection, number)
    else:
        query = "DELETE FROM origins WHERE document = ? AND source IN (?, ?)"
        connection.execute(query, [number, about.id, catalogue.as_source(about.id)])
        _release(connection, number)
    return replace(entry, sources=catalogue.sources_of(connection, number))


def _delete(connection: sqlite3.Connection, number: int) -> None:
    _unindex(connection, number)
    connection.execute("DELETE FROM documents WHERE number = ?", [number])


def _lasting(options: Options) -> Options:
    """Without those that leave no mark on what is stored."""
    return replace(options, domain_only=False, include_text=False)


def _origin(submission: Submission) -> str:
    """With no origin, the id serves: it is the caller's, or else a hash of the content."""
    return f"origin {submission.origin}" if submission.origin else f"id {submission.id}"


def _receipt(submission: Submission, title: str, **result: Any) -> Receipt:
    return Receipt(id=submission.id, source=submission.source, title=title, **result)


def _number_of(connection: sqlite3.Connection, submission: Submission) -> int | None:
    key = key_of(submission.id, submission.digest)
    row = connection.execute("SELECT number FROM documents WHERE key = ?", [key]).fetchone()
    return row[0] if row else None


def _is_superseded(
    connection: sqlite3.Connection, submission: Submission, number: int | None = None
) -> bool:
    """Whether its origin points to another document, which was submitted later."""
    later = connection.execute(
        "SELECT 1 FROM origins WHERE origin = ? AND submitted > ? AND document IS NOT ?",
        [_origin(submission), submission.submitted, number],
    )
    return later.fetchone() is not None


def _is_latest(connection: sqlite3.Connection, submission: Submission, number: int) -> bool:
    query = "SELECT 1 FROM origins WHERE document = ? AND submitted > ?"
    return connection.execute(query, [number, submission.submitted]).fetchone() is None


def _point(connection: sqlite3.Connection, submission: Submission, number: int) -> str | None:
    """Point an origin to a document. Gives the id of another that it pointed to until now."""
    earlier = connection.execute(
        "SELECT number, id FROM origins JOIN documents ON number = document"
        " WHERE origin = ? AND number != ?",
        [_origin(submission), number],
    ).fetchone()
    if submission.origin:  # a new path is the likeliest to exist: the file may have been moved
        connection.execute(
            "UPDATE documents SET source = ? WHERE number = ? AND NOT EXISTS"
            " (SELECT 1 FROM origins WHERE origin = ? AND document = number)",
            [submission.source, number, _origin(submission)],
        )
    connection.execute(
        "INSERT INTO origins VALUES (?, ?, ?, ?) ON CONFLICT (origin) DO UPDATE SET"
        " source = iif(document = excluded.document, source, excluded.source),"
        " document = excluded.document, submitted = max(submitted, excluded.submitted)",
        [_origin(submission), number, submission.source, submission.submitted],
    )
    if earlier is None:
        return None
    _release(connection, earlier[0])
    return earlier[1]


def _release(connection: sqlite3.Connection, number: int) -> None:
    """A document that has lost an origin takes the source of another, or goes."""
    other = connection.execute(
        "SELECT source FROM origins WHERE document = ? ORDER BY submitted DESC LIMIT 1", [number]
    ).fetchone()
    if other:
        connection.execute("UPDATE documents SET source = ? WHERE number = ?", [other[0], number])
    else:
        _delete(connection, number)


def _insert(connection: sqlite3.Connection, accession: Accession) -> int:
    submission = accession.submission
    key = key_of(submission.id, submission.digest)
    described = accession.language, accession.year, accession.tagged_with
    number = connection.execute(
        "INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        [key, submission.id, submission.source, *described],
    ).lastrowid
    assert number is not None
    _write_content(connection, number, accession)
    return number


def _write_content(connection: sqlite3.Connection, number: int, accession: Accession) -> None:
    postings, length, profile = accession.indexed
    connection.execute(
        "REPLACE INTO records VALUES (?, ?, ?)", [number, accession.card, accession.record]
    )
    connection.execute("REPLACE INTO profiles VALUES (?, ?, ?)", [number, length, profile])
    connection.execute("UPDATE state SET revision = revision + 1")
    connection.execute(
        "INSERT INTO postings (rowid, title, summary, text, concepts) VALUES (?, ?, ?, ?, ?)",
        [number, *postings],
    )


def _unindex(connection: sqlite3.Connection, number: int) -> None:
    record = catalogue.record(connection, number)
    connection.execute("UPDATE state SET revision = revision + 1")
    connection.execute(
        "INSERT INTO postings (postings, rowid, title, summary, text, concepts)"
        " VALUES ('delete', ?, ?, ?, ?, ?)",
        [number, *record.postings._replace(text=indexed_text(record.document))],
    )
