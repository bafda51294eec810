import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.summaries import candidates, miner
from texminer.agents.summarization.candidates import Candidates
from texminer.agents.summarization.methods.learned.coverage import Coverage
from texminer.agents.summarization.methods.learned.trees import Forest, Splits
from texminer.agents.summarization.vectors import Vectors
from texminer.knowledge.ontologies import Ontologies


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 6)), max_size=30))
def test_vectors_agree_with_dense_arithmetic(cells):
    row, column = np.array(cells, int).reshape(-1, 2).T
    dense = np.zeros((5, 7))
    np.add.at(dense, (row, column), 1)
    vectors = Vectors.count(row, column, dense.shape)
    assert np.array_equal(vectors.matrix.toarray(), dense)
    assert np.allclose(vectors.dot(np.arange(7.0)), dense @ np.arange(7))
    assert np.allclose(vectors.centroid(np.arange(5.0)), np.arange(5) @ dense)


def test_a_forest_finds_the_leaf_that_walking_its_trees_would():
    # The first tree: x <= 1 ? (y <= 5 ? 1 : 2) : 4. The second: y <= 7 ? 10 : 20.
    leaves = np.zeros((2, 32), np.float32)
    leaves[0, :3], leaves[1, :2] = (1, 2, 4), (10, 20)
    kept = ~np.array([0b11, 0b01, 0b01], np.uint32)
    tests = np.array([0, 1, 1]), np.array([1.0, 5, 7]), np.array([0, 0, 1])
    forest = Forest(Splits(np.array(["x", "y"]), *tests, kept, leaves))
    features = {"x": np.array([1, 0, 0, 2]), "y": np.array([5, 6, 8, 0])}
    assert forest.predict(features, 4).tolist() == [11, 12, 22, 14]


def test_each_repeat_of_a_phrase_gains_less_and_all_sum_to_its_expected_uses():
    counts = Vectors.count(np.arange(12), np.zeros(12, int), (12, 1))
    coverage = Coverage(counts, np.array([0.8]), 2.0, np.ones(1))
    gains = []
    for row in range(12):
        gains.append(coverage.gains()[row])
        coverage.add(row)
    assert gains == sorted(gains, reverse=True)
    assert sum(gains) == pytest.approx(0.8, abs=0.001)


@pytest.mark.parametrize(
    ("language", "text", "cue"),
    [
        ("en", "The sea was calm. Here we proposed a wider berm.", "aim"),
        ("es", "El mar estaba en calma. Se concluye que el dique resiste.", "conclusion"),
        ("ar", "كان البحر هادئا. أظهرت النتائج تراجع الشاطئ.", "result"),
        ("ja", "海は静かだった。本研究では砂浜を測った。", "self_reference"),
    ],
)
def test_cue_phrases_are_found_in_their_sentence(language, text, cue):
    assert (candidates(text, language=language).cues[cue] > 0).tolist() == [False, True]


@pytest.fixture
def placement(tmp_path):
    path = tmp_path / "works.csv"
    path.write_text(
        "term,synonyms,broader\nworks,,\ndefence,,works\nberth,,works\n"
        "groyne,groin,defence\nseawall,,defence\nquay,,berth\n"
    )
    text = (
        "The groyne is new. The groin traps sand. The seawall is old. The quay is busy. Rain fell."
    )
    document = miner(str(path)).read(text.encode(), language="en")
    return Candidates(document, Ontologies.load([str(path)]).of(document)).placement


def labels(placement, table, row):
    return {placement.label(node, "en") for node in table.column[table.entries(row)]}


def test_synonyms_are_one_concept_and_thin_classes_merge_upward(placement):
    branches = [labels(placement, placement.branches, row) for row in range(5)]
    assert branches == [{"defence"}, {"defence"}, {"defence"}, {"works"}, set()]


def test_a_sentence_descends_to_the_class_that_it_names(placement):
    paths = placement.descend()
    assert labels(placement, paths, 3) == {"works", "berth", "quay"}
    assert labels(placement, paths, 4) == set()
