"""Mentions and antecedents: how many of a model-labelled random sample are right."""

import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from benchmarks.corpora import letters, letters_before, markdown, summary_set
from benchmarks.report import print_table
from texminer import Texminer
from texminer.text.tags import Tags

_LABELS = Path(__file__).with_name("disambiguation_labels.toml")
_CONTEXT = 60

Span = tuple[int, int]
Decisions = Callable[[Tags], Iterator[tuple[Span, str | Span]]]


class Alignment:
    """Places counted in letters and digits, since reading a file changes its spaces and marks."""

    def __init__(self, source: str, text: str) -> None:
        self._source, self._text = letters(source), letters(text)
        self._letters_before = letters_before(text)

    def in_source(self, span: Span) -> list[int]:
        """Where a span of the tagged text stands in the file; from -1 if it cannot be found."""
        start, end = (self._letters_before[offset] for offset in span)
        first = max(start - _CONTEXT, 0)
        found = self._source.find(self._text[first : start + _CONTEXT])
        place = -1 if found < 0 else found + start - first
        return [place, place + end - start]


def run(data: Path) -> None:
    labels = tomllib.loads(_LABELS.read_text(encoding="utf-8"))
    print_table(
        "Model-labelled samples",
        ["Decision", "Labelled", "Still made", "Right", "Share of those still made"],
        (_row(data, name, labels[name], SAMPLES[name]) for name in SAMPLES),
    )


def mentions(tags: Tags) -> Iterator[tuple[Span, str | Span]]:
    return (((m.start, m.end), str(m.concept).partition("#")[2]) for m in tags.mentions)


def antecedents(tags: Tags) -> Iterator[tuple[Span, str | Span]]:
    return (((a.start, a.end), a.antecedent) for a in tags.anaphors if a.antecedent)


SAMPLES: dict[str, Decisions] = {"mentions": mentions, "antecedents": antecedents}


def answers(source: bytes, tags: Tags, decisions: Decisions) -> list[list[int | str]]:
    """Each decision as the labels give it: its span, then a concept's name or another span."""
    place = Alignment(source.decode(), tags.text).in_source
    return [
        [*place(span), *([answer] if isinstance(answer, str) else place(answer))]
        for span, answer in decisions(tags)
    ]


def _row(
    data: Path, name: str, sample: dict[str, list[list]], decisions: Decisions
) -> list[object]:
    """A label says nothing of a different answer, so a changed decision is counted apart."""
    miner = Texminer(ontology="coastal" if decisions is mentions else "none")
    labelled = made = right = 0
    for key, rows in sample.items():
        source = _sources(data)[key]
        given = answers(source, Tags.of(miner.read(source)), decisions)
        verdicts = [is_right for *answer, is_right in rows if answer in given]
        labelled, made, right = labelled + len(rows), made + len(verdicts), right + sum(verdicts)
    return [name, labelled, made, right, f"{right / made:.1%}"]


@cache
def _sources(data: Path) -> dict[str, bytes]:
    names = ("coastal", "coastal-docs", "articles-en", "articles-es", "scisumm-en")
    return {record["id"]: markdown(record) for name in names for record in summary_set(data, name)}
