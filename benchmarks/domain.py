"""The domain check: how many coastal documents are accepted, and how many others."""

import statistics
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.corpora import markdown, summary_set
from benchmarks.report import print_table
from texminer import Texminer
from texminer.text.mentions import Domain

_LISTS = Path(__file__).with_name("domain_documents.toml")


class Sample(NamedTuple):
    group: str
    id: str
    source: bytes | Path
    is_for_tuning: bool


def run(data: Path) -> None:
    miner = Texminer(ontology="coastal")
    verdicts = [(sample, miner.read(sample.source).domain) for sample in samples(data)]
    groups = {
        group: [(sample, domain) for sample, domain in verdicts if sample.group == group]
        for group in dict.fromkeys(sample.group for sample, _ in verdicts)
    }
    others = [pair for pair in verdicts if pair[0].group not in ("coastal", "neighbouring")]
    print_table(
        "The domain check",
        ["Documents", "Accepted", "Tuning half", "Other half", "Median coverage"],
        (_row(group, pairs) for group, pairs in (groups | {"all others": others}).items()),
    )
    wrong = [pair for pair in groups["coastal"] if not pair[1].accepted]
    wrong += [pair for pair in others if pair[1].accepted]
    print_table(
        "Wrong verdicts",
        ["Documents", "Id", "Coverage"],
        ([sample.group, sample.id, f"{domain.coverage:.2f}"] for sample, domain in wrong),
    )


def samples(data: Path) -> Iterator[Sample]:
    """`neighbouring` is the rest of the coastal sets, for which neither verdict is wrong."""
    lists = tomllib.loads(_LISTS.read_text(encoding="utf-8"))
    coastal = lists["coastal"]
    files = coastal.pop("files")
    records = {record["id"]: record for name in coastal for record in summary_set(data, name)}
    groups: dict[str, dict[str, bytes | Path]] = {
        "coastal": {id_: markdown(records.pop(id_)) for ids in coastal.values() for id_ in ids},
        "neighbouring": {id_: markdown(record) for id_, record in records.items()},
    }
    groups["coastal"] |= {name: data / "files" / name for name in files}
    for name, marine in lists["others"].items():
        groups[name] = {
            r["id"]: markdown(r) for r in summary_set(data, name) if r["id"] not in marine
        }
    for group, sources in groups.items():
        for place, (id_, source) in enumerate(sources.items()):
            yield Sample(group, id_, source, place % 2 == 0)


def _row(group: str, verdicts: list[tuple[Sample, Domain]]) -> list[str]:
    every = [domain for _, domain in verdicts]
    tuning = [domain for sample, domain in verdicts if sample.is_for_tuning]
    other = [domain for sample, domain in verdicts if not sample.is_for_tuning]
    median = statistics.median(domain.coverage for domain in every)
    return [group, *map(_accepted, (every, tuning, other)), f"{median:.2f}"]


def _accepted(domains: list[Domain]) -> str:
    accepted = sum(domain.accepted for domain in domains)
    return f"{accepted} of {len(domains)} ({accepted / len(domains):.1%})"
