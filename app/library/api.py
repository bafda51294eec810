"""The library's half of the Python API. It works the same in this process and over a broker."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from ...bus import queries
from ...bus.messages import Failure, Job
from ...bus.options import checked
from ...bus.queries import MOST_RESULTS, Entry, FacetCounts, Hit, LibraryStatus, Receipt, Stored
from ...errors import UsageError
from ...log import log
from ...text.summary import Expansion, Summary
from ..requests import Requests, succeeded
from ..settings import Settings
from ..sources import Sources
from .adding import add_documents

if TYPE_CHECKING:
    from ...agents.retrieval.store.database import Database

T = TypeVar("T")
Entries = list[Entry]
Receipts = list[Receipt]
Hits = list[Hit]
Expansions = list[Expansion]
Faults = list[str]


class Library:
    """The stored documents, and what can be asked of them.

    The `filters` are `concept`, `language`, `year`, `since` and `until`. Wherever a method takes
    an `id`, the document's key or source will do.
    """

    def __init__(self, settings: Settings, requests: Requests | None = None) -> None:
        """`requests` are a caller's own, to share, if they use the library's ontology."""
        self.settings = settings
        self._shared = requests
        self._checked_for_staleness = False

    def add(self, sources: Sources, **options: Any) -> Receipts:
        """Store a document, folder, collection or list. It tries them all before it raises."""
        return list(map(succeeded, list(self.add_each(sources, **options))))

    def add_each(self, sources: Sources, **options: Any) -> Iterator[Receipt | Failure]:
        """Store each document. Those already there are not read again."""
        job = Job(goal="receipt", options=self._requests.options(options))
        return add_documents(self._requests, sources, job)

    def search(self, query: str, *, limit: int = 10, offset: int = 0, **filters: Any) -> Hits:
        """The best documents for words, "quoted phrases" and -exclusions."""
        self.warn_if_stale()
        return self._ask(queries.Search, Hits, query=query, limit=limit, offset=offset, **filters)

    def facets(self, query: str = "", *, limit: int = 10, **filters: Any) -> FacetCounts:
        """How many of the matching documents have each main concept, language and year."""
        return self._ask(queries.Facets, FacetCounts, query=query, limit=limit, **filters)

    def similar(self, id: str | Path, *, limit: int = 10, source: str | None = None) -> Hits:
        return self._ask(queries.Similar, Hits, id=id, limit=limit, source=source)

    def ask(self, question: str, **options: Any) -> Summary:
        """A cited summary that answers the question. It takes a summary's options, and filters."""
        self.warn_if_stale()
        return self._ask(queries.Ask, Summary, question=question, **options)

    def describe(self, term: str, **options: Any) -> Summary:
        """What the library says of a term, from each viewpoint."""
        self.warn_if_stale()
        return self._ask(queries.Describe, Summary, term=term, **options)

    def summarize(self, ids: Sequence[str], **options: Any) -> Summary:
        """One summary of some stored documents."""
        return self._ask(queries.Summarize, Summary, ids=ids, **options)

    def expand(self, query: str, *, languages: Sequence[str] = ()) -> Expansions:
        """The terms that would be added to a query. Pass those to keep as `expansions`."""
        return self._ask(queries.Expand, Expansions, query=query, languages=languages)

    def list(self, *, limit: int = MOST_RESULTS, offset: int = 0, **filters: Any) -> Entries:
        """One page of the catalogue, in the order of adding."""
        return self._ask(queries.List, Entries, limit=limit, offset=offset, **filters)

    def entries(self, **filters: Any) -> Iterator[Entry]:
        """The whole catalogue, fetched a page at a time."""
        for offset in count(0, MOST_RESULTS):
            page = self.list(offset=offset, **filters)
            yield from page
            if len(page) < MOST_RESULTS:
                return

    def show(self, id: str | Path, *, source: str | None = None) -> Stored:
        """A document's text, tags and summary."""
        return self._ask(queries.Show, Stored, id=id, source=source)

    def remove(self, id: str | Path, *, source: str | None = None) -> Entry:
        return self._ask(queries.Remove, Entry, id=id, source=source)

    def export(self, **filters: Any) -> Iterator[Stored]:
        return (self.show(entry.key) for entry in self.entries(**filters))

    def status(self) -> LibraryStatus:
        return self._ask(queries.Status, LibraryStatus)

    def warn_if_stale(self) -> None:
        """Log a warning if `reindex` is due. It looks once."""
        if self._checked_for_staleness:
            return
        status = self.status()
        self._checked_for_staleness = True
        if status.stale:
            log.warning(
                f"The ontology is not the one that tagged {status.stale} of the library's"
                f" {status.documents} documents. `texminer library reindex` is due."
            )

    def reindex(self, *, everything: bool = False) -> Iterator[Receipt | Failure]:
        """Tag and summarize again the documents whose ontology has changed, or all of them.

        It needs no original files, and takes up where it was interrupted. An ontology in the
        settings becomes the one that the library records.
        """
        keys = [entry.key for entry in self.entries(stale=not everything)]
        if self.settings.ontology and not self.settings.broker:
            from .file import record_ontology

            record_ontology(self.settings)
        return self._requests.bus.request((queries.Reindex(id=key) for key in keys), Receipt)

    def create(self) -> None:
        """Make the library if it is not there. Over a broker, the retrieval agent has done so."""
        if not self.settings.broker:
            from .file import create_library

            create_library(self.settings)

    def check(self) -> Faults:
        """A line for each fault in the file; none if it is sound."""
        from ...agents.retrieval.store.maintenance import find_faults

        with closing(self._database("check")) as database:
            return find_faults(database)

    def backup(self, target: str | Path) -> None:
        """Copy the library to a new file, even while it is being written."""
        from ...agents.retrieval.store.maintenance import back_up

        with closing(self._database("backup")) as database:
            back_up(database, Path(target))

    def close(self) -> None:
        if requests := self.__dict__.pop("_requests", None):
            requests.close()

    @cached_property
    def _requests(self) -> Requests:
        if self._shared or self.settings.broker:
            return self._shared or Requests(self.settings)
        from .file import with_library_ontology

        return Requests(with_library_ontology(self.settings))

    def _ask(self, kind: type[queries.AnyQuery], result: type[T], /, **arguments: object) -> T:
        plain = {name: str(v) if isinstance(v, Path) else v for name, v in arguments.items()}
        return self._requests.one(checked(plain, kind), result)

    def _database(self, command: str) -> "Database":
        from ...agents.retrieval.store.database import Database

        if self.settings.broker:
            raise UsageError(f"Run {command} on the library's own machine, without --broker.")
        return Database(self.settings.library_path)
