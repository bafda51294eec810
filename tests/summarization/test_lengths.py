import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.summaries import FILLER, PAPER, candidates, sentences, summarize
from texminer.agents.summarization import generic
from texminer.agents.summarization.candidates import Candidates
from texminer.bus.options import Options
from texminer.text.columns import ints


@given(st.integers(1, 220), st.sampled_from(["default", "lead"]), st.booleans())
def test_a_summary_is_its_spans_in_source_order_under_the_ceiling(words, method, verbatim):
    summary = summarize(PAPER, words=words, method=method, verbatim=verbatim, include_text=True)
    assert len(summary.text.split()) <= words
    assert summary.sentences or "smallest" in summary.note
    spans = [span for sentence in summary.sentences for span in sentence.spans]
    assert all(one[1] <= other[0] for one, other in pairwise(spans))
    for sentence in summary.sentences:
        quoted = "".join(summary.source_text[start:end] for start, end in sentence.spans)
        assert re.sub(r"[\s.]", "", quoted.lower()) == re.sub(r"[\s.]", "", sentence.text.lower())


@pytest.mark.parametrize("words", [50, 70, 90, 110])
def test_a_ceiling_in_words_is_nearly_filled(words):
    assert len(summarize(PAPER, words=words).text.split()) >= 0.85 * words


@pytest.mark.parametrize("count", [1, 3, 8])
def test_a_ceiling_in_sentences_is_filled(count):
    assert len(sentences(PAPER, sentences=count)) == count


def test_a_ratio_is_a_share_of_the_running_text():
    limit = 0.4 * candidates(PAPER).words.sum()
    assert 0.8 * limit <= len(summarize(PAPER, ratio=0.4).text.split()) <= limit


def test_a_text_that_fits_gives_all_its_distinct_sentences():
    text = "The quay is closed. Why? It flooded. The quay is closed. See Table 2."
    assert sentences(text) == ["The quay is closed.", "Why?", "It flooded.", "See Table 2."]


@pytest.mark.parametrize("options", [{"words": 2}, {"ratio": 0.001}])
def test_the_note_names_the_smallest_length_that_works(options):
    empty = summarize(PAPER, **options)
    smallest = int(re.search(r"(\d+) words", empty.note)[1])
    assert empty.text == ""
    assert summarize(PAPER, words=smallest).sentences
    assert not summarize(PAPER, words=smallest - 1).sentences


def test_a_document_with_no_running_text_says_so():
    nothing = Candidates(candidates(PAPER).document, None, ints())
    summary = generic.summarize(nothing, Options())
    assert summary.text == ""
    assert "no running text" in summary.note


def test_a_text_of_fragments_is_still_summarized():
    slides = "\n\n".join(["Wave loads", "Armour sizing", "Crest height", "Toe design"] * 2)
    assert len(sentences(slides + "\n\nCosts", sentences=2)) == 2


def test_lead_gives_the_opening():
    assert sentences(" ".join(FILLER), method="lead", sentences=3) == FILLER[:3]


def test_a_long_extract_is_filled_too():
    text = " ".join(f"Gauge g{n} at pier p{n} recorded surge s{n}." for n in range(400))
    assert len(sentences(text, sentences=300, language="en")) == 300
