"""An ontology for people: by label and IRI, in one language."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from ..errors import UsageError
from .check import check
from .naming import concepts_called, unknown_concept
from .ontology import Ontology
from .views import (
    ConceptDetails,
    ConceptLabel,
    ConceptNode,
    ExportFormat,
    Finding,
    OntologyInfo,
    RdfSyntax,
    Relation,
)


class Browser:
    """A concept is given by its IRI or by a label. Results are in `language` where they can be."""

    def __init__(self, ontology: Ontology, language: str = "en") -> None:
        self.name = ontology.name
        self._ontology = ontology
        self._language = language

    def __repr__(self) -> str:
        return f"<Browser of {self.name}, {len(self._ontology):,} concepts>"

    def info(self) -> OntologyInfo:
        ontology, index = self._ontology, self._ontology.index
        relations = Counter(index.relation_names[name] for name in index.relation_name.tolist())
        defined = Counter(
            {code: sum(map(bool, texts)) for code, texts in index.definitions.items()}
        )
        return OntologyInfo(
            name=self.name,
            fingerprint=ontology.fingerprint,
            concepts=len(ontology),
            kinds=dict(Counter(index.kinds).most_common()),
            deprecated=index.faults.deprecated,
            labels=dict(index.labelled),
            definitions=dict(defined.most_common()),
            roots=len(ontology.roots),
            depth=int(ontology.depth.max()),
            parent_links=len(index.parents.targets),
            several_parents=int(np.sum(np.diff(index.parents.bounds) > 1)),
            relations=dict(relations.most_common()),
        )

    def find(self, text: str, limit: int = 20) -> list[ConceptNode]:
        """The concepts that the text names, then those with it in a label, or spelt like it."""
        if limit < 1:
            raise UsageError("The limit must be 1 or more.")
        found = self._ontology.find(text) + self._ontology.labelled_with(text)
        return [self._node(concept) for concept in list(dict.fromkeys(found))[:limit]]

    def show(self, concept: str) -> list[ConceptDetails]:
        """Everything about each concept of this name. An IRI gives just one."""
        return [self._details(number) for number in self._resolve(concept)]

    def children(self, concept: str | None = None) -> list[ConceptNode]:
        """One level of the tree, in alphabetical order: below a concept, or the roots."""
        if concept is None:
            return list(self._nodes(self._ontology.roots))
        return list(self._nodes(self._ontology.children(self._resolve(concept)[0])))

    def check(self) -> list[Finding]:
        return check(self._ontology, self._language)

    def export(self, format: ExportFormat, syntax: RdfSyntax = "turtle") -> bytes:
        """The compiled ontology as one file. `syntax` is for OWL and SKOS."""
        from .export import export

        return export(self._ontology, format, syntax, self._language)

    def _resolve(self, concept: str) -> list[int]:
        if found := concepts_called(concept, self._ontology):
            return found
        raise unknown_concept(concept, [self._ontology], self._language)

    def _details(self, concept: int) -> ConceptDetails:
        ontology = self._ontology
        node = self._node(concept)
        labels = ontology.tagged_labels(concept)
        return ConceptDetails(
            id=node.id,
            label=node.label,
            definition=node.definition,
            child_count=node.child_count,
            descendant_count=node.descendant_count,
            ontology=self.name,
            kind=ontology.kind(concept),
            labels=tuple(ConceptLabel(label.text, label.language, label.kind) for label in labels),
            definitions=ontology.definitions(concept),
            path=tuple(map(self._node, self._path_to(concept))),
            parents=self._nodes(ontology.parents(concept)),
            children=self._nodes(ontology.children(concept)),
            relations=self._relations(ontology.relations(concept)),
            incoming_relations=self._relations(ontology.incoming_relations(concept)),
            homonyms=self._nodes(ontology.homonyms(concept)),
        )

    def _path_to(self, concept: int) -> list[int]:
        path = []
        while parents := self._ontology.parents(concept):
            concept = min(parents, key=self._ontology.depth.item)
            path.append(concept)
        return path[::-1]

    def _relations(self, pairs: list[tuple[str, int]]) -> tuple[Relation, ...]:
        relations = (Relation(name, self._node(concept)) for name, concept in pairs)
        return tuple(sorted(relations, key=lambda each: (each.name, each.concept.label.casefold())))

    def _nodes(self, concepts: Iterable[int]) -> tuple[ConceptNode, ...]:
        return tuple(sorted(map(self._node, concepts), key=lambda node: node.label.casefold()))

    def _node(self, concept: int) -> ConceptNode:
        ontology = self._ontology
        return ConceptNode(
            id=ontology.iri(concept),
            label=ontology.label(concept, self._language),
            definition=ontology.definition(concept, self._language),
            child_count=len(ontology.children(concept)),
            descendant_count=int(ontology.descendant_count[concept]),
        )
