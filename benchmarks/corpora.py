"""Loads the public data sets."""

import gzip
import json
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any

import msgspec

from texminer.app.evaluation.records import RecordDocument

Record = dict[str, Any]


def read_lines(path: Path) -> Iterator[Record]:
    """The records of a JSON Lines file, gzipped or not."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        yield from map(json.loads, file)


def summary_set(data: Path, name: str, split: str = "dev") -> list[Record]:
    return list(read_lines(data / "summaries" / f"{name}.{split}.jsonl.gz"))


def paragraphs(record: Record) -> list[str]:
    parts = record.get("documents") or [record]
    sections = [section for part in parts for section in part["sections"]]
    return [text for section in sections for text in section["paragraphs"]]


def markdown(record: Record) -> bytes:
    """A record, or one of its `documents`, as the file that a user would give."""
    return msgspec.convert(record, RecordDocument).as_markdown()


def letters(text: str) -> str:
    """Reading tidies spaces and marks, so texts are aligned on their letters and digits."""
    return "".join(filter(str.isalnum, text))


def letters_before(text: str) -> list[int]:
    """For each offset, its place in `letters(text)`."""
    return list(accumulate(map(str.isalnum, text), initial=0))
