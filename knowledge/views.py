"""What a person or a program sees of an ontology."""

from typing import Literal

from msgspec import Struct

from .concepts import ConceptKind, LabelKind

ExportFormat = Literal["owl", "skos", "graphml"]
RdfSyntax = Literal["turtle", "xml"]
Fault = Literal[
    "cycle",
    "dangling-parent",
    "dangling-relation",
    "missing-import",
    "orphan",
    "missing-label",
    "shared-label",
]


class ConceptNode(Struct, frozen=True, kw_only=True):
    """A concept as a row in a list or a tree."""

    id: str
    label: str
    definition: str
    child_count: int
    descendant_count: int


class ConceptLabel(Struct, frozen=True):
    text: str
    language: str
    """Empty if the ontology names none."""
    kind: LabelKind


class Relation(Struct, frozen=True):
    name: str
    concept: ConceptNode


class ConceptDetails(ConceptNode, frozen=True, kw_only=True):
    ontology: str
    kind: ConceptKind
    labels: tuple[ConceptLabel, ...]
    definitions: dict[str, str]
    """By language."""
    path: tuple[ConceptNode, ...]
    """The shortest way down from a root to its parent."""
    parents: tuple[ConceptNode, ...]
    children: tuple[ConceptNode, ...]
    relations: tuple[Relation, ...]
    incoming_relations: tuple[Relation, ...]
    homonyms: tuple[ConceptNode, ...]


class OntologyInfo(Struct, frozen=True, kw_only=True):
    name: str
    fingerprint: str
    concepts: int
    kinds: dict[ConceptKind, int]
    deprecated: int
    """Terms that were left out."""
    labels: dict[str, int]
    """For each language, the concepts that have a label in it."""
    definitions: dict[str, int]
    roots: int
    depth: int
    parent_links: int
    several_parents: int
    """Concepts with more than one parent."""
    relations: dict[str, int]


class Finding(Struct, frozen=True):
    """Something that `check` found wrong."""

    fault: Fault
    message: str
    concepts: tuple[str, ...] = ()
    """IRIs."""
