"""Learned concepts as proposals for an ontology that already exists."""

from collections.abc import Iterator

from msgspec.structs import replace

from ...text.languages import Language
from ..ontology import Ontology
from .learned import IS_A, LearnedConcept, Link
from .placement import Placement


def proposals(
    concepts: list[LearnedConcept], ontology: Ontology, language: Language, limit: int
) -> list[LearnedConcept]:
    """The best that the ontology lacks, linked to its concepts wherever it has the target."""
    placement = Placement(ontology, language)
    known = {
        concept.id: number
        for concept in concepts
        for number in map(placement.find, reversed(concept.forms))  # so that the label wins
        if number is not None
    }
    new = [concept for concept in concepts if concept.id not in known][:limit]
    kept = known.keys() | {concept.id for concept in new}

    def aimed(link: Link, number: int | None) -> Link:
        if number is None:
            return link
        label = ontology.label(number, language.code)
        return replace(link, target=ontology.iri(number), label=label)

    def parents(concept: LearnedConcept) -> Iterator[Link]:
        if concept.parent and concept.parent.target in kept:
            yield aimed(concept.parent, known.get(concept.parent.target))
        guess = Link(
            relation=IS_A, target="", label="", origin="head", score=1, evidence=concept.evidence
        )
        for number, origin in placement.parents_for(concept.label):
            yield aimed(replace(guess, origin=origin), number)

    return [
        replace(
            concept,
            parent=next(parents(concept), None),
            links=tuple(
                aimed(link, known.get(link.target)) for link in concept.links if link.target in kept
            ),
        )
        for concept in new
    ]
