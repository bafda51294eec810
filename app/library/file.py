"""What concerns the library as a file on this machine: making it, and the ontology it records."""

from contextlib import closing

from msgspec.structs import replace

from ...agents.retrieval.store.database import Database
from ...agents.retrieval.store.ontology_choice import (
    OntologyChoice,
    read_choice,
    record_choice,
    record_first_choice,
)
from ...errors import LibraryError
from ...knowledge.ontologies import DEFAULT, NONE, locate
from ...log import log
from ..settings import Settings


def with_library_ontology(settings: Settings) -> Settings:
    """The settings with the ontology that their library records, unless they name one."""
    if settings.ontology:
        return settings
    try:
        with closing(Database(settings.library_path)) as database, database.reading() as connection:
            choice = read_choice(connection)
    except LibraryError as error:
        if error.code == "no-library":
            return settings
        raise
    paths = [locate(spec)[1] for spec in choice.ontology if spec != NONE]
    if missing := next((path for path in paths if not path.exists()), None):
        log.warning(f"The library's ontology {missing} has gone. Say where it is with --ontology.")
        return replace(settings, ontology=(NONE,))
    return replace(settings, ontology=choice.ontology, exclude=settings.exclude or choice.exclude)


def create_library(settings: Settings) -> None:
    """Make the library if it is not there."""
    with (
        closing(Database(settings.library_path)) as database,
        database.writing(create=True) as connection,
    ):
        record_first_choice(connection, ontology_choice(settings))


def record_ontology(settings: Settings) -> None:
    with closing(Database(settings.library_path)) as database, database.writing() as connection:
        record_choice(connection, ontology_choice(settings))


def ontology_choice(settings: Settings) -> OntologyChoice:
    """The settings' ontologies, named so that they are found from any folder."""
    return OntologyChoice(tuple(map(_absolute, settings.ontology)), settings.exclude)


def _absolute(spec: str) -> str:
    if spec in (DEFAULT, NONE):
        return spec
    name, path = locate(spec)
    return f"{name}={path.resolve()}"
