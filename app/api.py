"""The Python API. The command line and the web page use nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from ..bus.messages import Failure, Job, Passages
from ..errors import UsageError
from ..knowledge.browser import Browser
from ..knowledge.ontologies import Ontologies
from ..text.document import Document
from ..text.summary import Summary
from ..text.tags import Tags
from .evaluation.evaluate import Evaluation, evaluate
from .evaluation.records import Record, read_records
from .requests import Requests, succeeded
from .settings import load_settings
from .sources import Source, gather
from .wiring import load_ontologies

if TYPE_CHECKING:
    from .service.service import Service

T = TypeVar("T")


class Texminer:
    """Reads, tags, summarizes and searches, in this process or through a broker.

    Settings that are not given come from `TEXMINER_*` variables, then `texminer.toml`. A method
    that takes one source raises a `TexminerError` when it fails; its `_each` form takes many and
    yields a `Failure` in that one's place.
    """

    def __init__(
        self,
        *,
        ontology: str | Path | Sequence[str | Path] | None = None,
        library: str | Path | None = None,
        broker: str | None = None,
        **settings: Any,
    ) -> None:
        self.settings = load_settings(ontology=ontology, library=library, broker=broker, **settings)
        self._requests = Requests(self.settings)

    def summarize(
        self, source: Source | Document | Iterable[Source | Document], **options: Any
    ) -> Summary:
        """One summary of a document, or of several together: a list, a folder or a collection."""
        checked = self._requests.options(options)
        sources = [source] if isinstance(source, Source | Document) else list(source)
        read = [source for source in sources if isinstance(source, Document)]
        inputs = gather((s for s in sources if not isinstance(s, Document)), self.settings)
        first = list(islice(inputs, 2))
        if len(first) == 1 and not read:
            job = Job(store=False, options=checked)
            return succeeded(next(self._requests.each(first, job, Summary)))
        job = Job(goal="document", store=False, options=checked)
        read += map(succeeded, self._requests.each(chain(first, inputs), job, Document))
        if not read:
            raise UsageError("There is nothing to summarize. Give at least one document.")
        return self._requests.one(Passages(documents=tuple(read), options=checked), Summary)

    def summarize_each(
        self, sources: Iterable[Source], **options: Any
    ) -> Iterator[Summary | Failure]:
        job = Job(store=False, options=self._requests.options(options))
        return self._requests.each(sources, job, Summary)

    def read(self, source: Source, **options: Any) -> Document:
        """The tagged document itself, which `summarize` takes without reading it again."""
        return _only(self.read_each([source], **options))

    def read_each(self, sources: Iterable[Source], **options: Any) -> Iterator[Document | Failure]:
        job = Job(goal="document", store=False, options=self._requests.options(options))
        return self._requests.each(sources, job, Document)

    def tag(self, source: Source, **options: Any) -> Tags:
        """Sentences, concepts, word senses and discourse, with their places in the text."""
        return _only(self.tag_each([source], **options))

    def tag_each(self, sources: Iterable[Source], **options: Any) -> Iterator[Tags | Failure]:
        job = Job(goal="tags", store=False, options=self._requests.options(options))
        for result in self._requests.each(sources, job, Document):
            yield result if isinstance(result, Failure) else Tags.of(result)

    def evaluate(
        self,
        records: Path | Iterable[Record],
        methods: Sequence[str] = ("default",),
        **options: Any,
    ) -> Evaluation:
        """Score summary methods on a set of documents with reference summaries."""
        self._requests.options(options)
        records = read_records(records) if isinstance(records, Path) else records
        return evaluate(self, records, methods, options)

    def ontologies(self) -> list[Browser]:
        """The ontologies of these settings, to browse, check and export. Loaded in this process."""
        return [Browser(each, self.settings.language or "en") for each in self._ontologies]

    @cached_property
    def _ontologies(self) -> Ontologies:
        return load_ontologies(self.settings)

    @cached_property
    def service(self) -> "Service":
        """Submit to, subscribe to and watch the agents that run on a broker."""
        from .service.service import Service

        return Service(self._requests)

    def close(self) -> None:
        if service := self.__dict__.pop("service", None):
            service.close()
        self._requests.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _only(results: Iterator[T | Failure]) -> T:
    first, *others = islice(results, 2)
    if others:
        raise UsageError("That is several documents. Use the method's `_each` form.")
    return succeeded(first)


def summarize(source: Source | Iterable[Source], **options: Any) -> Summary:
    """`Texminer().summarize(...)`, keeping the loaded ontology from call to call."""
    return _default().summarize(source, **options)


def tag(source: Source, **options: Any) -> Tags:
    """`Texminer().tag(...)`, keeping the loaded ontology from call to call."""
    return _default().tag(source, **options)


@cache
def _default() -> Texminer:
    return Texminer()
