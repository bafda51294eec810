"""JSON Lines collections: a document a line."""

import json
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from ....errors import DocumentError
from ....text.limits import Limits


class Record(Struct, frozen=True):
    id: str
    title: str
    content: bytes | DocumentError
    """Its text as UTF-8, or what is wrong with its line."""


def is_collection(file: bytes | Path) -> bool:
    return isinstance(file, Path) and file.suffix == ".jsonl" and file.is_file()


def records(file: bytes | Path, limits: Limits) -> Iterator[Record]:
    for line in (file.read_bytes() if isinstance(file, Path) else file).splitlines():
        record = json.loads(line)
        name = str(record.get("id", record.get("_id")))
        yield Record(name, record.get("title", ""), record["text"].encode())
