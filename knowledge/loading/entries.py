"""Which resources are concepts, and how they are linked."""

from collections.abc import Iterator

from ..concepts import ConceptKind, Entry
from .labels import add_wording, relation_names
from .vocabulary import BUILT_IN, HOMONYM_OF, OBO_IN_OWL, OWL, RDF, RDFS, SKOS, SKOS_XL, TYPE
from .world import Links, Texts

_SUBCLASS = RDFS + "subClassOf"
_EQUIVALENT = OWL + "equivalentClass"
_BROADER = (SKOS + "broader", SKOS + "broaderTransitive")
_NARROWER = (SKOS + "narrower", SKOS + "narrowerTransitive")
_FILLERS = tuple(OWL + name for name in ("someValuesFrom", "hasValue", "allValuesFrom", "onClass"))
_STANDARD_RELATIONS = (SKOS + "related", _EQUIVALENT, OWL + "sameAs")
_DECLARED_KINDS = {
    SKOS + "Concept": ConceptKind.CONCEPT,
    OWL + "Class": ConceptKind.CLASS,
    RDFS + "Class": ConceptKind.CLASS,
    OWL + "NamedIndividual": ConceptKind.INDIVIDUAL,
}
_APPARATUS = (
    RDF + "Property",
    *(
        OWL + name
        for name in ("Ontology", "ObjectProperty", "DatatypeProperty", "AnnotationProperty")
    ),
    *(SKOS + name for name in ("ConceptScheme", "Collection", "OrderedCollection")),
    SKOS_XL + "Label",
)
"""The types of what organises an ontology, and is no concept of its field."""


def read_entries(links: Links, texts: Texts) -> tuple[list[Entry], int]:
    """The concepts, and the number left out as deprecated."""
    kinds = _kinds(links, texts)
    deprecated = _deprecated(links, texts) & kinds.keys()
    entries = {iri: Entry(iri, kind) for iri, kind in kinds.items() if iri not in deprecated}
    add_wording(entries, links, texts)
    name_of = relation_names(texts)
    for subject, relation, target in _statements(links, kinds):
        entry = entries.get(subject)
        if entry is None or target == subject or not _is_named(target) or target in deprecated:
            continue
        if relation is None:
            entry.parents.append(target)
        elif name_of(relation) == HOMONYM_OF:
            entry.homonyms.append(target)
        else:
            entry.relations.append((name_of(relation), target))
    return list(entries.values()), len(deprecated)


def _is_named(node: str) -> bool:
    return not node.startswith(("_:", *BUILT_IN))


def _kinds(links: Links, texts: Texts) -> dict[str, ConceptKind]:
    instances: dict[str, list[str]] = {}
    for subject, type_ in links.get(TYPE, ()):
        instances.setdefault(type_, []).append(subject)
    labelled = {
        row[0] for name in (RDFS + "label", SKOS + "prefLabel") for row in texts.get(name, ())
    }
    kinds: dict[str, ConceptKind] = {}

    def add(nodes: list[str], kind: ConceptKind) -> None:
        for node in nodes:
            kinds.setdefault(node, kind)

    for type_, kind in _DECLARED_KINDS.items():
        add(instances.get(type_, []), kind)
    for subclass, superclass in links.get(_SUBCLASS, ()):
        add([subclass, superclass] if superclass in labelled else [subclass], ConceptKind.CLASS)
    for predicate in _BROADER + _NARROWER:
        ends = [node for link in links.get(predicate, ()) for node in link if node in labelled]
        add(ends, ConceptKind.CONCEPT)
    for type_, members in instances.items():
        if type_ in kinds and not type_.startswith(BUILT_IN):
            add(members, ConceptKind.INDIVIDUAL)
    apparatus = [*_APPARATUS, *(sub for sub, top in links.get(_SUBCLASS, ()) if top in _APPARATUS)]
    others = {*apparatus, *(node for type_ in apparatus for node in instances.get(type_, ()))}
    return {iri: kind for iri, kind in kinds.items() if _is_named(iri) and iri not in others}


def _deprecated(links: Links, texts: Texts) -> set[str]:
    flags = texts.get(OWL + "deprecated", ())
    marks = [*links.get(TYPE, ()), *links.get(_SUBCLASS, ())]
    retired = (OWL + "DeprecatedClass", OBO_IN_OWL + "ObsoleteClass")
    flagged = {subject for subject, value, _ in flags if value.strip().lower() in ("true", "1")}
    return flagged | {subject for subject, mark in marks if mark in retired}


def _statements(
    links: Links, kinds: dict[str, ConceptKind]
) -> Iterator[tuple[str, str | None, str]]:
    """Subject, relation and target. The relation to a parent is None."""
    expressions = _Expressions(links)
    memberships = [m for m in links.get(TYPE, ()) if kinds.get(m[0]) is ConceptKind.INDIVIDUAL]
    definitions = [d for d in links.get(_EQUIVALENT, ()) if d[1].startswith("_:")]
    own = [(subject, subject) for subject in expressions.intersections if subject in kinds]
    for subject, expression in (*links.get(_SUBCLASS, ()), *memberships, *definitions, *own):
        for relation, target in expressions.implied_by(expression, expression == subject):
            yield subject, relation, target
    for predicate, pairs in links.items():
        if predicate in _BROADER:
            yield from ((narrower, None, broader) for narrower, broader in pairs)
        elif predicate in _NARROWER:
            yield from ((narrower, None, broader) for broader, narrower in pairs)
        elif predicate in _STANDARD_RELATIONS or not predicate.startswith(BUILT_IN):
            # A link to something else, such as a web page or an author, is no dangling relation.
            yield from (
                (subject, predicate, target) for subject, target in pairs if target in kinds
            )


class _Expressions:
    """OWL's anonymous classes, as far as they tell a concept's parents and relations."""

    def __init__(self, links: Links) -> None:
        self.intersections = dict(links.get(OWL + "intersectionOf", ()))
        self._relation = dict(links.get(OWL + "onProperty", ()))
        self._filler = dict(link for filler in _FILLERS for link in links.get(filler, ()))
        self._first = dict(links.get(RDF + "first", ()))
        self._rest = dict(links.get(RDF + "rest", ()))

    def implied_by(self, expression: str, unfold: bool) -> Iterator[tuple[str | None, str]]:
        """A named class stands for itself, unless `unfold` asks for what it is made of."""
        if not unfold and not expression.startswith("_:"):
            yield None, expression
            return
        pending, seen = [expression], {expression}
        for node in pending:
            if node in self._relation and node in self._filler:
                yield self._relation[node], self._filler[node]
            member = self._first.get(node, "")
            if member and not member.startswith("_:"):
                yield None, member
                member = ""
            for part in (self.intersections.get(node), member, self._rest.get(node)):
                if part and part not in seen:
                    seen.add(part)
                    pending.append(part)
