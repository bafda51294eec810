"""The part of the library that a query is kept to, and the FTS5 queries that run inside it."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ....bus.queries import Filtered
from ....knowledge.naming import concepts_called, unknown_concept
from ....knowledge.ontologies import Ontologies
from ....text.languages import Language
from ....text.tokens import tokenize
from ..store.indexing import concept_token, unaccented
from .syntax import Typed

_LONGEST_PHRASE = 64
_FILTERS = {
    "language": "language = :language",
    "since": "year >= :since",
    "until": "year <= :until",
    "not_tagged_with": "tagged_with != :not_tagged_with",
}


class Scope(NamedTuple):
    required: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    """Both hold FTS5 expressions."""
    language: str | None = None
    since: int | None = None
    until: int | None = None
    not_tagged_with: str | None = None

    @classmethod
    def of(cls, filters: Filtered, ontologies: Ontologies) -> "Scope":
        earliest = (year for year in (filters.year, filters.since) if year is not None)
        latest = (year for year in (filters.year, filters.until) if year is not None)
        return cls(
            required=tuple(map(any_of, named_concepts(filters, ontologies))),
            language=filters.language,
            since=max(earliest, default=None),
            until=min(latest, default=None),
        )

    def narrowed(self, typed: Typed, languages: Sequence[Language]) -> "Scope":
        """With a query's phrases and exclusions."""
        required = filter(None, (_phrase(text, languages) for text in typed.phrases))
        excluded = filter(None, (_phrase(text, languages) for text in typed.excluded))
        return self._replace(required=(*self.required, *required), excluded=tuple(excluded))

    def requiring(self, tokens: Iterable[str]) -> "Scope":
        """The documents that also have one of these tokens."""
        return self._replace(required=(any_of(tokens), *self.required))

    def mentioning(self, text: str, languages: Sequence[Language], concepts: list[str]) -> "Scope":
        """The documents that also have this phrase, or one of these concepts."""
        ways = filter(None, [_phrase(text, languages), *map(_quoted, concepts)])
        return self._replace(required=(f"({' OR '.join(ways) or _quoted('')})", *self.required))

    def select(
        self, connection: sqlite3.Connection, columns: str, rest: str = "", **values: object
    ) -> sqlite3.Cursor:
        """Query the documents in scope. `columns` and `rest` are SQL, never a user's text."""
        tables, conditions = "documents", ["true"]
        if self.required:
            tables = "postings CROSS JOIN documents ON number = postings.rowid"
            conditions = ["postings MATCH :match"]
        elif self.excluded:
            conditions = ["number NOT IN (SELECT rowid FROM postings WHERE postings MATCH :match)"]
        query = f"SELECT {columns} FROM {tables} WHERE {' AND '.join(conditions + self._filters())}"
        return connection.execute(f"{query} {rest}", self._values() | values)

    def best(self, connection: sqlite3.Connection, limit: int) -> list[int]:
        """The documents that FTS5's own BM25 puts first. Something must be required."""
        order = "ORDER BY bm25(postings), postings.rowid LIMIT :limit"
        if self._filters():
            rows = self.select(connection, "number", order, limit=limit)
        else:
            query = f"SELECT rowid FROM postings WHERE postings MATCH :match {order}"
            rows = connection.execute(query, self._values() | {"limit": limit})
        return [number for (number,) in rows]

    def _filters(self) -> list[str]:
        return [test for name, test in _FILTERS.items() if getattr(self, name) is not None]

    def _values(self) -> dict[str, Any]:
        required, excluded = " AND ".join(self.required), " OR ".join(self.excluded)
        match = f"({required}) NOT ({excluded})" if required and excluded else required or excluded
        return self._asdict() | {"match": match}


def frequency(connection: sqlite3.Connection, token: str) -> int:
    """The number of documents that have a token."""
    query = "SELECT count(*) FROM postings WHERE postings MATCH ?"
    return connection.execute(query, [_quoted(token)]).fetchone()[0]


def close_together(
    connection: sqlite3.Connection, one: str, other: str, among: Sequence[int]
) -> set[int]:
    """Those of some documents that have two tokens with at most two words between them."""
    # The plus sign makes SQLite run the match once, and not once for each document.
    marks = ", ".join("?" * len(among))
    query = f"SELECT rowid FROM postings WHERE postings MATCH ? AND +rowid IN ({marks})"
    rows = connection.execute(query, [f"text: NEAR({_quoted(one)} {_quoted(other)}, 2)", *among])
    return {number for (number,) in rows}


def any_of(tokens: Iterable[str]) -> str:
    return f"({' OR '.join(map(_quoted, tokens))})"


def named_concepts(filters: Filtered, ontologies: Ontologies) -> list[list[str]]:
    """For each concept in the filters, the tokens of those that have its label."""
    names = [filters.concept] if isinstance(filters.concept, str) else filters.concept
    return [_concept_tokens(name, ontologies) for name in names]


def _concept_tokens(name: str, ontologies: Ontologies) -> list[str]:
    iris = [each.iri(concept) for each in ontologies for concept in concepts_called(name, each)]
    if iris or (":" in name and " " not in name):  # an IRI may be from an earlier ontology
        return list(map(concept_token, iris or [name]))
    raise unknown_concept(name, ontologies, "en")


def _phrase(text: str, languages: Sequence[Language]) -> str:
    """An expression for these words in a row, stemmed as each language would stem them."""
    tokenized = (tokenize(text, language) for language in languages)
    spelt = (" ".join(t.terms[term] for term in t.term[:_LONGEST_PHRASE]) for t in tokenized)
    phrases = dict.fromkeys(unaccented(filter(None, spelt)))
    return f"({{title text}}: {any_of(phrases)})" if phrases else ""


def _quoted(token: str) -> str:
    """As a string, so that nothing in it is read as FTS5's syntax."""
    return '"' + token.replace('"', '""').replace("\0", " ") + '"'
