"""The ontology that ships: its size, its soundness and what it makes of short texts."""

import pytest

from support.cli import run
from support.meanings import decisions, disambiguated
from texminer.knowledge.concepts import LabelKind
from texminer.knowledge.ontologies import Ontologies, locate


@pytest.fixture(scope="module")
def ontologies():
    return Ontologies.load([])


@pytest.fixture(scope="module")
def coastal(ontologies):
    return ontologies.named("coastal")


def languages_labelled(ontology, concept):
    labels = ontology.tagged_labels(concept)
    return {label.language for label in labels if label.kind is LabelKind.PREFERRED}


def test_it_has_no_fault():
    outcome = run("ontology", "check", "coastal")
    assert (outcome.out, outcome.status) == ("", 0)


def test_one_file_imports_every_branch(coastal):
    (imported,) = Ontologies.load([str(locate("coastal")[1] / "coastal.ttl")])
    assert (len(imported), imported.index.faults) == (len(coastal), coastal.index.faults)


def test_its_size(coastal):
    concepts = range(len(coastal))
    assert len(concepts) >= 3100
    assert sum(len(coastal.relations(concept)) for concept in concepts) >= 3000
    central = [
        concept
        for concept in concepts
        if {"ar", "ja"} <= languages_labelled(coastal, concept)
        and "es" in coastal.definitions(concept)
    ]
    assert len(central) >= 600


def test_every_concept_is_named_in_two_languages_and_defined(coastal):
    incomplete = [
        coastal.iri(concept)
        for concept in range(len(coastal))
        if not {"en", "es"} <= languages_labelled(coastal, concept)
        or "en" not in coastal.definitions(concept)
    ]
    assert incomplete == []


def test_every_concept_hangs_from_a_frame(coastal):
    frames = {coastal.iri(root).partition("#")[2] for root in coastal.roots}
    assert frames == {"Agent", "Process", "Patient", "Result", "Description"}


@pytest.mark.parametrize(
    ("text", "word", "labels"),
    [
        (
            "Waves built a berm on the beach. The berm of the breakwater reduces overtopping.",
            "berm",
            ["beach berm", "structure berm"],
        ),
        (
            "The current study measures the tidal range. The current is strongest at the ebb.",
            "current",
            [None, "current"],
        ),
        ("The breakwater is old, and its outer trunk has settled.", "trunk", ["breakwater trunk"]),
        ("Dredging stopped at the quay when a tree trunk hit a fender.", "trunk", [None]),
        ("A worker on the quay broke his toe on a bollard.", "toe", [None]),
        ("The core idea is a cheaper rubble mound breakwater.", "core", [None]),
    ],
)
def test_everyday_words_in_the_field(ontologies, text, word, labels):
    decided = decisions(disambiguated(text, ontologies))
    assert [label for words, label in decided if words == word] == labels
