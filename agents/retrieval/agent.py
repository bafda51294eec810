"""The retrieval agent: store finished documents, and answer what the library is asked."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from ...bus import queries
from ...bus.messages import Job, Message, Reply, Retag, Summarized
from ...bus.queries import AnyQuery, LibraryStatus, Receipt
from ...knowledge.expansion import expand
from ...knowledge.ontologies import NONE, Ontologies
from ...knowledge.question import read_question
from ...log import log
from ...text.languages import get_language
from ...text.meanings import Meanings
from ...text.summary import Expansion
from ...text.tokens import tokenize
from .passages import passages_for_question, passages_for_term, passages_of_documents
from .search.facets import count_facets
from .search.scope import Scope
from .search.searcher import Searcher
from .search.similar import find_similar
from .search.statistics import Statistics, documents_by_language, revision_of
from .store import accession, catalogue
from .store.accession import Accession
from .store.database import Database
from .store.ontology_choice import OntologyChoice, record_first_choice
from .store.schema import MIGRATIONS

_FROM_LIBRARY = "library"
"""The origin of a stored document on its way through the agents again."""


class RetrievalAgent:
    def __init__(
        self, path: Path, ontologies: Ontologies, choice: OntologyChoice, lock_wait: float
    ) -> None:
        """`choice` is how the ontologies were named, which a new library records.

        `lock_wait` is the seconds to wait for another writer.
        """
        self._database = Database(path, lock_wait)
        self._ontologies = ontologies
        self._choice = choice
        self._statistics: Statistics | None = None

    def handle(self, message: Summarized | AnyQuery) -> Iterator[Message]:
        match message:
            case Summarized():
                receipt = self._store(message)
                if message.job.goal == "receipt":
                    yield Reply(receipt)
            case queries.Renew():
                yield Reply(self._renew(message))
            case queries.Expand():
                yield Reply(self._expand(message))
            case queries.Remove():
                yield Reply(self._remove(message))
            case _:
                with self._database.reading() as connection:
                    answer = self._answer(connection, message)
                yield answer

    def close(self) -> None:
        self._database.close()

    def _store(self, message: Summarized) -> Receipt:
        ready = Accession.of(message, self._ontologies)
        with self._database.writing(create=True) as connection:
            if message.job.origin == _FROM_LIBRARY:
                return accession.rewrite(connection, ready)
            record_first_choice(connection, self._choice)
            receipt = accession.add(connection, ready)
        log.info("stored", outcome=receipt.outcome, replaces=receipt.replaces)
        return receipt

    def _renew(self, query: queries.Renew) -> list[Receipt | None]:
        with self._database.writing(create=True) as connection:
            return [accession.renew(connection, each) for each in query.submissions]

    def _remove(self, query: queries.Remove) -> queries.Entry:
        with self._database.writing() as connection:
            return accession.remove(connection, query)

    def _expand(self, query: queries.Expand) -> list[Expansion]:
        languages = [get_language(code) for code in query.languages]
        return list(expand(read_question(query.query, self._ontologies, languages), languages))

    def _answer(self, connection: sqlite3.Connection, query: queries.Query) -> Message:
        match query:
            case queries.List():
                return Reply(self._list(connection, query))
            case queries.Show():
                return Reply(catalogue.stored(connection, catalogue.find(connection, query)))
            case queries.Status():
                return Reply(self._status(connection))
            case queries.Reindex():
                return self._retag(connection, query)
            case _:
                return self._search(self._searcher(connection), query)

    def _search(self, searcher: Searcher, query: queries.Query) -> Message:
        match query:
            case queries.Search():
                return Reply(searcher.search(query))
            case queries.Facets():
                return Reply(count_facets(searcher, query))
            case queries.Similar():
                return Reply(find_similar(searcher, query))
            case queries.Ask():
                return passages_for_question(searcher, query)
            case queries.Describe():
                return passages_for_term(searcher, query)
            case queries.Summarize():
                return passages_of_documents(searcher, query)
        raise NotImplementedError(type(query).__name__)

    def _searcher(self, connection: sqlite3.Connection) -> Searcher:
        statistics = self._statistics
        if statistics is None or statistics.revision != revision_of(connection):
            statistics = self._statistics = Statistics(connection, statistics)
        return Searcher(connection, statistics, self._ontologies)

    def _list(self, connection: sqlite3.Connection, query: queries.List) -> list[queries.Entry]:
        page = "ORDER BY number LIMIT :limit OFFSET :offset"
        scope = Scope.of(query, self._ontologies)
        if query.stale:
            scope = scope._replace(not_tagged_with=self._ontologies.fingerprint)
        rows = scope.select(connection, "number", page, limit=query.limit, offset=query.offset)
        return catalogue.entries(connection, [number for (number,) in rows])

    def _status(self, connection: sqlite3.Connection) -> LibraryStatus:
        documents, stale = connection.execute(
            "SELECT count(*), total(tagged_with != ?) FROM documents",
            [self._ontologies.fingerprint],
        ).fetchone()
        names = tuple(ontology.name for ontology in self._ontologies)
        return LibraryStatus(
            format=len(MIGRATIONS),
            documents=documents,
            languages=tuple(documents_by_language(connection)),
            ontologies=names,
            stale=int(stale),
        )

    def _retag(self, connection: sqlite3.Connection, query: queries.Reindex) -> Retag:
        number = catalogue.find(connection, query)
        record, options = (
            catalogue.record(connection, number),
            catalogue.card(connection, number).options,
        )
        tokens = tokenize(record.document.text, get_language(record.document.language))
        document = replace(record.document, tokens=tokens, meanings=Meanings())
        if options.ontology not in (NONE, *(ontology.name for ontology in self._ontologies)):
            options = replace(options, ontology=None)
        return Retag(document, Job(goal="receipt", options=options, origin=_FROM_LIBRARY))
