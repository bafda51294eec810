"""ROUGE of the papers' methods, beside Lead."""

from pathlib import Path

import numpy as np

from benchmarks.corpora import markdown, summary_set
from benchmarks.report import print_table
from benchmarks.summary_sets import WORDS, covering_ontologies
from texminer import Texminer
from texminer.text.rouge import rouge

METHODS = ("lead", "graph", "cluster", "fuzzy", "linear", "texminer")
_RECORDS = 80


def run(data: Path) -> None:
    rows = (_row(data, name) for name in WORDS)
    print_table("ROUGE-1 / ROUGE-2", ["Set", "Records", "Words", *METHODS], rows)


def _row(data: Path, name: str) -> list[object]:
    records = summary_set(data, name)
    records = records[:: max(len(records) // _RECORDS, 1)][:_RECORDS]
    scores = []
    with Texminer(ontology=covering_ontologies(data, name) or None) as miner:
        for record in records:
            document = miner.read(markdown(record), language=record["lang"])
            texts = (miner.summarize([document], method=m, words=WORDS[name]).text for m in METHODS)
            scores.append(
                [[*rouge(t, record["references"], record["lang"], "12").values()] for t in texts]
            )
    means = (f"{one:.1f} / {two:.1f}" for one, two in 100 * np.mean(scores, axis=0))
    return [name, len(records), WORDS[name], *means]
