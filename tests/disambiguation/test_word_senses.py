import pytest

from support.cli import run
from support.meanings import disambiguated


def senses(text, language="en"):
    document = disambiguated(text, language=language, goal="tags")
    return {document.text[each.start : each.end]: each for each in document.meanings.senses}


def test_the_context_decides():
    assert senses("We fished from the muddy bank of the river.")["bank"].key == "bank%1:17:01::"
    assert senses("The bank raised the interest on its loans.")["bank"].key == "bank%1:14:00::"


def test_phrases_and_inflections_are_found_and_function_words_are_not():
    found = senses("The geese gave up at sea level.")
    assert {words: sense.key.partition("%")[0] for words, sense in found.items()} == {
        "geese": "goose",
        "gave up": "give_up",
        "sea level": "sea_level",
    }


def test_no_phrase_spans_punctuation():
    assert "sea" in senses("They saw the sea, level and grey.")


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("es", "Las olas del mar rompen en la playa.", "olas"),
        ("ar", "تضرب الأمواج شاطئ البحر.", "الأمواج"),
        ("ja", "海の波が浜に寄せる。", "波"),
    ],
)
def test_other_languages_get_synsets_without_keys(language, text, word):
    sense = senses(text, language)[word]
    assert (sense.synset, sense.key) == ("07352190-n", None)


def test_a_language_without_a_wordnet_has_no_senses():
    assert senses("Les vagues frappent la digue.", "fr") == {}


def test_a_summary_does_not_pay_for_senses():
    assert disambiguated("Waves break.", goal="summary").meanings.senses == ()


def test_a_printed_sense_says_what_it_means():
    printed = run("tag", "-", stdin=b"They fished from the bank of the river.").out
    assert '"bank" → bank%1:17:01:: (bank < slope)' in printed
