"""What a user should know about an ontology that loaded all the same."""

from collections.abc import Iterator
from functools import lru_cache

from ..text.languages.detection import detect_language
from .concepts import UNTAGGED
from .ontology import Ontology

_SAMPLED_CONCEPTS = 300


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


def language_warnings(ontology: Ontology, language_code: str, found_any: bool) -> Iterator[str]:
    """`found_any` says whether some of the document's frequent terms were in the ontology."""
    labelled = ontology.index.labelled
    usable = labelled.get(language_code, 0) + labelled.get(UNTAGGED, 0)
    start = f"The ontology {ontology.name} has"
    language = f"the document's language ({language_code})"
    if not usable:
        others = ", ".join(labelled)
        yield f"{start} no labels in {language}, only in {others}, so nothing is tagged."
    elif usable < len(ontology) / 2:
        share = f"{usable:,} of its {len(ontology):,} concepts"
        yield f"{start} labels in {language} for only {share}. The others cannot be tagged."
    elif not found_any and language_code not in labelled:
        seeming = _untagged_language(ontology)
        if seeming != language_code:
            yield f"{start} no labels marked as {language}. Its labels seem to be in {seeming}."


@lru_cache(maxsize=32)
def _untagged_language(ontology: Ontology) -> str:
    sample = range(0, len(ontology), len(ontology) // _SAMPLED_CONCEPTS + 1)
    texts = (f"{ontology.label(c, UNTAGGED)}. {ontology.definition(c, UNTAGGED)}" for c in sample)
    return detect_language(" ".join(texts))
