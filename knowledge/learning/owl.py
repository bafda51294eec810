"""Learned concepts as OWL, written with owlready2.

A relation is an existential restriction, and its score and evidence annotate that axiom.
"""

import io
import types
from collections.abc import Sequence
from typing import Any

import owlready2
from pyoxigraph import RdfFormat

from ..check import NEARLY_ALL
from ..export import rewritten
from ..loading.vocabulary import SKOS
from ..views import RdfSyntax
from .learned import IS_A, LearnedConcept, Link
from .learner import NAMESPACE

_ANNOTATIONS = ("score", "evidence", "origin")
_UNPLACED = f"{NAMESPACE}#unplaced_term"


def as_owl(concepts: Sequence[LearnedConcept], syntax: RdfSyntax) -> bytes:
    writer = _Writer()
    for concept in concepts:
        writer.describe(concept)
    for concept in concepts:
        for link in filter(None, (concept.parent, *concept.links)):
            writer.relate(concept, link)
    writer.gather_strays(concepts)
    return bytes(writer) if syntax == "xml" else rewritten(bytes(writer), RdfFormat.RDF_XML, syntax)


class _Writer:
    def __init__(self) -> None:
        self._world: Any = owlready2.World()
        self._ontology = self._world.get_ontology(f"{NAMESPACE}#")
        self._entities: dict[str, Any] = {}
        for name in _ANNOTATIONS:
            self._entity(f"{NAMESPACE}#{name}", owlready2.AnnotationProperty)
        for name in ("altLabel", "hiddenLabel", "definition"):
            self._entity(SKOS + name, owlready2.AnnotationProperty)

    def describe(self, concept: LearnedConcept) -> None:
        def tagged(*texts: str) -> list[owlready2.locstr]:
            return [owlready2.locstr(text, concept.language) for text in texts if text]

        entity = self._named(concept.id, concept.label, concept.language)
        others = (form for form in concept.forms if form not in (concept.label, *concept.synonyms))
        entity.altLabel = tagged(*concept.synonyms)
        entity.hiddenLabel = tagged(*others)
        entity.definition = tagged(concept.definition)
        entity.evidence = tagged(concept.evidence)
        entity.score = [concept.score]

    def relate(self, concept: LearnedConcept, link: Link) -> None:
        subject = self._entities[concept.id]
        target = self._named(link.target, link.label, concept.language)
        if link.relation != IS_A:
            iri = f"{NAMESPACE}:relations#{link.relation}"
            target = self._entity(iri, owlready2.ObjectProperty).some(target)
        with self._ontology:
            subject.is_a.append(target)
            for name in _ANNOTATIONS:
                annotation = self._entities[f"{NAMESPACE}#{name}"]
                annotation[subject, owlready2.rdfs_subclassof, target] = [getattr(link, name)]

    def gather_strays(self, concepts: Sequence[LearnedConcept]) -> None:
        """Where nearly every class has a place, `check` takes the few others for mistakes."""
        placed = {
            iri
            for concept in concepts
            if concept.parent
            for iri in (concept.id, concept.parent.target)
        }
        classes = list(self._world.classes())
        if len(placed) >= NEARLY_ALL * len(classes):
            for stray in (entity for entity in classes if entity.iri not in placed):
                stray.is_a.append(self._named(_UNPLACED, "unplaced term", concepts[0].language))

    def _named(self, iri: str, label: str, language: str) -> Any:
        is_new = iri not in self._entities
        entity = self._entity(iri, owlready2.Thing)
        if is_new:
            entity.label = [owlready2.locstr(label, language)]
        return entity

    def _entity(self, iri: str, kind: type) -> Any:
        if iri not in self._entities:
            cut = max(iri.rfind("#"), iri.rfind("/"), iri.rfind(":")) + 1
            with self._ontology.get_namespace(iri[:cut]):
                self._entities[iri] = types.new_class(iri[cut:], (kind,))
        return self._entities[iri]

    def __bytes__(self) -> bytes:
        file = io.BytesIO()
        self._ontology.save(file, format="rdfxml")
        self._world.close()
        return file.getvalue()
