import pytest

from texminer.agents.reading.letters import compose_accents, expand_ligatures
from texminer.agents.reading.line_ends import Vocabulary


@pytest.mark.parametrize(
    ("elsewhere", "lines", "expected"),
    [
        ("", ["the sedi-", "ment moved"], "the sediment moved"),
        ("a long-term plan", ["the long-", "term trend"], "the long-term trend"),
        ("a wave and a driven pile", ["a wave-", "driven flow"], "a wave-driven flow"),
        ("there, fore and therefore", ["and there-", "fore it"], "and therefore it"),
        ("", ["the Navier-", "Stokes form"], "the Navier-Stokes form"),
        ("", ["a 20-", "year record"], "a 20-year record"),
        ("", ["COAS-", "TAL WORKS"], "COASTAL WORKS"),
        ("sand and silt", ["both pre-", "and post-storm"], "both pre- and post-storm"),
        ("", ["was measur-", "ed year-round"], "was measured year-round"),
        ("", ["the sedi\u00ad", "ment"], "the sediment"),
        ("", ["one -", "or two"], "one - or two"),
        ("", ["in 1990–", "1995"], "in 1990–1995"),
        ("", ["at https://example.org/", "data today"], "at https://example.org/data today"),
        ("", ["海岸の侵", "食が進む。"], "海岸の侵食が進む。"),
    ],
)
def test_lines_are_joined_by_the_documents_own_words(elsewhere, lines, expected):
    assert Vocabulary([elsewhere, *lines]).join(lines) == expected


def test_hyphens_stay_in_a_document_that_never_splits_words():
    lines = ["a low-lying, long-term, long-", "term, low-", "lying, semi-", "arid plan"]
    assert Vocabulary(lines).join(lines).endswith("long-term, low-lying, semi-arid plan")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sa´mi and Bogota´ in Espan˜a", "Sámi and Bogotá in España"),
        ("S´ami, M¨uller and Garc´ıa", "Sámi, Müller and García"),
        ("informaci´on t´ecnica", "información técnica"),
        ("it´s the sea´s `edge` here", "it´s the sea´s `edge` here"),
    ],
)
def test_accents_return_to_their_letters(text, expected):
    assert compose_accents(text) == expected


def test_ligatures_become_letters_and_nothing_else_changes():
    assert expand_ligatures("ﬁne ﬂow ﻻ m² ½") == "fine flow لا m² ½"
