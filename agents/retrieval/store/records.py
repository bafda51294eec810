"""What is kept of each document. It needs neither the original file nor the ontology to be read."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
import zstandard
from msgspec import Struct

from ....bus.options import Options
from ....text.columns import pack, unpack
from ....text.document import Document
from ....text.mentions import Concept
from ....text.summary import Summary
from .database import damaged
from .indexing import Postings


class Card(Struct, frozen=True):
    """What listing and adding again need, kept apart so that they unpack no document."""

    title: str
    authors: tuple[str, ...]
    concepts: tuple[Concept, ...]
    options: Options = Options()
    """What the tags and the summary were made with."""

    @staticmethod
    def read(data: bytes) -> "Card":
        with _undamaged():
            return unpack(data, Card)


class Record(Struct, frozen=True, kw_only=True):
    document: Document
    summary: Summary
    postings: Postings
    """As FTS5 got them, since it needs the same values to delete a row; but for the long `text`."""

    def compress(self) -> bytes:
        return zstandard.ZstdCompressor(level=1, write_checksum=True).compress(pack(self))

    @staticmethod
    def expand(data: bytes) -> "Record":
        with _undamaged():
            return unpack(zstandard.decompress(data), Record)


@contextmanager
def _undamaged() -> Iterator[None]:
    try:
        yield
    except (zstandard.ZstdError, msgspec.DecodeError, UnicodeError):
        raise damaged("A document in the library") from None


def key_of(id: str, digest: str) -> str:
    """Two documents are the same if they have the same content under the same id."""
    return hashlib.sha256(f"{digest} {id}".encode()).hexdigest()[:20]
