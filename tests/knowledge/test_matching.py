import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.ontologies import of_entries, of_terms
from texminer.knowledge.concepts import ConceptKind, Entry, Label, LabelKind
from texminer.knowledge.matching import find_mentions
from texminer.text.languages import get_language
from texminer.text.tokens import tokenize

TERMS = (
    *("wave", "wave height", "significant wave height", "wave period", "tide", "tidal range"),
    *("sediment transport", "angle of repose", "seawall", "sea level", "island", "inflow"),
    *("rubble-mound breakwater", "vertical breakwater", "floating breakwater", "estuary", "port"),
    *("SWAN", "IT", "the", "H", "1000", "Hudson formula", "St. Venant equation", "swash"),
    *("El Niño", "Levee / dike"),
    *("Banks (rivers)", "Engineering, coastal", "mean low water (MLW)", "Georgia (USA)"),
)


@pytest.fixture(scope="module")
def ports():
    return of_terms(*TERMS)


def found(ontology, text, code="en", **options):
    language = get_language(code)
    tokens = tokenize(text, language)
    concepts, mentions = find_mentions(ontology, tokens, language, text=text, **options)
    spans = zip(tokens.start[mentions.first_token], tokens.end[mentions.end_token - 1], strict=True)
    return [
        (text[start:end], *(concepts[c].label for c in mentions.candidates_of(mention)))
        for mention, (start, end) in enumerate(spans)
    ]


@pytest.mark.parametrize(
    ("written", "label"),
    [
        ("Significant Wave Heights", "significant wave height"),
        ("estuaries", "estuary"),
        ("sea-walls", "seawall"),
        ("sea wall", "seawall"),
        ("sealevel", "sea level"),
        ("in-flow", "inflow"),
        ("rubble mound breakwaters", "rubble-mound breakwater"),
        ("transport of sediment", "sediment transport"),
        ("transport of the sediments", "sediment transport"),
        ("repose angle", "angle of repose"),
        ("tidal", "tide"),
        ("estuarine", "estuary"),
        ("tide range", "tidal range"),
        ("SWAN", "SWAN"),
        ("IT", "IT"),
        ("El Nino", "El Niño"),
        ("Hudson’s formula", "Hudson formula"),
        ("St. Venant equations", "St. Venant equation"),
        ("St Venant equations", "St. Venant equation"),
        ("banks", "Banks (rivers)"),
        ("dikes", "Levee / dike"),
        ("coastal engineering", "Engineering, coastal"),
        ("MLW", "mean low water (MLW)"),
    ],
)
def test_a_label_is_found_as_people_write_it(ports, written, label):
    assert found(ports, f"We studied {written} there.") == [(written, label)]


@pytest.mark.parametrize(
    "text",
    [
        "It is land that lies in flow.",
        "A swan saw it.",
        "The H of 1000 in the USA.",
        "Open the portal.",
        "Near the sea, level ground. By the sea. Wall paint.",
        "",
    ],
)
def test_what_only_looks_like_a_label_is_not(ports, text):
    assert found(ports, text) == []


def test_a_query_in_lower_case_finds_acronyms_but_not_stop_words(ports):
    assert found(ports, "is it swan") == [("swan", "SWAN")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "floating, rubble-mound and vertical breakwaters",
            ["floating breakwater", "rubble-mound breakwater", "vertical breakwater"],
        ),
        ("the wave height or period", ["wave height", "wave period"]),
        ("the wave height and period furniture", ["wave height"]),
        ("it was floating. And vertical breakwaters", ["vertical breakwater"]),
    ],
)
def test_coordinated_terms_share_their_words(ports, text, expected):
    assert [label for _, label in found(ports, text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("analysis of wave climate", ["wave climate"]),
        ("risk analysis of waves", ["risk analysis"]),
        ("analysis of wave climate change", ["climate change"]),
        ("height of breaking waves", ["breaking wave height"]),
    ],
)
def test_a_variant_may_hold_a_label_but_not_cut_one(text, expected):
    labels = "wave analysis, wave climate, risk analysis, climate change, breaking wave"
    ontology = of_terms(*labels.split(", "), "breaking wave height")
    assert [label for _, label in found(ontology, text)] == expected


