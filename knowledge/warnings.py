"""What a user should know about an ontology that loaded all the same."""

from collections.abc import Iterator

from .concepts import UNTAGGED
from .ontology import Ontology


def loading_warnings(ontology: Ontology) -> Iterator[str]:
    faults = ontology.index.faults
    for iri in faults.missing_imports:
        yield (
            f"The ontology {ontology.name} imports {iri}, which is not beside it. Its concepts are"
            " left out until you save it there or list it in catalog-v001.xml."
        )
    counts = {
        "cycles in its hierarchy": len(faults.cycles),
        "links to concepts that it lacks": len(faults.dangling_parents + faults.dangling_relations),
    }
    if found := [f"{fault} ({count:,})" for fault, count in counts.items() if count]:
        yield (
            f"The ontology {ontology.name} has {' and '.join(found)}, which are ignored."
            " `texminer ontology check` lists them."
        )


def language_warnings(ontology: Ontology, language_code: str) -> Iterator[str]:
    if not ontology.label_counts.keys() & {language_code, UNTAGGED}:
        yield (
            f"The ontology {ontology.name} has no labels in the document's language"
            f" ({language_code}), so nothing is tagged. It has: {', '.join(ontology.label_counts)}."
        )
