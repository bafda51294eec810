"""The ontologies that a library was built with, which later commands use unless told otherwise."""

import sqlite3

from msgspec import Struct

from ....text.columns import from_json, to_json


class OntologyChoice(Struct, frozen=True, omit_defaults=True):
    ontology: tuple[str, ...] = ()
    """Each is `coastal`, `none` or `NAME=PATH`, with an absolute path."""
    exclude: tuple[str, ...] = ()


def read_choice(connection: sqlite3.Connection) -> OntologyChoice:
    return from_json(connection.execute("SELECT ontology FROM state").fetchone()[0], OntologyChoice)


def record_choice(connection: sqlite3.Connection, choice: OntologyChoice) -> None:
    connection.execute("UPDATE state SET ontology = ?", [to_json(choice).decode()])


def record_first_choice(connection: sqlite3.Connection, choice: OntologyChoice) -> None:
    """An empty library takes the choice of whoever fills it."""
    if not connection.execute("SELECT 1 FROM documents LIMIT 1").fetchone():
        record_choice(connection, choice)
