"""The concepts that a person means by a name, and what to say when there are none."""

from collections.abc import Iterable

from ..errors import UsageError
from .ontology import Ontology
from .question import read_question

_SUGGESTIONS = 3


def concepts_called(name: str, ontology: Ontology) -> list[int]:
    """By IRI, by label, or by any form of a label that would tag: "groynes" is *groyne*."""
    return ontology.find(name) or [
        concept for named in read_question(name, [ontology]).whole for concept in named.concepts
    ]


def unknown_concept(name: str, ontologies: Iterable[Ontology], language_code: str) -> UsageError:
    near = [
        ontology.label(concept, language_code)
        for ontology in ontologies
        for concept in ontology.labelled_with(name)[:_SUGGESTIONS]
    ]
    fix = (
        f"Did you mean: {', '.join(dict.fromkeys(near[:_SUGGESTIONS]))}?"
        if near
        else "Look for a part of its label with `texminer ontology find`."
    )
    return UsageError(f"No concept is called {name!r}. {fix}", "unknown-concept")
