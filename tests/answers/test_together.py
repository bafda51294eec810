from hypothesis import given
from hypothesis import strategies as st

from support.summaries import FILLER, PAPER, miner

AGREED = [
    "The January storm breached the sea dike near the village.",
    "A breach opened in the sea dike during the January storm.",
    "Engineers confirmed that the January storm breached the sea dike.",
]
REPORTS = [f"{FILLER[n]} {claim} {FILLER[n + 3]}" for n, claim in enumerate(AGREED)]
ENGLISH = "The harbour office opens at eight. The groyne stops the longshore drift at the beach."
SPANISH = (
    "La oficina abre a las ocho de la mañana. El espigón detiene la deriva litoral en la playa."
)


def test_what_the_sources_agree_on_comes_first():
    first = miner().summarize(REPORTS, words=40, explain=True).sentences[0]
    assert first.text in AGREED
    assert "storm (3)" in first.why


def test_each_sentence_is_credited_to_the_text_that_has_it():
    summary = miner().summarize(REPORTS, include_text=True)
    assert len(summary.citations) == len(REPORTS)
    for sentence in summary.sentences:
        citation = summary.citations[sentence.citation]
        assert citation.id == sentence.document
        assert citation.source_text[slice(*sentence.spans[0])] == sentence.text


def test_a_file_given_twice_changes_nothing():
    once = miner().summarize([PAPER, *REPORTS], words=80)
    assert miner().summarize([PAPER, *REPORTS, PAPER], words=80).text == once.text


def test_a_sentence_that_two_sources_share_is_given_once():
    summary = miner().summarize([f"{AGREED[0]} {other}" for other in FILLER[:2]])
    assert summary.text.count(AGREED[0]) == 1


def test_concepts_are_weighed_across_languages_and_nothing_is_translated():
    def summary(code):
        return miner("coastal").summarize([ENGLISH, SPANISH], sentences=1, output_language=code)

    assert summary("es").text == "El espigón detiene la deriva litoral en la playa."
    assert summary("en").text == "The groyne stops the longshore drift at the beach."
    assert summary("ja").text == ""
    assert "nothing is translated" in summary("ja").note


@given(st.integers(1, 70))
def test_the_length_is_a_ceiling(words):
    summary = miner().summarize(REPORTS, words=words)
    assert len(summary.text.split()) <= words
    assert summary.text or "length" in summary.note


def test_a_copy_is_not_counted_in_the_title():
    summary = miner().summarize([PAPER, PAPER])
    assert summary.title == "Summary of 1 document"
    assert "copy" in summary.note


def test_no_other_source_comes_between_a_sentence_and_its_antecedent():
    later = "It also flooded forty farms, two schools, a dairy and the old railway station."
    other = "The January storm closed the ferry port. The village ferry port stayed shut."
    found = miner().summarize([f"{AGREED[0]} {later}", other, FILLER[0]])
    assert f"{AGREED[0]} {later}" in found.text
