import pytest

from support.meanings import decisions, disambiguated
from support.ontologies import load
from texminer.knowledge.ontologies import Ontologies

DEFINED = """term,synonyms,broader,definition
groyne,groin,,A low barrier built out from a beach to trap sand and slow erosion.
current,,,"A steady flow of water in the sea, driven by tides or wind."
beach berm,berm,beach,A nearly level shelf of sand that waves build on a beach.
structure berm,berm,breakwater,A level shelf in the armour slope of a breakwater or dike.
beach,,,A shore of sand or pebbles beside the sea.
breakwater,,,A barrier that shelters a harbour from waves.
chart datum,CD,,The water level from which depths on a nautical chart are measured.
"""


@pytest.fixture(scope="module")
def ports(tmp_path_factory):
    return Ontologies([load(tmp_path_factory.mktemp("ports"), DEFINED, "ports.csv")])


@pytest.mark.parametrize(
    ("text", "word", "label"),
    [
        ("The groin traps sand on the beach.", "groin", "groyne"),
        ("The surgeon repaired a hernia in the left groin of the patient.", "groin", None),
        ("A strong current flows past the beach at high tide.", "current", "current"),
        ("The current study describes a beach.", "current", None),
        ("We changed the current settings of the program.", "current", None),
        ("Waves push sand up to the berm.", "berm", "beach berm"),
        ("The armour slope of the dike has a wide berm.", "berm", "structure berm"),
        ("The nautical chart gives depths below CD.", "CD", "chart datum"),
        ("The singer released her songs on CD last spring.", "CD", None),
    ],
)
def test_one_concept_or_none(ports, text, word, label):
    assert dict(decisions(disambiguated(text, ports)))[word] == label


def test_one_document_may_use_both_senses(ports):
    filler = "The team met again on the next day and wrote the notes down. " * 3
    text = f"Waves push sand up to the berm. {filler}The armour slope of the dike has a berm."
    assert [label for _, label in decisions(disambiguated(text, ports))] == [
        "beach berm",
        "structure berm",
    ]


def test_a_glossary_without_definitions_always_tags_but_in_set_phrases(tmp_path):
    glossary = Ontologies([load(tmp_path, "term\nhand\nbank\nyield\n", "terms.csv")])
    text = "On the other hand, the bank wants a yield. A hand was raised."
    assert decisions(disambiguated(text, glossary)) == [
        ("hand", None),
        ("bank", "bank"),
        ("yield", "yield"),
        ("hand", "hand"),
    ]


def test_reasons_are_given_for_tags_alone(ports):
    text = "The current study is of a breakwater. Its armour has a berm."
    assert disambiguated(text, ports).meanings.reasons == ()
    assert disambiguated(text, ports, goal="tags").meanings.reasons == (
        'part of the phrase "current study"',
        "the only concept with this name",
        '"armour" stands nearby; preferred to "beach berm"',
    )


def test_a_document_with_no_mentions(ports):
    assert disambiguated("Nothing here is named.", ports, goal="tags").subjects() == ()


def test_subjects_favour_the_title_and_leave_out_the_root(tmp_path):
    rows = "term,broader\nprocess,\nscour,process\ndredging,process\nsilting,process\n"
    glossary = Ontologies([load(tmp_path, rows, "terms.csv")])
    text = (
        "# Scour\n\nThe process, a slow process, follows dredging. Dredging is a process. Silting."
    )
    subjects = disambiguated(text, glossary).subjects()
    assert [concept.label for concept in subjects] == ["scour", "dredging", "silting"]
    assert subjects[0].score == 1
