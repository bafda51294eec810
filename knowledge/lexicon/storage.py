"""The lexicon's files. Each is opened when it is first needed."""

import gzip
from functools import cache
from pathlib import Path
from typing import TypeVar

from ...text.columns import pack, unpack

_FOLDER = Path(__file__).parent / "data"
T = TypeVar("T")


@cache
def load(name: str, shape: type[T]) -> T:
    return unpack(gzip.decompress(_path(name).read_bytes()), shape)


def save(name: str, table: object) -> None:
    _path(name).write_bytes(gzip.compress(pack(table), mtime=0))


def _path(name: str) -> Path:
    return _FOLDER / f"{name}.msgpack.gz"
