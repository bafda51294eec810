"""Ontology learning: its terms and links, its use in query expansion, and its cost."""

import tomllib
import zlib
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import get_args

import numpy as np

import texminer
from benchmarks.corpora import markdown, read_lines, summary_set
from benchmarks.report import f1, print_table, usage_of
from benchmarks.speed import TEXMINER
from texminer import Summary
from texminer.app.evaluation.scores import estimate
from texminer.knowledge.learning.learned import LearnedConcept
from texminer.knowledge.learning.learner import NAMESPACE
from texminer.knowledge.learning.termhood import Ranking
from texminer.text.rouge import rouge

_LABELS = Path(__file__).with_name("learning_labels.toml")
_SAMPLE = 100
_FOLDS = 3
_ARABIC_WORDS = 130
_LABELLED_SETS = {"coastal-docs": "coastal", "articles-es": None}
"""Each with the ontology that it extends, if there is one."""
_DOMAINS = ("wind", "corp", "equi")


def run(data: Path) -> None:
    header = ["Ranking", *_DOMAINS, "Mean", "Tuning half", "Other half"]
    print_table(
        "Term F1 on ACTER", header, (_acter(data, ranking) for ranking in get_args(Ranking))
    )
    rows = (row for name in _LABELLED_SETS for row in _labelled(data, name))
    print_table("Model-labelled samples", ["Set", "Of", "Right", "Labelled"], rows)
    print_table(
        "Query expansion on easc-ar",
        ["Expansion", "Queries expanded", "Summaries changed", "ROUGE-1", "ROUGE-2"],
        _expansion(data),
    )
    print_table("articles-en train", ["Command", "CPU seconds", "Peak MB"], _at_scale(data))


def _acter(data: Path, ranking: str) -> list[str]:
    """Every written form of the terms that `learn` keeps by default, against the gold list."""
    whole, tuning, other = [], [], []
    with texminer.Texminer() as miner:
        for domain in _DOMAINS:
            texts = [
                text["text"]
                for text in read_lines(data / "terms" / f"acter-{domain}.texts.jsonl.gz")
            ]
            concepts = miner.learn(texts, ranking=ranking).concepts
            found = {form.lower() for concept in concepts for form in concept.forms}
            lines = (data / "terms" / f"acter-{domain}.terms.tsv").read_text("utf-8").splitlines()
            gold = {line.partition("\t")[0] for line in lines}
            tuned = {term for term in found | gold if zlib.crc32(term.encode()) % 2 == 0}
            whole.append(f1(found, gold))
            tuning.append(f1(found & tuned, gold & tuned))
            other.append(f1(found - tuned, gold - tuned))
    return [
        ranking,
        *(f"{100 * score:.1f}" for score in (*whole, *map(fmean, (whole, tuning, other)))),
    ]


def _at_scale(data: Path) -> Iterator[list[str]]:
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch) / "papers").mkdir()
        for number, record in enumerate(summary_set(data, "articles-en", "train")):
            (folder / f"{number}.md").write_bytes(markdown(record))
        for name, *options in (["summarize"], ["learn", "--output", f"{scratch}/field.owl"]):
            usage = usage_of([*TEXMINER, name, folder, "--jobs", "1", *options])
            yield [f"`{name}`", f"{usage.cpu_seconds:.0f}", f"{usage.megabytes:.0f}"]


def _labelled(data: Path, name: str) -> Iterator[list[str]]:
    """The share that is right of the best terms, and of samples of parents."""
    verdicts = tomllib.loads(_LABELS.read_text("utf-8"))[name]
    for kind, items in sample(data, name).items():
        right, wrong = (
            sum(item in verdicts[kind][side] for item in items) for side in ("right", "wrong")
        )
        share = f"{right / (right + wrong):.0%}" if right + wrong else ""
        yield [name, kind, share, f"{right + wrong} of {len(items)}"]


def sample(data: Path, name: str) -> dict[str, list[str]]:
    documents = list(map(markdown, summary_set(data, name)))
    with texminer.Texminer() as miner:
        concepts = miner.learn(documents).concepts
        samples = {
            "terms": [concept.label for concept in concepts[:_SAMPLE]],
            "is-a links": _drawn_links(concepts),
        }
        if ontology := _LABELLED_SETS[name]:
            proposed = miner.learn(documents, extend=ontology).concepts
            placed = [c for c in proposed if c.parent and not c.parent.target.startswith(NAMESPACE)]
            for bases in (("head",), ("pattern", "wordnet"), ("analogy",)):
                samples[f"parents by {' or '.join(bases)}"] = _drawn_links(
                    [c for c in placed if c.parent and c.parent.origin in bases]
                )
    return samples


def _drawn_links(concepts: Sequence[LearnedConcept]) -> list[str]:
    """By their checksum, so that a small change keeps most of the sample."""
    links = [f"{each.label} < {each.parent.label}" for each in concepts if each.parent]
    return sorted(links, key=lambda link: zlib.crc32(link.encode()))[:_SAMPLE]


def _expansion(data: Path) -> Iterator[list[object]]:
    """The title is the query. Each fold's ontology is learned from the articles outside it."""
    records = summary_set(data, "easc-ar")
    titled = [record for record in records if record["title"]]
    made: dict[str, list[Summary]] = {"none": [], "WordNet": [], "WordNet and ontology": []}
    folds = [titled[fold::_FOLDS] for fold in range(_FOLDS)]
    with TemporaryDirectory() as scratch, texminer.Texminer(ontology="none") as plain:
        for number, fold in enumerate(folds):
            path = Path(scratch) / f"fold{number}.owl"
            path.write_bytes(plain.learn(markdown(r) for r in records if r not in fold).owl())
            ways = ((plain, ()), (plain, None), (texminer.Texminer(ontology=path), None))
            for summaries, (miner, added) in zip(made.values(), ways, strict=True):
                options = {"method": "expansion", "words": _ARABIC_WORDS, "expansions": added}
                summaries += (
                    miner.summarize(markdown(r), query=r["title"], **options) for r in fold
                )
    for name, summaries in made.items():
        pairs = zip(summaries, chain(*folds), strict=True)
        scores = np.array(
            [[*rouge(s.text, r["references"], "ar", "12").values()] for s, r in pairs]
        )
        expanded = sum(bool(summary.expansions) for summary in summaries)
        changed = sum(a.text != b.text for a, b in zip(summaries, made["none"], strict=True))
        yield [name, f"{expanded} of {len(titled)}", changed, *map(estimate, scores.T)]
