"""Learned concepts as proposals for an ontology that already exists."""

from collections.abc import Iterator

from msgspec.structs import replace

from ...text.languages import get_language
from ..ontology import Ontology
from .hierarchy import broader_names
from .learned import IS_A, LearnedConcept, Link, Origin


def proposals(
    concepts: list[LearnedConcept], ontology: Ontology, limit: int
) -> list[LearnedConcept]:
    """The best that the ontology lacks, linked to its concepts wherever it has the target."""
    known = {
        concept.id: found[0]
        for concept in concepts
        if (
            found := [
                match for form in (concept.label, *concept.forms) for match in ontology.find(form)
            ]
        )
    }
    new = [concept for concept in concepts if concept.id not in known][:limit]
    kept = known.keys() | {concept.id for concept in new}
    return [_placed(_linked_within(concept, kept), known, ontology) for concept in new]


def _linked_within(concept: LearnedConcept, iris: set[str]) -> LearnedConcept:
    parent = concept.parent if concept.parent and concept.parent.target in iris else None
    links = tuple(link for link in concept.links if link.target in iris)
    return replace(concept, parent=parent, links=links)


def _placed(concept: LearnedConcept, known: dict[str, int], ontology: Ontology) -> LearnedConcept:
    def to(link: Link, number: int) -> Link:
        return replace(
            link, target=ontology.iri(number), label=ontology.label(number, concept.language)
        )

    parent = concept.parent
    if parent and parent.target in known:
        parent = to(parent, known[parent.target])
    elif not parent and (suggested := next(_suggestions(concept, known, ontology), None)):
        number, origin, evidence = suggested
        parent = to(
            Link(relation=IS_A, target="", label="", origin=origin, score=1, evidence=evidence),
            number,
        )
    links = tuple(
        to(link, known[link.target]) if link.target in known else link for link in concept.links
    )
    return replace(concept, parent=parent, links=links)


def _suggestions(
    concept: LearnedConcept, known: dict[str, int], ontology: Ontology
) -> Iterator[tuple[int, Origin, str]]:
    for name, origin in broader_names(concept.label, get_language(concept.language)):
        for number in ontology.find(name):
            yield number, origin, concept.evidence
    # As a last guess, a term is the sibling of the known concept that it keeps company with.
    for link in concept.links:
        if link.origin == "co-occurrence" and link.target in known:
            for number in ontology.parents(known[link.target]):
                yield number, link.origin, link.evidence
