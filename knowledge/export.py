"""Writing a compiled ontology as OWL, SKOS or GraphML."""

import io
import re

import networkx as nx
import pyoxigraph
from pyoxigraph import RdfFormat

from ..errors import UsageError
from .concepts import ConceptKind, Entry, LabelKind
from .loading.triples import Triples
from .loading.vocabulary import HOMONYM_OF, OBO_IN_OWL, OWL, RDF, RDFS, SKOS, TEXMINER, TYPE
from .ontology import Ontology
from .views import ExportFormat, RdfSyntax

_RELATIONS = TEXMINER + "relations#"
_PREFIXES = {"owl": OWL, "rdf": RDF, "rdfs": RDFS, "skos": SKOS, "relation": _RELATIONS}
_SYNTAXES = {"turtle": RdfFormat.TURTLE, "xml": RdfFormat.RDF_XML}
_OTHER_LABELS = {
    LabelKind.ALTERNATIVE: SKOS + "altLabel",
    LabelKind.HIDDEN: SKOS + "hiddenLabel",
    LabelKind.ADJECTIVE: _RELATIONS + "relational_adjective",
    LabelKind.INEXACT: OBO_IN_OWL + "hasRelatedSynonym",
}


def export(ontology: Ontology, format: ExportFormat, syntax: RdfSyntax, language: str) -> bytes:
    if format == "graphml":
        return _graphml(ontology, language)
    if format not in ("owl", "skos"):
        raise UsageError("The format is owl, skos or graphml.")
    entries = [ontology.entry(concept) for concept in range(len(ontology))]
    triples = (_owl if format == "owl" else _skos)(TEXMINER + ontology.name, entries)
    return rewritten(bytes(triples), RdfFormat.N_TRIPLES, syntax)


def rewritten(content: bytes, written_in: RdfFormat, syntax: RdfSyntax) -> bytes:
    if syntax not in _SYNTAXES:
        raise UsageError("The syntax is turtle or xml.")
    quads = pyoxigraph.parse(content, written_in, lenient=True)
    return pyoxigraph.serialize(quads, format=_SYNTAXES[syntax], prefixes=_PREFIXES) or b""


def _owl(iri: str, entries: list[Entry]) -> Triples:
    triples = Triples()
    triples.link(iri, TYPE, OWL + "Ontology")
    for annotation in (*_OTHER_LABELS.values(), SKOS + "definition", _RELATIONS + HOMONYM_OF):
        triples.link(annotation, TYPE, OWL + "AnnotationProperty")
    for name in _relation_names(entries):
        _declare(triples, name, OWL + "ObjectProperty")
    individuals = {entry.iri for entry in entries if entry.kind is ConceptKind.INDIVIDUAL}
    for entry in entries:
        is_individual = entry.iri in individuals
        is_a = TYPE if is_individual else RDFS + "subClassOf"
        triples.link(entry.iri, TYPE, OWL + ("NamedIndividual" if is_individual else "Class"))
        _describe(triples, entry, RDFS + "label")
        for parent in entry.parents:
            triples.link(entry.iri, is_a, parent)
        for name, target in entry.relations:
            if is_individual and target in individuals:
                triples.link(entry.iri, _property(name), target)
            else:
                filler = OWL + ("hasValue" if target in individuals else "someValuesFrom")
                triples.restrict(entry.iri, _property(name), target, by=is_a, filler=filler)
    return triples


def _skos(iri: str, entries: list[Entry]) -> Triples:
    """Each named relation is a subproperty of `skos:related`."""
    triples = Triples()
    triples.link(iri, TYPE, SKOS + "ConceptScheme")
    for name in _relation_names(entries):
        if name != "related":
            _declare(triples, name, RDF + "Property")
            triples.link(_property(name), RDFS + "subPropertyOf", SKOS + "related")
    for entry in entries:
        triples.link(entry.iri, TYPE, SKOS + "Concept")
        triples.link(entry.iri, SKOS + ("inScheme" if entry.parents else "topConceptOf"), iri)
        _describe(triples, entry, SKOS + "prefLabel")
        for parent in entry.parents:
            triples.link(entry.iri, SKOS + "broader", parent)
        for name, target in entry.relations:
            triples.link(entry.iri, SKOS + name if name == "related" else _property(name), target)
    return triples


def _relation_names(entries: list[Entry]) -> list[str]:
    return sorted({name for entry in entries for name, _ in entry.relations})


def _property(name: str) -> str:
    """RDF/XML needs a property's name to start as an XML name does."""
    return _RELATIONS + re.sub(r"^(?=\d|$)", "_", name)


def _declare(triples: Triples, name: str, type_: str) -> None:
    triples.link(_property(name), TYPE, type_)
    triples.text(_property(name), RDFS + "label", name.replace("_", " "))


def _describe(triples: Triples, entry: Entry, preferred: str) -> None:
    for label in entry.labels:
        predicate = _OTHER_LABELS.get(label.kind, preferred)
        triples.text(entry.iri, predicate, label.text, label.language)
    for language, definition in entry.definitions.items():
        triples.text(entry.iri, SKOS + "definition", definition, language)
    for other in entry.homonyms:
        triples.link(entry.iri, _RELATIONS + HOMONYM_OF, other)


def _graphml(ontology: Ontology, language: str) -> bytes:
    graph = nx.MultiDiGraph(name=ontology.name)
    for concept in range(len(ontology)):
        graph.add_node(
            ontology.iri(concept),
            label=ontology.label(concept, language),
            definition=ontology.definition(concept, language),
            kind=ontology.kind(concept).value,
            depth=int(ontology.depth[concept]),
        )
    links = (
        (ontology.iri(concept), name, ontology.iri(target))
        for concept in range(len(ontology))
        for name, target in [
            *(("is_a", parent) for parent in ontology.parents(concept)),
            *ontology.relations(concept),
        ]
    )
    # The key becomes the edge's id, which GraphML wants unique in the whole graph.
    for number, (source, name, target) in enumerate(links):
        graph.add_edge(source, target, f"e{number}", relation=name)
    file = io.BytesIO()
    nx.write_graphml(graph, file, named_key_ids=True)
    return file.getvalue()
