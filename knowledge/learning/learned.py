"""A learned ontology, as the Python API gives it."""

from typing import Literal

from msgspec import Struct

Origin = Literal["head", "pattern", "wordnet", "analogy", "co-occurrence"]
IS_A = "is_a"


class Link(Struct, frozen=True, kw_only=True):
    """A relation from the concept that holds it."""

    relation: str
    """`is_a`, `has_part`, `associated_with`, or a verb."""
    target: str
    """An IRI."""
    label: str
    """The target's."""
    origin: Origin
    score: float
    """The times that it is stated; for an association, the log-likelihood ratio."""
    evidence: str


class LearnedConcept(Struct, frozen=True, kw_only=True):
    id: str
    label: str
    language: str
    score: float
    forms: tuple[str, ...]
    """The written forms met, commonest first."""
    synonyms: tuple[str, ...]
    """Its abbreviations."""
    definition: str
    evidence: str
    parent: Link | None
    links: tuple[Link, ...]
