from pathlib import Path

import numpy as np
import pytest

from support.summaries import FILLER, PAPER, candidates, sentences, summarize
from texminer.agents.summarization.budget import Budget
from texminer.agents.summarization.methods.learned.finding import OwedFinding
from texminer.agents.summarization.methods.learned.forecast import forecast

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_a_paper_gives_its_aim_and_conclusion_and_not_its_housekeeping():
    text = summarize(PAPER, words=70).text
    assert "we investigate toe scour" in text
    assert "water level governs toe scour" in text
    assert not any(word in text for word in ("pumps", "lorry", "gauge"))


def test_a_paper_without_headings_gives_its_aim():
    bare = "\n".join(line for line in PAPER.splitlines() if not line.startswith("#"))
    assert "we investigate toe scour" in summarize(bare, words=50).text


@pytest.mark.parametrize(
    "opening",
    [
        "A storm closed the northern port on Tuesday, the coastguard said.",
        "A groyne is a low wall built out from a beach.",
    ],
)
def test_news_and_encyclopedia_text_keep_their_opening(opening):
    assert sentences(" ".join([opening, *FILLER]), words=25)[0] == opening


def test_the_authors_abstract_guides_the_choice_and_is_not_quoted():
    abstract = (
        "Each storm test ended with a survey, in which a laser profiler measured the scour depth."
        " Forty storm tests were run in a flume that is sixty metres long and two metres wide, and"
        " the laser profiler worked well after each of them."
    )
    guided = PAPER.replace("## Introduction", f"## Abstract\n\n{abstract}\n\n## Introduction")
    summary = summarize(guided, words=45)
    assert summary.abstract == abstract
    assert "We measured the scour depth with a laser" in summary.text
    assert "laser" not in summarize(PAPER, words=45).text
    assert "survey" not in summary.text


def test_another_ontology_changes_the_summary(tmp_path):
    """No word is repeated, so only a hierarchy can tell what these sentences have in common."""
    branches = {"vessel": ["tug", "ferry", "barge"], "bird": ["gull", "tern", "heron"]}
    text = (
        "## Introduction\n\nWe kept a log.\n\n## Results\n\nIt rained. It was cold. Nobody came."
        " A tug was near a ferry and a barge. A gull was near a tern and a heron."
        " Fog came in. Night fell. We left."
    )
    for top, terms in branches.items():
        path = tmp_path / f"{top}.csv"
        rows = [f"{top},", *(f"{term},{top}" for term in terms), *(f"x{n}," for n in range(30))]
        path.write_text("\n".join(["term,broader", *rows]))
        (chosen,) = summarize(text, str(path), sentences=1, language="en", explain=True).sentences
        assert terms[0] in chosen.text
        assert f"covers {top} in the ontology" in chosen.why


def test_a_structured_summary_has_each_part():
    summary = summarize(PAPER, words=75, style="structured")
    assert {s.role for s in summary.sentences} >= {"aim", "method", "result", "conclusion"}


def test_an_annotation_gives_the_purpose_and_the_subjects():
    summary = summarize(PAPER, style="annotation")
    assert len(summary.sentences) <= 2
    assert "we investigate toe scour" in summary.text
    assert "toe scour" in [keyword.lower() for keyword in summary.keywords]


def test_a_unit_is_no_key_term():
    text = " ".join(f"The kiln dried {n} kg of malt, and lost {n} kg." for n in range(3, 9))
    keywords = summarize(text, style="annotation").keywords
    assert "malt" in keywords
    assert "kg" not in keywords


def test_explain_gives_reasons_and_changes_nothing():
    plain, explained = summarize(PAPER, words=70), summarize(PAPER, words=70, explain=True)
    assert explained.text == plain.text
    assert all(sentence.why for sentence in explained.sentences)
    assert not any(sentence.why for sentence in plain.sentences)
    (aim,) = (s for s in explained.sentences if "we investigate" in s.text)
    assert aim.why.startswith("states an aim")


@pytest.mark.parametrize("name", ["breakwater-report.en.md", "informe-playa.es.md"])
def test_a_reports_summary_reaches_its_conclusions(name):
    summary = summarize((EXAMPLES / name).read_text("utf-8"), words=120)
    first, *_, last = (sentence.section for sentence in summary.sentences)
    assert "Conclusion" in last
    assert "Conclusion" not in first


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 4 5 6. 7 8 9 10 11 12.",
        "It is to be. So it is to be as it was.",
        "[1]. [2]. [3] [4].",
    ],
)
def test_text_with_no_content_words_is_no_fault(text):
    summary = summarize(text, sentences=1, explain=True)
    assert len(summary.sentences) == 1 or summary.note


def test_a_large_share_of_a_short_plain_text_is_its_opening():
    summary = summarize(" ".join(FILLER), sentences=3, explain=True)
    assert [sentence.text for sentence in summary.sentences] == FILLER[:3]
    assert "gist first" in summary.sentences[0].why


def test_an_annotation_with_no_stated_aim_speaks_of_the_work():
    text = " ".join([*FILLER[:4], "In March we photographed a seal on the slipway.", *FILLER[4:]])
    assert sentences(text, style="annotation") == [
        "In March we photographed a seal on the slipway."
    ]


def test_a_summary_is_not_given_in_another_language_than_was_asked_for():
    summary = summarize(PAPER, output_language="es")
    assert not summary.text
    assert "nothing is translated" in summary.note


def test_a_finding_is_favoured_once_part_of_the_length_has_gone_without_one():
    source = candidates(PAPER)
    budget = Budget(4, "sentences")
    owed = OwedFinding(forecast(source, budget, np.ones(len(source))).evidence, budget)
    conclusion = next(row for row, text in enumerate(source.texts) if "We conclude" in text)
    assert np.all(owed.factor == 1)
    owed.note_chosen(0)
    owed.note_chosen(1)
    assert owed.factor[conclusion] > owed.factor[2] == 1
    owed.note_chosen(conclusion)
    assert np.all(owed.factor == 1)
