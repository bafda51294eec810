import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.libraries import TEXTS, miner_in, named
from support.summaries import miner
from texminer.text.definitions import defines
from texminer.text.languages import get_language

VIEWPOINTS = {
    "definition": "A groyne is a low wall that runs from the shore into the sea.",
    "synonym": "A groyne is sometimes called a spur in river works.",
    "purpose": "Groynes are built to keep tourist beaches wide.",
    "function": "A groyne traps drifting sediment on one side.",
    "component": "A groyne consists of piles, planks and walings.",
    "exemplification": "Fishtail and permeable designs are two types of groyne.",
    "advantage": "The main advantage of groynes is their modest price.",
    "drawback": "One drawback of groynes is erosion further along.",
    "history": "Groynes were first recorded in 1713.",
    "product": "Plastic groynes are sold by several firms.",
    "reference": "For more information on groynes, read the owner's handbook.",
    "miscellaneous": "Children like to climb on groynes at low water.",
}
ENTRY = "\n\n".join(VIEWPOINTS.values())


def lines(term, *texts, ontology="none", **options):
    found = miner(ontology).describe(term, list(texts), **options).sentences
    return [(line.viewpoint, line.subject, line.text) for line in found]


@pytest.mark.parametrize(
    ("code", "term", "sentence", "expected"),
    [
        ("en", "groyne", "Groynes are low walls that trap sand.", True),
        ("en", "groyne", "In coastal works, a groyne (or groin) is a low wall.", True),
        ("en", "groyne", "Such a wall is called a groyne.", True),
        ("en", "groyne", "The groyne is a major problem for bathers.", False),
        ("en", "groyne", "Groynes are used to protect beaches in winter.", False),
        ("en", "wall", "A groyne is a low wall.", False),
        ("en", "", "A groyne is a low wall.", False),
        ("es", "espigón", "Los espigones son muros que retienen la arena.", True),
        ("es", "espigón", "El espigón retiene la arena.", False),
        ("ja", "突堤", "突堤とは、海岸から突き出た構造物である。", True),
        ("ja", "突堤", "昨日、突堤で釣りをした。", False),
        ("ar", "ميناء", "الميناء هو مكان ترسو فيه السفن.", True),
        ("ar", "ميناء", "وصلت السفينة إلى الميناء.", False),
    ],
)
def test_definitions(code, term, sentence, expected):
    assert defines(sentence, term, get_language(code)) is expected


def test_each_viewpoint_gets_its_line_in_order():
    assert lines("groyne", ENTRY) == [(name, None, text) for name, text in VIEWPOINTS.items()]


def test_a_compound_sentence_is_split_and_its_subject_restored():
    text = "XML is an abbreviation for Extensible Markup Language, and is a format for data."
    assert lines("XML", text) == [
        ("definition", None, "XML is an abbreviation for Extensible Markup Language."),
        ("definition", "XML", "is a format for data."),
    ]
    assert "[XML] is a format for data." in miner().describe("XML", text).text


@pytest.mark.parametrize(
    ("term", "text", "restored"),
    [
        (
            "groyne",
            "A groyne is a low wall on a beach. It consists of piles and planks.",
            ("component", "A groyne", "consists of piles and planks."),
        ),
        (
            "espigón",
            "Un espigón es un muro que se adentra en el mar. Consta de un núcleo y un manto.",
            ("component", "Un espigón", "Consta de un núcleo y un manto."),
        ),
        (
            "突堤",
            "突堤とは、海岸から突き出た構造物である。捨石とブロックから構成される。",
            ("component", "突堤は", "捨石とブロックから構成される。"),
        ),
    ],
)
def test_a_subject_that_is_left_out_is_restored(term, text, restored):
    assert lines(term, text)[1] == restored


def test_two_viewpoints_never_say_the_same():
    found = lines(
        "XML",
        "XML is an extensible markup language for data.",
        "XML stands for Extensible Markup Language.",
    )
    assert [viewpoint for viewpoint, _, _ in found] == ["definition"]


def test_a_sentence_without_a_pattern_joins_the_one_that_it_resembles():
    dated = "The standard for XML was approved by the consortium in 1998."
    similar = "A committee of the consortium drafted and later approved XML at last."
    assert ("history", None, similar) in lines("XML", dated, similar)


def test_senses_are_kept_apart():
    found = lines(
        "hub",
        "A hub is a device that joins network cables. A hub sends packets to every port.",
        "A hub is the central part of a wheel. A hub holds the spokes.",
        "A hub is a device that repeats network packets along cables.",
    )
    assert found[-1] == ("other_sense", None, "A hub is the central part of a wheel.")
    assert not any("spokes" in text for _, _, text in found)


def test_a_concept_is_found_under_its_other_names_with_related_terms():
    text = "A groin is a low wall that interrupts the longshore drift along a sandy beach."
    summary = miner("coastal").describe("groyne", text)
    assert summary.text == text
    assert "longshore transport" in summary.related_terms


def test_a_word_of_the_same_stem_is_not_the_term():
    summary = miner().describe("assembler", "The crew assembled the crane on the quay.")
    assert (summary.text, summary.note) == ("", "No passage mentions “assembler”.")


@given(st.one_of(st.just("groyne"), st.text(max_size=12)), st.integers(1, 60))
def test_any_term_gets_lines_within_the_length_or_a_note(term, words):
    summary = miner().describe(term, ENTRY, words=words)
    assert len(summary.text.split()) <= words
    assert summary.text or summary.note


def test_the_library_describes_a_term_with_its_sources(tmp_path):
    with miner_in(tmp_path) as library:
        library.add(named(**TEXTS))
        summary = library.describe("groyne")
        assert "Groynes trap sand on the beach." in summary.text
        assert [citation.id for citation in summary.citations] == ["groynes"]
        assert "No passage mentions" in library.describe("zebra").note


@pytest.mark.parametrize(
    "sentence",
    [
        "The groyne was designed in 1974 by the harbour board.",
        "Children played on the upper part of the groyne all day.",
        "The town paid for a timber groyne (see the old oak piles), a cheap design.",
        "The north groyne was repaired. It is a timber structure with oak piles.",
        "A groyne requires a permit from the council.",
    ],
)
def test_a_remark_is_not_filed_under_a_viewpoint_that_it_only_resembles(sentence):
    found = {viewpoint for viewpoint, _, _ in lines("groyne", sentence)}
    assert found
    assert found <= {"miscellaneous", "history"}


@pytest.mark.parametrize("mark", "?.")
def test_a_question_describes_nothing(mark):
    assert lines("groyne", f"What are the changes to the groyne since 1900{mark}") == []


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        (
            "الميناء",
            {
                "definition": "الميناء هو مكان ترسو فيه السفن.",
                "purpose": "يستخدم الميناء في نقل البضائع والركاب.",
                "component": "يتكون الميناء من أرصفة ومخازن ورافعات.",
                "history": "افتتح الميناء عام 1974 بحضور الأهالي.",
            },
        ),
        (
            "突堤",
            {
                "definition": "突堤とは、海岸から突き出た構造物である。",
                "purpose": "突堤は砂浜を守るために設置される。",
                "drawback": "突堤の欠点は下手側の侵食にある。",
                "history": "突堤は1713年に初めて記録された。",
            },
        ),
    ],
)
def test_viewpoints_in_arabic_and_japanese(term, expected):
    found = lines(term, "\n\n".join(expected.values()))
    assert found == [(name, None, text) for name, text in expected.items()]
