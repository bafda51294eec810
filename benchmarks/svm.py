"""The Texminer paper's experiment: Lead, a baseline SVM, and an SVM with ontology features."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from sklearn.svm import LinearSVC

from benchmarks.corpora import summary_set
from benchmarks.report import print_table
from benchmarks.summary_sets import covering_ontologies
from texminer import Texminer
from texminer.agents.summarization.budget import Budget
from texminer.agents.summarization.candidates import Candidates
from texminer.agents.summarization.extract import Extract
from texminer.agents.summarization.methods import lead
from texminer.agents.summarization.methods.surface import opens_a_paragraph, scaled
from texminer.agents.summarization.methods.texminer.classes import classify
from texminer.agents.summarization.selection import Ranking, Selection
from texminer.agents.summarization.writing import write_summary
from texminer.app.evaluation.choice import Choice, ideal
from texminer.app.evaluation.evaluate import outcome
from texminer.app.evaluation.records import Record
from texminer.app.evaluation.scores import Outcome, estimate, method_scores
from texminer.bus.options import Options
from texminer.knowledge.ontologies import Ontologies
from texminer.text.columns import Floats

_C, _POSITIVE_WEIGHT = 2, 6
_LENGTHS = (100, 200)
_TRAINING_PAPERS, _TEST_PAPERS = 150, 100
_BASELINE = 6
"""The first so many features need no ontology."""
_SHOWN = ("rouge-1", "rouge-2", "rouge-l", "rouge-w", "rouge-s")
_SHOWN += (
    "macro-precision",
    "macro-recall",
    "macro-f",
    "micro-precision",
    "micro-recall",
    "micro-f",
)


class Paper(NamedTuple):
    record: Record
    candidates: Candidates
    features: Floats
    ideal: dict[int, Choice]
    """For each length."""


def run(data: Path) -> None:
    training = list(_papers(data, "articles-en", "train", _TRAINING_PAPERS))
    for name in ("articles-en", "coastal"):
        papers = list(_papers(data, name, "dev", _TEST_PAPERS))
        print_table(
            f"{name}, {len(papers)} papers",
            ["Words", "System", *_SHOWN, "ROUGE-1 over the row above"],
            (row for words in _LENGTHS for row in _rows(training, papers, words)),
        )


def _papers(data: Path, name: str, split: str, most: int) -> Iterator[Paper]:
    records, specs = summary_set(data, name, split), covering_ontologies(data, name)
    ontologies = Ontologies.load(specs or ["coastal"])
    with Texminer(ontology=specs or "coastal") as miner:
        for each in records[:: max(len(records) // most, 1)][:most]:
            record = msgspec.convert(each, Record)
            document = miner.read(record.as_markdown(), language=record.lang)
            candidates = Candidates(document, ontologies.of(document))
            extracts = {words: ideal(record, [document], words) for words in _LENGTHS}
            yield Paper(record, candidates, _features(candidates), extracts)


def _features(candidates: Candidates) -> Floats:
    """Each from 0 to 1."""
    counts, row = candidates.counts, np.arange(len(candidates))
    terms = np.maximum(counts.row_sums(), 1)
    frequency, concepts = counts.column_sums(), candidates.concepts
    classes, placement = classify(candidates), candidates.placement
    columns = [
        counts.dot(frequency) / terms,
        counts.dot(frequency * candidates.idf) / terms,
        candidates.words,
        row,
        opens_a_paragraph(candidates),
        candidates.vectors.cosines(1.0 * candidates.title_terms),
        classes.relevance,
        concepts.dot(concepts.column_sums()) / terms,
        placement.branches.row_sums(np.ones(len(placement.branches.row))) if placement else 0 * row,
        placement.specificity[classes.node] * (classes.node >= 0) if placement else 0 * row,
    ]
    return np.column_stack([scaled(column.astype(float)) for column in columns])


def _rows(training: Sequence[Paper], papers: Sequence[Paper], words: int) -> Iterator[list[object]]:
    rankings = {
        "Lead": [lead.rank(paper.candidates, Options()) for paper in papers],
        "Baseline SVM": _svm_rankings(training, papers, words, slice(_BASELINE)),
        "Ontology SVM": _svm_rankings(training, papers, words, slice(None)),
    }
    above = None
    for system, ranked in rankings.items():
        outcomes = [_outcome(*each, words) for each in zip(papers, ranked, strict=True)]
        scores = method_scores(system, outcomes).scores
        own = np.array([each.rouge["1"] for each in outcomes])
        gain = "" if above is None else estimate(own - above)
        yield [words, system, *(f"{100 * scores[name].value:.1f}" for name in _SHOWN), gain]
        above = own


def _svm_rankings(
    training: Sequence[Paper], papers: Sequence[Paper], words: int, columns: slice
) -> list[Ranking]:
    labels = [
        (paper.candidates.document.id, sentence) in paper.ideal[words]
        for paper in training
        for sentence in paper.candidates.sentence.tolist()
    ]
    svm = LinearSVC(C=_C, class_weight={True: _POSITIVE_WEIGHT, False: 1}, dual=False)
    svm.fit(np.vstack([paper.features[:, columns] for paper in training]), labels)
    return [Ranking(svm.decision_function(paper.features[:, columns]), str) for paper in papers]


def _outcome(paper: Paper, ranking: Ranking, words: int) -> Outcome:
    options, document = Options(words=words), paper.candidates.document
    extract = Extract(Budget(words), options)
    Selection(paper.candidates, ranking, extract).fill()
    summary = write_summary(document, sorted(extract.quotes, key=lambda q: q.row), options)
    return outcome(summary, paper.record, [document], paper.ideal[words])
