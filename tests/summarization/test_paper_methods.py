import re
from pathlib import Path

import numpy as np
import pytest

import texminer
from support.reading import read
from texminer.agents.summarization.candidates import Candidates
from texminer.agents.summarization.methods import graph, rank
from texminer.agents.summarization.methods.fuzzy import Level
from texminer.agents.summarization.methods.texminer.ranks import rank_sentences
from texminer.agents.summarization.methods.texminer.weighting import weighting_rules
from texminer.bus.options import Options

METHODS = ("texminer", "linear", "graph", "cluster", "fuzzy")
EXAMPLES = Path(texminer.__file__).parent / "examples"
TWO_TOPICS = """
Storm waves erode the sandy dune. The sandy dune shrinks under storm waves.
Waves carry the dune sand offshore. Each storm lowers the sandy dune crest.
Cranes unload cargo ships at night. Cargo ships wait for the tall cranes.
The port owns six cranes for cargo ships. Nobody painted the lighthouse door.
"""


@pytest.fixture(scope="module")
def miner():
    with texminer.Texminer() as each:
        yield each


def candidates(text, language="en"):
    return Candidates(read(text, "a.md", language=language), None)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("file", ["breakwater-report.en.md", "informe-playa.es.md"])
def test_a_method_fills_the_length_and_gives_reasons(miner, method, file):
    summary = miner.summarize(EXAMPLES / file, method=method, words=100, explain=True)
    assert 80 <= len(summary.text.split()) <= 100
    assert all(sentence.why for sentence in summary.sentences)
    assert summary == miner.summarize(EXAMPLES / file, method=method, words=100, explain=True)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "The wall failed in the storm."),
        ("en", "It is as it was. So it is and so it was."),
        ("ar", "تآكل الشاطئ في الشتاء. عاد الرمل إلى الشاطئ في الصيف."),
        ("de", "Die Mauer brach im Sturm. Der Sand kam im Sommer zurück."),
    ],
)
def test_a_method_scores_the_barest_text(method, language, text):
    source = candidates(text, language)
    ranking = rank(source, Options(method=method))
    assert ranking.scores.shape == (len(source),)
    assert np.isfinite(ranking.scores).all()
    assert ranking.reason(0)


@pytest.mark.parametrize(
    ("weights", "best"),
    [((1, 0, 0, 0), 0), ((0, 1, 0, 0), 2), ((0, 0, 1, 0), 4), ((0, 0, 0, 1), 5)],
)
def test_each_linear_weight_picks_its_own_sentence(weights, best):
    text = """# Lighthouse paint

Nobody came on the first day of the year.

Storm waves rose high. Storm waves erode the dune. The dune shrank quickly.
In conclusion, this study recommends a fence. The lighthouse needs fresh paint.
"""
    assert rank(candidates(text), Options(method="linear", weights=weights)).scores.argmax() == best


@pytest.mark.parametrize("method", ["graph", "cluster"])
def test_choosing_from_a_topic_lowers_that_topic_only(method):
    ranking = rank(
        candidates(re.sub(r"[^.]+\.", r"\g<0> \g<0>", TWO_TOPICS)), Options(method=method)
    )
    before = ranking.scores.copy()
    ranking.note_chosen(0)
    assert ranking.scores[1] < before[1]
    assert ranking.scores[10] == before[10]


def test_a_sentence_with_no_links_comes_last_in_the_graph():
    scores = rank(candidates(TWO_TOPICS), Options(method="graph")).scores
    assert scores[-1] == 0 < scores[:-1].min()


def test_a_long_text_is_compared_with_a_sample(monkeypatch):
    monkeypatch.setattr(graph, "_COMPARED", 3)
    scores = rank(candidates(TWO_TOPICS), Options(method="graph")).scores
    assert scores.nonzero()[0].tolist() == [1, 2, 3, 5, 6]


def test_the_fuzzy_sets_share_out_every_value():
    values = np.linspace(0, 1, 41)
    assert sum(level.membership(values) for level in Level) == pytest.approx(1)


def test_each_weighting_rule_finds_its_own_sentence():
    text = """The loss reached 40% that winter. The water held nitrogen and CO2.
The ship sailed to Spain. In conclusion, the wall stood. Beach sand is soft."""
    rules = weighting_rules(candidates(text))
    assert [bonus.nonzero()[0].tolist() for bonus in rules.values()] == [[0], [1], [2], [3]]


def test_the_four_ranks():
    text = """The wall failed in the storm. For example, the crest fell into the sea.

The tests show that the apron reduces scour. The flume was ten metres long.

The beach was surveyed in May. The dune was surveyed in June."""
    meaning = np.array([1, 0.1, 0.9, 0.1, 0.1, 0.2])
    assert rank_sentences(candidates(text), meaning).tolist() == [1, 2, 3, 0, 0, 4]


def test_the_ontology_classes_the_sentences_of_the_texminer_method(miner):
    file, options = EXAMPLES / "breakwater-report.en.md", {"method": "texminer", "explain": True}
    reasons = [
        " ".join(each.why for each in miner.summarize(file, **options, **more).sentences)
        for more in ({}, {"ontology": "none"})
    ]
    assert ["in the class" in each for each in reasons] == [True, False]
