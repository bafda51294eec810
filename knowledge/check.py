"""The faults that an ontology's editor would want to mend."""

import re
from collections import Counter
from collections.abc import Iterator

from .concepts import LabelKind
from .ontology import Ontology
from .views import Fault, Finding

NEARLY_ALL = 0.9
"""A concept is faulted for lacking only what this share of the others have."""


def check(ontology: Ontology, language_code: str) -> list[Finding]:
    def finding(fault: Fault, message: str, *iris: str) -> Finding:
        numbers = map(ontology.number, iris)
        names = [
            f"<{iri}>" if number is None else f"{ontology.label(number, language_code)} <{iri}>"
            for iri, number in zip(iris, numbers, strict=True)
        ]
        return Finding(fault, f"{', '.join(names)}: {message}.", iris)

    faults = ontology.index.faults
    return [
        *(
            Finding("missing-import", f"No file beside the ontology holds <{iri}>.")
            for iri in faults.missing_imports
        ),
        *(finding("cycle", "each is an ancestor of the others", *cycle) for cycle in faults.cycles),
        *(
            finding("dangling-parent", f"its parent <{parent}> is not in the ontology", iri)
            for iri, parent in faults.dangling_parents
        ),
        *(
            finding("dangling-relation", f"it is related to <{to}>, not in the ontology", iri)
            for iri, to in faults.dangling_relations
        ),
        *(finding("orphan", "it has no parent and no child", iri) for iri in _orphans(ontology)),
        *(finding("missing-label", message, iri) for iri, message in _missing_labels(ontology)),
        *(
            finding("shared-label", f"all are called {label!r}; link them with homonym_of", *iris)
            for label, iris in _shared_labels(ontology)
        ),
    ]


def _orphans(ontology: Ontology) -> list[str]:
    alone = [ontology.iri(root) for root in ontology.roots if not ontology.descendant_count[root]]
    return alone if len(ontology) - len(alone) >= NEARLY_ALL * len(ontology) else []


def _missing_labels(ontology: Ontology) -> Iterator[tuple[str, str]]:
    languages = [
        {label.language for label in ontology.tagged_labels(c) if label.kind is LabelKind.PREFERRED}
        for c in range(len(ontology))
    ]
    enough = NEARLY_ALL * len(ontology)
    counts = Counter(code for codes in languages for code in codes)
    expected = {code for code, count in counts.items() if code and count >= enough}
    if len(expected) < 2:
        expected.clear()  # a term in another language is no missing translation
    labels_are_expected = sum(map(bool, languages)) >= enough
    for concept, codes in enumerate(languages):
        if labels_are_expected and not codes:
            yield ontology.iri(concept), "it has no preferred label"
        elif missing := sorted(expected - codes):
            yield ontology.iri(concept), f"it has no preferred label in {', '.join(missing)}"


def _shared_labels(ontology: Ontology) -> Iterator[tuple[str, list[str]]]:
    owners: dict[tuple[str, str], set[int]] = {}
    for concept in range(len(ontology)):
        for label in ontology.tagged_labels(concept):
            if label.kind not in (LabelKind.INEXACT, LabelKind.ADJECTIVE):
                text = label.text if label.text.isupper() else label.text.lower()
                owners.setdefault((re.sub("[- ]+", " ", text), label.language), set()).add(concept)
    for (text, _), concepts in owners.items():
        if len(concepts) > 1 and any(concepts.isdisjoint(ontology.homonyms(c)) for c in concepts):
            yield text, [ontology.iri(concept) for concept in sorted(concepts)]
