"""What the library can be asked, as sent to `texminer.queries`, and what it answers."""

from typing import Literal

from msgspec import Struct

from ..text.mentions import Concept


class Query(
    Struct,
    frozen=True,
    kw_only=True,
    forbid_unknown_fields=True,
    tag_field="operation",
    tag=str.lower,
):
    """A request that someone is waiting on."""


class Search(Query, frozen=True):
    query: str
    limit: int = 10
    concept: str | None = None


AnyQuery = Search


class Hit(Struct, frozen=True, kw_only=True):
    id: str
    source: str
    title: str
    score: float
    snippet: str
    summary: str
    concepts: tuple[Concept, ...]


class Receipt(Struct, frozen=True, kw_only=True):
    """What storing a document did to the library."""

    id: str
    source: str
    title: str
    outcome: Literal["added", "unchanged", "replaced", "superseded"]
