"""ROUGE of the default summary beside Lead and the best peers, and what an ontology adds to it."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.corpora import Record, markdown, summary_set
from benchmarks.peers import PEERS
from benchmarks.report import print_table
from benchmarks.summary_sets import WORDS, covering_ontologies
from texminer import Texminer
from texminer.app.evaluation.scores import estimate
from texminer.text.columns import Floats
from texminer.text.rouge import rouge

_PEERS = ("sumy LexRank", "summa")
_TUNED_ON_A_HALF = ("coastal", "easc-ar")
_WITH_AND_WITHOUT = ("articles-en", "scisumm-en", "coastal")


class _Set:
    def __init__(self, data: Path, name: str) -> None:
        self.name, self.words = name, WORDS[name]
        self.records = summary_set(data, name)
        self.miner = Texminer(ontology=covering_ontologies(data, name) or None)
        self.default = self.summaries()

    def summaries(self, **options: object) -> list[str]:
        return [self._summary(record, options) for record in self.records]

    def scores(self, summaries: list[str]) -> Floats:
        """ROUGE-1 and ROUGE-2 for each record."""
        pairs = zip(summaries, self.records, strict=True)
        return np.array([[*rouge(s, r["references"], r["lang"], "12").values()] for s, r in pairs])

    def _summary(self, record: Record, options: dict[str, object]) -> str:
        return self.miner.summarize(markdown(record), words=self.words, **options).text


def run(data: Path) -> None:
    sets = [_Set(data, name) for name in WORDS]
    print_table(
        "ROUGE-1 / ROUGE-2",
        ["Set", "Records", "Words", "Lead", *_PEERS, "Texminer", "95% interval", "Filled"],
        (row for each in sets for row in _rouge_rows(each)),
    )
    print_table(
        "With and without an ontology",
        ["Set", "Without", "With", "Change in ROUGE-1", "Change in ROUGE-2", "Summaries changed"],
        (_ontology_row(each) for each in sets if each.name in _WITH_AND_WITHOUT),
    )


def _rouge_rows(each: _Set) -> Iterator[list[object]]:
    peers = ([PEERS[peer](record, each.words) for record in each.records] for peer in _PEERS)
    scores = list(map(each.scores, (each.summaries(method="lead"), *peers, each.default)))
    filled = np.array([len(summary.split()) / each.words for summary in each.default])
    parts = {each.name: slice(None)}
    if each.name in _TUNED_ON_A_HALF:
        parts |= {"– tuning half": slice(0, None, 2), "– other half": slice(1, None, 2)}
    for name, part in parts.items():
        own = map(estimate, scores[-1][part].T)
        interval = " / ".join(f"{100 * e.low:.1f}–{100 * e.high:.1f}" for e in own)
        means = (_means(score[part]) for score in scores)
        yield [name, len(filled[part]), each.words, *means, interval, f"{filled[part].mean():.0%}"]


def _ontology_row(each: _Set) -> list[object]:
    plain = each.summaries(ontology="none")
    before, after = each.scores(plain), each.scores(each.default)
    changes = (
        f"{100 * e.value:+.2f} ({100 * e.low:+.2f} to {100 * e.high:+.2f})"
        for e in map(estimate, (after - before).T)
    )
    changed = np.mean([one != other for one, other in zip(plain, each.default, strict=True)])
    return [each.name, _means(before), _means(after), *changes, f"{changed:.0%}"]


def _means(scores: Floats) -> str:
    return " / ".join(f"{100 * mean:.1f}" for mean in scores.mean(axis=0))
