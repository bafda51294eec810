import pytest

from support.meanings import decisions, disambiguated
from support.ontologies import load
from texminer.knowledge.ontologies import Ontologies


def defined(text, language="en"):
    found = disambiguated(text, language=language).meanings.abbreviations
    return [(each.short, each.long) for each in found]


@pytest.mark.parametrize(
    ("text", "short", "long"),
    [
        ("Heights refer to mean sea level (MSL).", "MSL", "mean sea level"),
        ("Heights refer to MSL (mean sea level).", "MSL", "mean sea level"),
        ("We used one datum (mean sea level, MSL) here.", "MSL", "mean sea level"),
        ("We ran an analysis of variance (ANOVA; Table 2).", "ANOVA", "analysis of variance"),
        ("We moored two wave energy converters (WECs).", "WECs", "wave energy converters"),
        ("It is a machine learning method (ML).", "ML", "machine learning method"),
        ("The spray leaves sea salts (SS).", "SS", "sea salts"),
        ("It needs three-dimensional (3D) surveys.", None, None),
        ("The waves grew (Fig. 2) and the crest failed (II).", None, None),
        ("The survey covered the north coast (Spain).", None, None),
        ("The model was slow. Sea level (MSL) rose.", None, None),
    ],
)
def test_english_definitions(text, short, long):
    assert defined(text) == ([(short, long)] if short else [])


@pytest.mark.parametrize(
    ("language", "text", "short", "long"),
    [
        ("es", "Se mide desde el nivel medio del mar (NMM).", "NMM", "nivel medio del mar"),
        (
            "es",
            "Lo exige la Organización Marítima Internacional (IMO).",
            "IMO",
            "Organización Marítima Internacional",
        ),
        ("ar", "يقاس من مستوى سطح البحر (MSL) دائما.", "MSL", "مستوى سطح البحر"),
        ("ja", "沖で有義波高（SWH）を測定した。", "SWH", "有義波高"),
    ],
)
def test_other_languages(language, text, short, long):
    assert defined(text, language) == [(short, long)]


def test_the_first_definition_holds():
    text = "The sea wall (SW) is old. The still water (SW) is deep."
    assert defined(text) == [("SW", "sea wall")]


@pytest.fixture
def glossary(tmp_path):
    rows = "term,synonyms\nwave energy converter,\nchart datum,CD\n"
    return Ontologies([load(tmp_path, rows, "terms.csv")])


def test_uses_of_a_short_form_mean_its_long_form(glossary):
    text = "We moored a wave energy converter (WEC). Both WECs sank."
    assert decisions(disambiguated(text, glossary)) == [
        (words, "wave energy converter") for words in ("wave energy converter", "WEC", "WECs")
    ]


@pytest.mark.parametrize("short", ["W-EC", "W/E/C", "W.E.C."])
def test_a_short_form_may_have_several_words(glossary, short):
    text = f"We moored a wave energy converter ({short}) off W Point, and the {short} sank."
    words = [words for words, _ in decisions(disambiguated(text, glossary))]
    assert words == ["wave energy converter", *[short.rstrip(".")] * 2]


def test_a_definition_overrides_the_ontologys_acronym(glossary):
    assert decisions(disambiguated("The CD was low.", glossary)) == [("CD", "chart datum")]
    assert decisions(disambiguated("We burnt a compact disc (CD). The CD broke.", glossary)) == []
