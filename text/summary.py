"""A summary, and the place in the source that each of its sentences comes from."""

from msgspec import Struct, field

from .mentions import Concept, Domain


class SummarySentence(Struct, frozen=True, kw_only=True, omit_defaults=True):
    text: str
    document: str
    citation: int | None = None
    """In a summary of several documents, its document's place in `citations`. Ids may repeat."""
    spans: tuple[tuple[int, int], ...]
    section: str
    page: int | None
    role: str
    score: float
    why: str | None = None
    """With `explain`: why it was chosen."""
    viewpoint: str | None = None
    subject: str | None = None


class Citation(Struct, frozen=True):
    """A document that a summary of several quotes."""

    id: str
    source: str
    title: str
    source_text: str | None = None


class Expansion(Struct, frozen=True):
    """A term added to a query."""

    term: str
    of: str
    origin: str
    """`wordnet` or `ontology`."""


class Summary(Struct, frozen=True, kw_only=True):
    schema: int = 1
    id: str
    source: str
    title: str
    authors: tuple[str, ...] = ()
    year: int | None = None
    language: str
    text: str
    abstract: str = ""
    note: str = ""
    """Why the summary is empty, or what could not be read."""
    domain: Domain = field(default_factory=Domain)
    sentences: tuple[SummarySentence, ...] = ()
    concepts: tuple[Concept, ...] = ()
    keywords: tuple[str, ...] = ()
    """The authors' own, or the key terms of an annotation."""
    abbreviations: dict[str, str] = {}
    """Those that the summary uses and does not itself explain."""
    citations: tuple[Citation, ...] = ()
    expansions: tuple[Expansion, ...] = ()
    related_terms: tuple[str, ...] = ()
    source_text: str | None = None
