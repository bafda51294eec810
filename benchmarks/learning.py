"""Ontology learning: its terms and links, its use in query expansion, and its cost."""

import tomllib
import zlib
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import get_args

import numpy as np

import texminer
from benchmarks.corpora import markdown, read_lines, summary_set
from benchmarks.report import print_table, usage_of
from benchmarks.speed import TEXMINER
from texminer.app.evaluation.scores import estimate
from texminer.knowledge.learning.termhood import Ranking
from texminer.text.rouge import f_measure, rouge

_LABELS = Path(__file__).with_name("learning_labels.toml")
_SAMPLE = 100
_FOLDS = 3
_ARABIC_WORDS = 130
_DOMAINS = ("wind", "corp", "equi")


def run(data: Path) -> None:
    header = ["Ranking", *_DOMAINS, "Mean", "Tuning half", "Other half"]
    print_table(
        "Term F1 on ACTER", header, (_acter(data, ranking) for ranking in get_args(Ranking))
    )
    rows = (row for name in ("coastal-docs", "articles-es") for row in _labelled(data, name))
    print_table("Model-labelled samples", ["Set", "Of", "Right", "Labelled"], rows)
    print_table(
        "Query expansion on easc-ar",
        ["Expansion", "Articles", "ROUGE-1", "ROUGE-2"],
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
            whole.append(_f1(found, gold))
            tuning.append(_f1(found & tuned, gold & tuned))
            other.append(_f1(found - tuned, gold - tuned))
    return [ranking, *(f"{100 * f1:.1f}" for f1 in (*whole, *map(fmean, (whole, tuning, other))))]


def _f1(found: set[str], gold: set[str]) -> float:
    return f_measure(len(found & gold) / len(found), len(found & gold) / len(gold))


def _at_scale(data: Path) -> Iterator[list[str]]:
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch) / "papers").mkdir()
        for number, record in enumerate(summary_set(data, "articles-en", "train")):
            (folder / f"{number}.md").write_bytes(markdown(record))
        for name, *options in (["summarize"], ["learn", "--output", f"{scratch}/field.owl"]):
            usage = usage_of([*TEXMINER, name, folder, "--jobs", "1", *options])
            yield [f"`{name}`", f"{usage.cpu_seconds:.0f}", f"{usage.megabytes:.0f}"]


def _labelled(data: Path, name: str) -> Iterator[list[str]]:
    """The share that is right of the best terms and of a sample of is-a links."""
    verdicts = tomllib.loads(_LABELS.read_text("utf-8"))[name]
    for kind, items in sample(data, name).items():
        right, wrong = (
            sum(item in verdicts[kind][side] for item in items) for side in ("right", "wrong")
        )
        yield [name, kind, f"{right / (right + wrong):.0%}", f"{right + wrong} of {len(items)}"]


def sample(data: Path, name: str) -> dict[str, list[str]]:
    """Links are drawn by their checksum, so that a small change keeps most of the sample."""
    with texminer.Texminer() as miner:
        concepts = miner.learn(map(markdown, summary_set(data, name))).concepts
    links = [f"{each.label} < {each.parent.label}" for each in concepts if each.parent]
    return {
        "terms": [concept.label for concept in concepts[:_SAMPLE]],
        "is-a links": sorted(links, key=lambda link: zlib.crc32(link.encode()))[:_SAMPLE],
    }


def _expansion(data: Path) -> Iterator[list[object]]:
    """The title is the query. Each fold's ontology is learned from the articles outside it."""
    records = summary_set(data, "easc-ar")
    titled = [record for record in records if record["title"]]
    scores: dict[str, list[dict[str, float]]] = {
        "none": [],
        "WordNet": [],
        "WordNet and learned ontology": [],
    }
    with TemporaryDirectory() as scratch, texminer.Texminer(ontology="none") as plain:
        for fold in range(_FOLDS):
            held_out, path = titled[fold::_FOLDS], Path(scratch) / f"fold{fold}.owl"
            path.write_bytes(
                plain.learn([markdown(each) for each in records if each not in held_out]).owl()
            )
            ways = ((plain, ()), (plain, None), (texminer.Texminer(ontology=path), None))
            for record, (scored, (miner, added)) in product(
                held_out, zip(scores.values(), ways, strict=True)
            ):
                options = {"method": "expansion", "query": record["title"], "expansions": added}
                summary = miner.summarize(markdown(record), words=_ARABIC_WORDS, **options)
                scored.append(rouge(summary.text, record["references"], "ar", "12"))
    for name, scored in scores.items():
        yield [name, len(scored), *(estimate(np.array([each[n] for each in scored])) for n in "12")]
