"""What an ontology says of each concept, whatever syntax it was written in."""

from enum import StrEnum

from msgspec import Struct, field

UNTAGGED = ""
"""The language of a label or definition that names none."""


class ConceptKind(StrEnum):
    CLASS = "class"
    INDIVIDUAL = "individual"
    CONCEPT = "concept"
    """A SKOS concept, or a glossary's term."""


class LabelKind(StrEnum):
    """In order of preference for showing a concept to a person."""

    PREFERRED = "preferred"
    NAME = "name"
    """Made from the IRI, for want of a label."""
    ALTERNATIVE = "alternative"
    HIDDEN = "hidden"
    ADJECTIVE = "adjective"
    """A relational adjective: "ocular" for the eye."""
    INEXACT = "inexact"
    """A broader, narrower or related synonym. It finds the concept, but does not tag it."""


class Label(Struct, frozen=True, array_like=True, gc=False):
    text: str
    language: str = UNTAGGED
    """The primary subtag: `en` for `en-GB`."""
    kind: LabelKind = LabelKind.PREFERRED

    def tags_in(self, language_code: str) -> bool:
        return self.language in (language_code, UNTAGGED) and self.kind is not LabelKind.INEXACT


class Entry(Struct):
    """One concept before it is compiled. Links are IRIs, and may lead nowhere."""

    iri: str
    kind: ConceptKind = ConceptKind.CLASS
    labels: list[Label] = field(default_factory=list)
    definitions: dict[str, str] = field(default_factory=dict)
    """By language."""
    parents: list[str] = field(default_factory=list)
    relations: list[tuple[str, str]] = field(default_factory=list)
    """Pairs of a relation's name and its target."""
    homonyms: list[str] = field(default_factory=list)
    """The concepts with which it shares a label on purpose."""
