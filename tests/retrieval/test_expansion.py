import pytest

from texminer.knowledge.expansion import expand
from texminer.knowledge.ontologies import Ontologies
from texminer.knowledge.question import read_question
from texminer.text.languages import get_language

ENGLISH, SPANISH = get_language("en"), get_language("es")


@pytest.fixture(scope="module")
def coastal():
    return Ontologies.load(["coastal"])


def origins(expansions):
    return {expansion.term: expansion.origin for expansion in expansions}


@pytest.mark.parametrize(
    ("text", "code"),
    [("espigón", "es"), ("dique de abrigo", "es"), ("sea wall", "en"), ("تآكل الشاطئ", "ar")],
)
def test_a_short_question_is_read_in_its_own_language(coastal, text, code):
    assert read_question(text, coastal, [ENGLISH]).language.code == code


def test_the_documents_language_decides_a_word_that_two_share():
    for language in (ENGLISH, SPANISH):
        assert read_question("hospital", (), [language]).language is language


def test_wordnet_comes_first_and_then_the_ontology(coastal):
    added = origins(expand(read_question("Do cars harm groynes?", coastal)))
    assert (added["automobile"], added["groin"]) == ("wordnet", "ontology")
    assert list(added.values()) == sorted(added.values(), reverse=True)


def test_a_concept_is_not_expanded_in_wordnet_s_other_senses(coastal):
    assert "wordnet" in origins(expand(read_question("breakwater", ()))).values()
    assert "wordnet" not in origins(expand(read_question("breakwater", coastal))).values()


def test_stop_words_numbers_and_units_are_not_expanded():
    assert expand(read_question("Is it 2 m or more?", ())) == ()


def test_terms_are_given_in_the_documents_language(coastal):
    added = origins(expand(read_question("levadura y dique de abrigo", coastal), [ENGLISH]))
    assert {"yeast", "breakwater"} <= added.keys()


def test_an_edited_list_is_used_as_it_is(coastal):
    question = read_question("groyne", coastal)
    edited = expand(question, chosen=["groin", " spur ", "groin", ""])
    assert origins(edited) == {"groin": "ontology", "spur": "user"}
    assert expand(question, chosen=[]) == ()
