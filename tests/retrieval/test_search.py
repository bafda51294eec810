import random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from support.libraries import TEXTS, found, miner_in, named
from texminer import UsageError
from texminer.agents.retrieval.search import ranking
from texminer.agents.retrieval.search.syntax import Typed, parse

DATED = {
    "old": "---\ntitle: Harbour works\ndate: 1998-05-01\n---\n\nThe breakwater shelters the boats.",
    "new": "---\ntitle: Sand traps\ndate: 2021-05-01\n---\n\nA groin holds the sand for divers.",
    "es": "# Obras\n\nEl dique de abrigo protege a los barcos de pesca que entran en el puerto.",
}


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    with miner_in(tmp_path_factory.mktemp("shelf"), ontology="coastal") as miner:
        miner.add(named(**TEXTS, **DATED))
        yield miner


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("fermenting", {"bread"}),
        ("groins", {"groynes", "new"}),
        ("coastal structure", {"groynes", "scour", "old", "new", "es"}),
        ("espigón", {"groynes", "new"}),
        ("dique de abrigo", {"es", "scour", "old"}),
        ("levadura", {"bread"}),
        ('"oak beams"', {"roof"}),
        ("“beams oak”", set()),
        ('"built of oak" sand', {"groynes"}),
        ('"beams sand"', set()),
        ("oak -roofs", {"groynes"}),
        ('oak -"trap sand"', {"roof"}),
        ("-oak", set()),
        ("beside", {"scour"}),
        ("the yeast", {"bread"}),
        ("", set()),
    ],
)
def test_what_a_query_finds(shelf, query, expected):
    assert set(found(shelf, query)) == expected


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"concept": "groyne"}, {"groynes", "new"}),
        ({"concept": ["coastal structure", "scour"]}, {"scour"}),
        ({"language": "es"}, {"es"}),
        ({"year": 1998}, {"old"}),
        ({"since": 2000}, {"new"}),
        ({"until": 2021, "concept": "dique de abrigo"}, {"old"}),
    ],
)
def test_filters_narrow_searches_lists_and_facets_alike(shelf, filters, expected):
    assert set(found(shelf, "sand breakwater", **filters)) == expected
    assert {entry.id for entry in shelf.library.list(**filters)} == expected
    assert shelf.library.facets(**filters).documents == len(expected)


def test_each_facet_counts_what_its_filter_would_find(shelf):
    facets = shelf.library.facets("sand breakwater -mortar")
    assert facets.concepts
    for name, group in {"concept": facets.concepts, "language": facets.languages}.items():
        for facet in group:
            hits = found(shelf, "sand breakwater -mortar", **{name: facet.value})
            assert facet.documents == len(hits)
    assert [(year.value, year.documents) for year in facets.years] == [("2021", 1), ("1998", 1)]


def test_a_concept_has_one_name_in_the_facets_whatever_the_documents_languages(shelf):
    assert "puerto" not in [facet.label for facet in shelf.library.facets(limit=100).concepts]


def test_an_unknown_concept_gets_suggestions(shelf):
    with pytest.raises(UsageError, match="Did you mean: breakwater"):
        shelf.search("sand", concept="breakwat")


def test_a_label_s_translation_finds_untagged_documents_but_its_words_translations_do_not(tmp_path):
    with miner_in(tmp_path, ontology="coastal") as miner:
        texts = named(mole="The breakwater is old.", wardrobe="The coat and overcoat are warm.")
        miner.add(texts, ontology="none")
        assert found(miner, "dique de abrigo") == ["mole"]


@pytest.mark.parametrize("text", ["--- ?? !!", "It is what it is.", "12 345"])
def test_a_document_with_nothing_to_index_disturbs_no_search(filled, text):
    filled.add(named(odd=text))
    assert found(filled, "yeast") == ["bread"]
    assert filled.library.similar("odd") == []
    filled.library.remove("odd")
    assert filled.library.check() == []


def test_each_script_is_searched_and_accents_do_not_matter(tmp_path):
    texts = named(
        ja="防波堤は港を波から守る構造物である。台風で防波堤が壊れた。",
        ar="تآكل الشاطئ مشكلة كبيرة في المدينة.",
        en="The Sámi herders and the Coruna fleet were counted.",
    )
    expected = {"台風": "ja", '"防波堤が壊れた"': "ja", "شاطئ": "ar", "typhoon": "ja"}
    expected |= {"sami": "en", '"Sami herders"': "en", "Coruña": "en"}
    with miner_in(tmp_path, ontology="none") as miner:
        miner.add(texts, method="lead")
        assert {query: " ".join(found(miner, query)) for query in expected} == expected
        assert miner.search("sami")[0].highlights == ((4, 8),)


def test_a_concept_alone_ranks_its_documents(shelf):
    assert found(shelf, "", concept="groyne") == ["groynes", "new"]


