"""What the library can be asked, as sent to `texminer.queries`, and what it answers.

No query names a path, so a client cannot read or write files on the agent's host.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from ..text.mentions import Concept
from ..text.summary import Summary
from ..text.tags import Tags
from .options import LanguageCode, Options

MOST_RESULTS = 1000
_Limit = Annotated[int, Meta(gt=0, le=MOST_RESULTS)]
_Offset = Annotated[int, Meta(ge=0, lt=2**31)]
_Year = Annotated[int, Meta(ge=0, le=9999)]
_Name = Annotated[str, Meta(min_length=1)]
_Concepts = _Name | Annotated[tuple[_Name, ...], Meta(max_length=32)]
_Text = Annotated[str, Meta(max_length=10_000)]


class Query(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="operation",
    tag=str.lower,
):
    """A request that someone is waiting on."""


class Filtered(Query, frozen=True, kw_only=True):
    """A query that may be kept to part of the library."""

    concept: _Concepts = ()
    """Labels or IRIs. A document must mention each one, or a narrower concept."""
    language: LanguageCode | None = None
    year: _Year | None = None
    since: _Year | None = None
    until: _Year | None = None


class Search(Filtered, frozen=True, kw_only=True):
    """Answered by a list of `Hit`."""

    query: str
    limit: _Limit = 10
    offset: Annotated[int, Meta(ge=0, le=MOST_RESULTS)] = 0


class Facets(Filtered, frozen=True, kw_only=True):
    """Answered by `FacetCounts`, of the whole library if the query is empty."""

    query: str = ""
    limit: Annotated[int, Meta(gt=0, le=100)] = 10


class List(Filtered, frozen=True, kw_only=True):
    """Answered by a list of `Entry`, in the order of adding."""

    limit: _Limit = MOST_RESULTS
    offset: _Offset = 0
    stale: bool = False
    """Only the documents that `reindex` is due for."""


class About(Query, frozen=True, kw_only=True):
    """A query about one document."""

    id: _Name
    """Its id, key or source."""
    source: str | None = None
    """Tells apart documents that share an id."""


class Show(About, frozen=True, kw_only=True):
    """Answered by `Stored`."""


class Remove(About, frozen=True, kw_only=True):
    """Answered by its `Entry`, with the sources that are left.

    Named by one of several sources, a document loses that source and stays for the others.
    """


class Similar(About, frozen=True, kw_only=True):
    """Answered by a list of `Hit`."""

    limit: _Limit = 10


class Reindex(About, frozen=True, kw_only=True):
    """Runs a stored document through the agents again. Answered by a `Receipt`."""


class Summarizing(Query, Options, frozen=True, kw_only=True):
    """A query that carries a summary's options, and is answered by a `Summary`."""

    def __post_init__(self) -> None:
        """The options are checked as they are taken out, when the query is among them."""

    def options(self, **changes: object) -> Options:
        given = asdict(self) | changes
        return Options.parse({name: given[name] for name in Options.__struct_fields__})


class Ask(Summarizing, frozen=True, kw_only=True):
    question: _Text
    concept: _Concepts = ()
    year: _Year | None = None
    since: _Year | None = None
    until: _Year | None = None


class Describe(Summarizing, frozen=True, kw_only=True):
    term: _Text


class Summarize(Summarizing, frozen=True, kw_only=True):
    """One summary of some stored documents."""

    ids: Annotated[tuple[_Name, ...], Meta(min_length=1, max_length=100)]


class Expand(Query, frozen=True, kw_only=True):
    """Answered by a list of `Expansion`. It needs no library."""

    query: _Text
    languages: Annotated[tuple[LanguageCode, ...], Meta(max_length=20)] = ()
    """Those to give terms in; by default the query's own."""


class Status(Query, frozen=True, kw_only=True):
    """Answered by `LibraryStatus`."""


class Submission(Struct, frozen=True, kw_only=True):
    """A document that is offered to the library, without its content."""

    id: str
    digest: str
    source: str
    origin: str | None
    submitted: float
    options: Options = Options()


class Renew(Query, frozen=True, kw_only=True):
    """Adds the documents that the library already holds with these options, so none is read again.

    Answered by a list with a `Receipt` for each of those, and null for each of the others.
    """

    submissions: Annotated[tuple[Submission, ...], Meta(max_length=MOST_RESULTS)]


AnyQuery = (
    Search
    | Facets
    | List
    | Show
    | Remove
    | Similar
    | Reindex
    | Ask
    | Describe
    | Summarize
    | Expand
    | Status
    | Renew
)


class Entry(Struct, frozen=True, kw_only=True):
    """A document in the library's catalogue."""

    id: str
    key: str
    """Unique in the library, which an id need not be."""
    source: str
    sources: tuple[str, ...]
    """Every file or record that it was added from."""
    title: str
    authors: tuple[str, ...]
    year: int | None
    language: str
    concepts: tuple[Concept, ...]


class Hit(Entry, frozen=True, kw_only=True):
    score: float
    snippet: str
    span: tuple[int, int]
    """Where the snippet stands in the document's text."""
    page: int | None
    highlights: tuple[tuple[int, int], ...]
    """The spans of the snippet that match the query."""
    summary: str


class Stored(Struct, frozen=True, kw_only=True):
    """All that the library holds of a document."""

    id: str
    key: str
    source: str
    title: str
    text: str
    summary: Summary
    tags: Tags


class Receipt(Struct, frozen=True, kw_only=True):
    """What storing a document did to the library."""

    id: str
    source: str
    title: str
    outcome: Literal["added", "unchanged", "replaced", "superseded", "reindexed"]
    """`superseded`: a later submission is already there, so this one was not stored."""
    replaces: str | None = None
    """The id of the earlier version."""


class Facet(Struct, frozen=True):
    value: str
    """What to filter by: an IRI, a language's code or a year."""
    label: str
    documents: int


class FacetCounts(Struct, frozen=True, kw_only=True):
    documents: int
    concepts: tuple[Facet, ...]
    languages: tuple[Facet, ...]
    years: tuple[Facet, ...]


class LibraryStatus(Struct, frozen=True, kw_only=True):
    format: int
    documents: int
    languages: tuple[str, ...]
    """Most common first."""
    ontologies: tuple[str, ...]
    """The names of those in use."""
    stale: int
    """The documents that were tagged with other ontologies, or other versions of these."""
