"""The Python API. The command line and the web page use nothing else."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain, groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from ..bus.messages import Failure, Job, Passages
from ..bus.options import checked
from ..bus.queries import Describe, Hit, Receipt
from ..errors import UsageError
from ..knowledge.browser import Browser
from ..text.document import Document
from ..text.summary import Summary
from ..text.tags import Tags
from .evaluation.evaluate import Evaluation, evaluate
from .evaluation.records import Record, read_records
from .library import Library
from .requests import Requests, succeeded
from .settings import Settings, load_settings
from .sources import Input, Source, Sources, gather, one_or_many

if TYPE_CHECKING:
    from .learning import Learned, Watch
    from .service.service import Service

T = TypeVar("T")
Material = Source | Document | Iterable[Source | Document]
"""Sources, or documents that `read` gave."""
OntologySpecs = str | Path | Sequence[str | Path]


class Texminer:
    """Reads, tags, summarizes and searches, in this process or through a broker.

    Settings that are not given come from `TEXMINER_*` variables, then `texminer.toml`. A method
    that takes one source raises a `TexminerError` when it fails; its `_each` form takes many and
    yields a `Failure` in that one's place.
    """

    def __init__(
        self,
        *,
        ontology: OntologySpecs | None = None,
        library: str | Path | None = None,
        broker: str | None = None,
        **settings: Any,
    ) -> None:
        self.settings = load_settings(ontology=ontology, library=library, broker=broker, **settings)
        self._requests = Requests(_following_library(self.settings))
        # Otherwise the default library's own ontology may differ from the one used here.
        agrees = self.settings.ontology or self.settings.library or self.settings.broker
        self.library = Library(self.settings, self._requests if agrees else None)
        """Everything about stored documents: list, show, remove, reindex and the rest."""

    def summarize(self, source: Material, **options: Any) -> Summary:
        """One summary of a document, or of several together: a list, a folder or a collection."""
        chosen = self._requests.options(options)
        items = self._gather(source)
        first = list(islice(items, 2))
        if len(first) == 1 and isinstance(first[0], Input):
            return _only(self.summarize_each(first[0], **options))
        documents = self._documents(chain(first, items), options)
        return self._requests.one(Passages(documents=documents, options=chosen), Summary)

    def summarize_each(self, sources: Sources, **options: Any) -> Iterator[Summary | Failure]:
        job = Job(store=False, options=self._requests.options(options))
        return self._requests.each(sources, job, Summary)

    def read(self, source: Source, **options: Any) -> Document:
        """The tagged document itself, which `summarize` takes without reading it again."""
        return _only(self.read_each(source, **options))

    def read_each(self, sources: Sources, **options: Any) -> Iterator[Document | Failure]:
        job = Job(goal="document", store=False, options=self._requests.options(options))
        return self._requests.each(sources, job, Document)

    def tag(self, source: Source, **options: Any) -> Tags:
        """Sentences, concepts, word senses and discourse, with their places in the text."""
        return _only(self.tag_each(source, **options))

    def tag_each(self, sources: Sources, **options: Any) -> Iterator[Tags | Failure]:
        job = Job(goal="tags", store=False, options=self._requests.options(options))
        for result in self._requests.each(sources, job, Document):
            yield result if isinstance(result, Failure) else Tags.of(result)

    def add(self, sources: Sources, **options: Any) -> list[Receipt]:
        """Store a document, folder, collection or list. A failure is raised once all were tried."""
        return self.library.add(sources, **options)

    def add_each(self, sources: Sources, **options: Any) -> Iterator[Receipt | Failure]:
        return self.library.add_each(sources, **options)

    def search(self, query: str, *, limit: int = 10, **filters: Any) -> list[Hit]:
        return self.library.search(query, limit=limit, **filters)

    def ask(self, question: str, **options: Any) -> Summary:
        """A summary from the library that answers the question, each sentence with its source."""
        return self.library.ask(question, **options)

    def describe(self, term: str, sources: Material | None = None, **options: Any) -> Summary:
        """A term from twelve viewpoints, as the sources, or else the library, speak of it."""
        if sources is None:
            return self.library.describe(term, **options)
        chosen = self._requests.options(options)
        term = checked({"term": term}, Describe).term
        documents = self._documents(self._gather(sources), options)
        return self._requests.one(Passages(documents=documents, options=chosen, term=term), Summary)

    def learn(
        self,
        sources: Sources,
        *,
        limit: int | None = None,
        ranking: str | None = None,
        extend: str | Path | None = None,
        watch: "Watch" = iter,
    ) -> "Learned":
        """An ontology of the sources' field, or with `extend` the terms that one lacks.

        `watch` may wrap the documents as they are read, as `tqdm` does. It never uses a broker.
        """
        from .learning import learn

        return learn(
            self.settings, sources, extend=extend, watch=watch, limit=limit, ranking=ranking
        )

    def evaluate(
        self,
        records: str | Path | Iterable[Record | Mapping[str, Any]],
        methods: Sequence[str] = ("default",),
        **options: Any,
    ) -> Evaluation:
        """Score summary methods on a set of documents with reference summaries."""
        self._requests.options(options)
        given = read_records(Path(records)) if isinstance(records, str | Path) else records
        typed = (checked(r, Record, "record") if isinstance(r, Mapping) else r for r in given)
        return evaluate(self, typed, list(one_or_many(methods)), options)

    def ontologies(self) -> list[Browser]:
        """The ontologies of these settings, to browse, check and export. Loaded in this process."""
        language = self.settings.language or "en"
        return [Browser(each, language) for each in self._requests.ontologies()]

    @cached_property
    def service(self) -> "Service":
        """Submit to, subscribe to and watch the agents that run on a broker."""
        from .service.service import Service

        return Service(self._requests)

    def close(self) -> None:
        if service := self.__dict__.pop("service", None):
            service.close()
        self.library.close()
        self._requests.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _gather(self, material: Material) -> Iterator[Input | Document]:
        for item in [material] if isinstance(material, Document) else one_or_many(material):
            yield from [item] if isinstance(item, Document) else gather(item, self.settings)

    def _documents(
        self, items: Iterable[Input | Document], options: dict[str, Any]
    ) -> tuple[Document, ...]:
        documents: list[Document] = []
        for is_read, run in groupby(items, lambda item: isinstance(item, Document)):
            group: Iterator[Any] = run
            documents += group if is_read else map(succeeded, self.read_each(group, **options))
        if not documents:
            raise UsageError("The list of sources is empty. Give at least one document.")
        return tuple(documents)


def _following_library(settings: Settings) -> Settings:
    """A library that the caller names brings the ontology that it records."""
    if settings.broker or not settings.library:
        return settings
    from .library.file import with_library_ontology

    return with_library_ontology(settings)


def _only(results: Iterator[T | Failure]) -> T:
    first = list(islice(results, 2))
    if len(first) != 1:
        raise UsageError("That is not one document. Use the method's `_each` form.")
    return succeeded(first[0])


def summarize(
    source: Material, *, ontology: OntologySpecs | None = None, **options: Any
) -> Summary:
    """`Texminer(ontology=...).summarize(...)`, keeping the loaded ontology from call to call."""
    return _miner(*one_or_many(ontology or ())).summarize(source, **options)


def tag(source: Source, *, ontology: OntologySpecs | None = None, **options: Any) -> Tags:
    """`Texminer(ontology=...).tag(...)`, keeping the loaded ontology from call to call."""
    return _miner(*one_or_many(ontology or ())).tag(source, **options)


@lru_cache(maxsize=4)
def _miner(*ontologies: str | Path) -> Texminer:
    return Texminer(ontology=ontologies or None)