@given(st.text() | st.text('"-*^:(){}+ \0ANDORT“§¶é防م3', max_size=20))
@example('sand AND (NEAR "oak" OR title:* ^x')
@example("\udcff sand")
@example('"a" ' * 5000)
def test_any_text_is_a_valid_query(shelf, query):
    assert len(shelf.search(query, limit=3)) <= 3


def test_hyphens_and_signs_are_not_exclusions():
    text = 'wave-driven flow at -5 m - or "more'
    assert parse(text) == Typed(text)


def test_the_snippet_answers_the_query_and_points_into_the_text(shelf):
    hit = shelf.search("where do waves dig holes")[0]
    assert hit.snippet == "Waves dig scour holes beside the breakwater."
    assert shelf.library.show(hit.key).text[slice(*hit.span)] == hit.snippet


def test_a_narrower_concept_is_highlighted(shelf):
    [hit] = shelf.search("coastal structure", year=2021)
    assert [hit.snippet[start:end] for start, end in hit.highlights] == ["groin"]


def test_a_long_sentence_is_cut_around_its_match(miner):
    miner.add(named(long=f"It has {'mud and ' * 60}one pearl and {'silt and ' * 60}clay."))
    [hit] = miner.search("pearl")
    [(start, end)] = hit.highlights
    assert (hit.snippet[0], hit.snippet[start:end], hit.snippet[-1]) == ("…", "pearl", "…")
    assert len(hit.snippet.split()) <= 45


def test_what_is_in_the_summary_counts_for_more(miner):
    kelp, seals = "Kelp grows on the cold rocks.", "Seals sleep on the warm pier."
    miner.add(named(k=f"{kelp} {seals}", s=f"{seals} {kelp}"), sentences=1, method="lead")
    assert (found(miner, "kelp"), found(miner, "seals")) == (["k", "s"], ["s", "k"])


def test_words_close_together_count_for_more(miner):
    apart, close = (
        "Kelp and crabs hide from seals in a forest.",
        "Seals and crabs hide from a kelp forest.",
    )
    miner.add(named(apart=apart, close=close))
    assert found(miner, "kelp forest") == ["close", "apart"]


def test_a_word_in_the_references_counts_for_less(miner):
    body = "# Notes\n\nThe pier was mended in the spring. {}\n\n## References\n\n{}"
    cites = body.format("Nets dry there.", "A. Author (2001). Kelp and kelp. Journal 3, 1-9.")
    says = body.format("Kelp dries there.", "A. Author (2001). Nets and nets. Journal 3, 1-9.")
    miner.add(named(cites=cites, says=says), sentences=1, method="lead")
    assert found(miner, "kelp") == ["says", "cites"]


def test_similar_documents_leave_out_the_document_itself(shelf):
    ids = [hit.id for hit in shelf.library.similar("groynes")]
    assert ids[0] in ("new", "roof")
    assert not {"groynes", "bread"} & set(ids)


@pytest.fixture(scope="module")
def two_fields(tmp_path_factory):
    """`bank` is in two documents alike in length: one on rivers and one on money."""
    choose = random.Random(0)
    fields = {
        "river": ["river", "flood", "mud", "reed", "stream", "silt", "heron", "ford"],
        "money": ["money", "loan", "debt", "coin", "credit", "tax", "wage", "rent"],
    }
    texts = {
        f"{name}{n}": f"The {' and '.join(choose.sample(words, 4))}."
        for name, words in fields.items()
        for n in range(20)
    }
    texts |= {"lender": "The bank, loan and debt.", "shore": "The bank, reed and silt."}
    with miner_in(tmp_path_factory.mktemp("fields"), ontology="none", language="en") as miner:
        miner.add(named(**texts), method="lead")
        yield miner


def test_related_words_decide_between_equal_matches(two_fields):
    assert found(two_fields, "bank heron")[0] == "shore"
    assert found(two_fields, "bank wage")[0] == "lender"


def test_pages_follow_one_another_past_the_pool(two_fields, monkeypatch):
    monkeypatch.setattr(ranking, "POOL", 8)
    whole = two_fields.search("river mud loan", limit=20)
    pages = [two_fields.search("river mud loan", limit=5, offset=at) for at in range(0, 20, 5)]
    assert [hit.id for page in pages for hit in page] == [hit.id for hit in whole]
    assert [hit.score for hit in whole] == sorted((hit.score for hit in whole), reverse=True)


def test_common_words_still_find_documents_when_rare_ones_fall_short(two_fields, monkeypatch):
    expected = found(two_fields, "bank river")
    monkeypatch.setattr(ranking, "_FEWEST_COMMON", 0)
    monkeypatch.setattr(ranking, "_COMMON_SHARE", 0.1)
    assert found(two_fields, "bank river") == expected
