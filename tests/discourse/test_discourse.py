from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.reading import read
from texminer.text.discourse.analysis import analyse
from texminer.text.rhetoric import Relation, Role

EXAMPLES = {
    "en": {
        "elaboration": "We built a model | which predicts the depth of the hole.",
        "interpretation": "The hole grew in winter, | suggesting a role for storms.",
        "evidence": "The beach lost sand, | as shown by the survey.",
        "background": "The wall stood | although the waves were high.",
        "justification": "The wall failed | because the toe was undermined.",
        "result": "The toe was undermined, | so that the wall failed.",
        "condition": "The wall will fail | if the toe is undermined.",
        "summary": "The toe was lost; | in short, the wall failed.",
        "reformulation": "The wall was overtopped, | that is, water passed over its crest.",
        "circumstance": "The wall failed | when the tide was high.",
        "list": "We measured the waves | and we mapped the beach.",
        "sequence": "We dried the sand | and then weighed it.",
        "union": "The wall stood, | but the dune was lost.",
    },
    "es": {
        "elaboration": "Construimos un modelo, | el cual predice la erosión.",
        "interpretation": "La fosa creció en invierno, | lo que sugiere un efecto del mar.",
        "evidence": "La playa perdió arena, | como muestra el estudio.",
        "background": "El muro resistió | aunque las olas eran altas.",
        "justification": "El muro falló | porque el pie estaba socavado.",
        "result": "El pie estaba socavado, | por lo que el muro falló.",
        "condition": "El muro fallará | si el pie está socavado.",
        "summary": "El pie se perdió; | en resumen, el muro falló.",
        "reformulation": "El muro fue rebasado, | es decir, el agua pasó por encima.",
        "circumstance": "El muro falló | cuando la marea estaba alta.",
        "list": "El equipo midió las olas | y estudió la playa.",
        "sequence": "Se secó la arena | y luego se pesó.",
        "union": "El muro resistió, | pero la duna se perdió.",
    },
}


def analysed(sentence, language="en"):
    document = read(sentence, "a.txt", language=language)
    return document.text, analyse(document)[-1]


def clauses(sentence, language="en"):
    text, rhetoric = analysed(sentence, language)
    return [(text[c.start : c.end], c.is_nucleus, c.relation) for c in rhetoric.clauses]


@pytest.mark.parametrize("language", EXAMPLES)
@pytest.mark.parametrize("relation", Relation)
def test_each_relation_is_found(language, relation):
    first, second = EXAMPLES[language][relation].split(" | ")
    is_multinuclear = relation in ("list", "sequence", "union")
    assert clauses(f"{first} {second}", language) == [
        (first, True, None),
        (second, is_multinuclear, relation),
    ]


def test_a_satellite_may_come_first():
    assert clauses("If the toe is undermined, the wall will fail.") == [
        ("If the toe is undermined,", False, "condition"),
        ("the wall will fail.", True, None),
    ]


def test_a_satellite_may_part_the_nucleus():
    parts = clauses("The wall, which was built of rock, failed in the storm.")
    assert [is_nucleus for _, is_nucleus, _ in parts] == [True, False, True]


def test_a_reported_claim_is_the_nucleus():
    assert clauses("The tests show that the apron reduces scour.") == [
        ("The tests show", False, "evidence"),
        ("that the apron reduces scour.", True, None),
    ]


def test_a_list_of_nouns_is_one_clause():
    assert len(clauses("The beach has sand, gravel, and shells.")) == 1


def test_a_connective_relates_a_sentence_to_the_one_before():
    assert clauses("In summary, the wall failed.")[0][1:] == (True, "summary")


@pytest.mark.parametrize(
    ("language", "theme", "rheme"),
    [
        ("en", "In winter, the old wall", "was often overtopped."),
        ("es", "La playa de Levante", "no se recuperó del temporal."),
        ("es", "", "Se presenta un modelo de la playa."),
    ],
)
def test_theme_and_rheme(language, theme, rheme):
    text, rhetoric = analysed(f"{theme} {rheme}".strip(), language)
    assert text[slice(*rhetoric.theme or (0, 0))] == theme
    assert text[slice(*rhetoric.rheme)] == rheme


def test_roles_in_an_english_abstract():
    abstract = (
        "Coastal erosion is a growing problem in many countries. "
        "The aim of this paper is to predict scour at seawalls. "
        "We trained a network using measurements from a wave flume. "
        "Results show that it outperforms the usual formula by 20%. "
        "In conclusion, we recommend it for design."
    )
    document = read(f"# Scour\n\n## Abstract\n\n{abstract}", "a.md")
    assert [each.role for each in analyse(document)] == list(Role)


def test_sections_and_cues_give_roles_without_a_model():
    sections = {
        "Introducción": "La costa retrocede cada año. El objetivo de este trabajo es medirla.",
        "Métodos": "Los perfiles se tomaron cada mes.",
        "Resultados": "La playa perdió diez metros.",
        "Conclusiones": "El dique causa la erosión.",
    }
    text = "".join(f"## {heading}\n\n{body}\n\n" for heading, body in sections.items())
    document = read(f"# Erosión\n\n{text}", "a.md", language="es")
    assert [each.role for each in analyse(document)] == list(Role)


def test_a_language_without_markers_gets_only_roles():
    _, rhetoric = analysed("تهدف هذه الدراسة إلى قياس تآكل الشاطئ.", "ar")
    assert (rhetoric.role, rhetoric.clauses, rhetoric.theme) == (Role.AIM, (), None)


WORDS = "the wall failed shows that which if and but , ; ( ) [ 3 ] “ ” to using because was — see"


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=16))
def test_clauses_cover_the_sentence_and_one_is_a_nucleus(words):
    document = read(" ".join(["Waves broke.", "When", *words]) + ".", "a.txt", language="en")
    for rhetoric in analyse(document):
        parts = [document.text[each.start : each.end] for each in rhetoric.clauses]
        assert all(parts)
        assert "".join(parts).replace(" ", "") == document.sentence_text(rhetoric.sentence).replace(
            " ", ""
        )
        assert all(one.end <= other.start for one, other in pairwise(rhetoric.clauses))
        assert any(each.is_nucleus for each in rhetoric.clauses)
