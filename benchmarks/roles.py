"""Sentence roles on CSAbstruct, beside the commonest role and the commonest for each place."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.corpora import read_lines
from benchmarks.report import print_table
from texminer import Texminer
from texminer.text.document import Document
from texminer.text.rhetoric import Role

_LABELS = {
    "background": Role.BACKGROUND,
    "objective": Role.AIM,
    "method": Role.METHOD,
    "result": Role.RESULT,
}
_FIFTHS = 5


class Abstract(NamedTuple):
    file: bytes
    document: Document
    sentences: list[int]
    roles: list[Role]


def read_abstracts(data: Path, split: str) -> Iterator[Abstract]:
    """Less the sentences labelled `other`, such as copyright lines, and any not read as prose."""
    with Texminer(ontology="none") as miner:
        for record in read_lines(data / "language" / f"csabstruct-{split}.jsonl.gz"):
            file = "\n\n".join(["# A paper", "## Abstract", " ".join(record["sentences"])]).encode()
            document = miner.read(file, language="en")
            starts = [document.text.find(text[:40]) for text in record["sentences"]]
            rows = document.sentences.start.searchsorted(starts, "right") - 1
            kept = [
                (int(row), _LABELS[label])
                for row, label in zip(rows, record["labels"], strict=True)
                if label in _LABELS and row >= 0 and document.is_running_text[row]
            ]
            if kept:
                yield Abstract(file, document, [row for row, _ in kept], [role for _, role in kept])


def run(data: Path) -> None:
    train, dev = list(read_abstracts(data, "train")), list(read_abstracts(data, "dev"))
    seen = Counter(pair for each in train for pair in zip(_fifths(each), each.roles, strict=True))
    commonest = Counter(role for each in train for role in each.roles).most_common(1)[0][0]
    by_fifth = [max(Role, key=lambda role: seen[fifth, role]) for fifth in range(_FIFTHS)]
    gold = [role for each in dev for role in each.roles]
    with Texminer(ontology="none") as miner:
        answers = {
            "The commonest role": [commonest] * len(gold),
            "The commonest in each fifth": [by_fifth[f] for each in dev for f in _fifths(each)],
            "Texminer": [role for each in dev for role in _tagged(miner, each)],
        }
    print_table(
        f"Roles of {len(gold)} sentences of CSAbstruct dev",
        ["", "Accuracy", "Macro F1", *(role.capitalize() for role in _LABELS.values())],
        ([name, *_scores(gold, roles)] for name, roles in answers.items()),
    )


def _fifths(abstract: Abstract) -> list[int]:
    count = len(abstract.roles)
    return [_FIFTHS * place // count for place in range(count)]


def _tagged(miner: Texminer, abstract: Abstract) -> list[Role]:
    """CSAbstruct counts conclusions as results."""
    sentences = miner.tag(abstract.file, language="en").sentences
    roles = (Role(sentences[row].role) for row in abstract.sentences)
    return [Role.RESULT if role is Role.CONCLUSION else role for role in roles]


def _scores(gold: Sequence[Role], given: Sequence[Role]) -> list[str]:
    right = Counter(a for a, b in zip(gold, given, strict=True) if a is b)
    each = [2 * right[role] / (gold.count(role) + given.count(role)) for role in _LABELS.values()]
    return [f"{100 * value:.1f}" for value in (right.total() / len(gold), np.mean(each), *each)]
