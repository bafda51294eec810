import pytest
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from texminer.text.rouge import rouge, rouge_s, rouge_w

WORDS = [
    "the",
    "waves",
    "wave",
    "Breaking",
    "breaks",
    "dying",
    "3.5",
    "m,",
    "(CO2)",
    "naïve",
    "was",
]
texts = st.lists(st.sampled_from(WORDS), max_size=40).map(" ".join)


@given(texts, texts)
def test_english_scores_equal_those_of_rouge_score(summary, reference):
    theirs = RougeScorer(["rouge1", "rouge2", "rougeL"], use_stemmer=True).score(reference, summary)
    ours = rouge(summary, [reference], "en", "12L")
    assert ours == pytest.approx({name[-1]: score.fmeasure for name, score in theirs.items()})


def test_rouge_w_prefers_an_unbroken_run():
    assert rouge_w("ABCDHIK", "ABCDEFG") == pytest.approx(4 / 7)
    assert rouge_w("AHBKCID", "ABCDEFG") == pytest.approx(4 ** (1 / 1.2) / 7)


def test_rouge_s_counts_pairs_in_order():
    assert rouge_s("abcd", "axcd") == pytest.approx(3 / 6)
    assert rouge_s("abcd", "dcba") == 0


@pytest.mark.parametrize(
    ("language", "summary", "reference"),
    [
        ("es", "Los diques rompieron.", "los dique rompió"),
        ("ar", "أَمْوَاج البحر", "امواج البحر"),
        ("ja", "防波堤は波を防ぐ。", "防波堤は波を防ぐ"),
        ("uk", "Хвилі, моря", "хвилі моря"),
    ],
)
def test_spelling_and_inflection_cost_nothing(language, summary, reference):
    assert rouge(summary, [reference], language) == pytest.approx(dict.fromkeys("12LWS", 1.0))


def test_references_are_averaged():
    assert rouge("sand bar", ["sand bar", "sea wall"], "en", "1") == {"1": 0.5}