def test_a_defined_abbreviation_means_its_long_form(ports):
    text = "Rubble-mound (RM) breakwaters, RM breakwaters, some wide area network (SWAN), SWAN."
    assert found(ports, text, abbreviations={"RM": range(2), "SWAN": range(6, 10)}) == [
        ("Rubble-mound (RM) breakwaters", "rubble-mound breakwater"),
        ("RM breakwaters", "rubble-mound breakwater"),
    ]


@pytest.mark.parametrize(
    ("code", "label", "text", "written"),
    [
        ("es", "dique vertical", "Los diques verticales fallan.", "diques verticales"),
        ("es", "espigón", "Hay dos espigones.", "espigones"),
        ("es", "nivel de mar", "Sube el nivel del mar.", "nivel del mar"),
        ("es", "línea de costa", "Es la linea de la costa.", "linea de la costa"),
        ("es", "erosión de la costa", "La erosión costera avanza.", "erosión costera"),
        ("ar", "حاجز أمواج", "بني حاجز الأمواج هنا.", "حاجز الأمواج"),
        ("ar", "ميناء", "وصلت السفن بالمِيناء أمس.", "بالمِيناء"),
        ("ar", "موجة", "ارتفعت الموجات أمس.", "الموجات"),
        ("ja", "防波堤", "港に防波堤を築いた。", "防波堤"),
        ("ja", "海岸侵食", "海岸の侵食が進む。", "海岸の侵食"),
    ],
)
def test_other_languages(code, label, text, written):
    assert found(of_terms(label, language=code), text, code) == [(written, label)]


@pytest.mark.parametrize(
    ("code", "labels", "text"),
    [
        ("es", ["puerto", "costa"], "El costo de la puerta."),
        ("ar", ["حديث", "مكتبة"], "الطرق الحديثة في المكتب"),
        ("ar", ["بالاو"], "البحر أو النهر"),
    ],
)
def test_another_gender_or_a_stop_word_is_another_word(code, labels, text):
    assert found(of_terms(*labels, language=code), text, code) == []


def test_only_labels_of_the_language_and_exact_synonyms_tag():
    labels = [Label("net", "en"), Label("red", "es"), Label("mesh", "en", LabelKind.INEXACT)]
    assert found(of_entries([Entry("a:net", labels=labels)]), "A red mesh net.") == [("net", "net")]


def test_homonyms_are_all_candidates_but_a_label_beats_a_variant():
    shared = [
        Entry(f"a:{kind}", labels=[Label(f"{kind} berm"), Label("berm", "", LabelKind.ALTERNATIVE)])
        for kind in ("beach", "dike")
    ]
    ontology = of_entries(
        [
            *shared,
            Entry("a:road", labels=[Label("berm (roads)")]),
            Entry("a:shelf", labels=[Label("berm")]),
        ]
    )
    assert found(ontology, "A berm.") == [("berm", "berm", "beach berm", "dike berm")]


def test_a_name_needs_its_capitals():
    name = Entry("a:long", ConceptKind.INDIVIDUAL, [Label("Long Beach")])
    ontology = of_entries([name, Entry("a:beach", labels=[Label("beach")])])
    labels = [label for _, label in found(ontology, "A long beach in Long Beach or LONG BEACH.")]
    assert labels == ["beach", "Long Beach", "Long Beach"]


def test_a_glossary_in_capitals_is_not_a_list_of_acronyms():
    ontology = of_terms("BREAKWATER", "QUAY WALL", "PIER")
    assert found(ontology, "The pier.") == [("pier", "PIER")]


@pytest.mark.parametrize(("size", "expected"), [(100, [("cell", "cell")]), (600, [])])
def test_the_word_for_most_of_a_large_ontology_is_no_tag(size, expected):
    kinds = [Entry(f"a:{n}", labels=[Label(f"kind {n}")], parents=["a:"]) for n in range(size)]
    assert found(of_entries([Entry("a:", labels=[Label("cell")]), *kinds]), "A cell.") == expected


@given(st.lists(st.sampled_from([*" ".join(TERMS).split(), "and", "of", "s", ",", "."])))
def test_mentions_are_in_order_and_apart(ports, words):
    english = get_language("en")
    tokens = tokenize(" ".join(words), english)
    concepts, mentions = find_mentions(ports, tokens, english)
    assert all(mentions.first_token < mentions.end_token)
    assert all(mentions.end_token[:-1] <= mentions.first_token[1:])
    assert all(len(mentions.candidates_of(mention)) for mention in range(len(mentions)))
    assert set(mentions.candidates.tolist()) == set(range(len(concepts)))
