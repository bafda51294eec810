"""An evaluation set: JSON Lines of documents with their reference summaries."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ...errors import DocumentError


class RecordSection(Struct, frozen=True):
    paragraphs: list[str]
    heading: str | None = None
    """Nested headings are joined with ` > `."""


class RecordDocument(Struct, frozen=True, kw_only=True):
    title: str | None = None
    sections: list[RecordSection] = []

    def as_markdown(self) -> bytes:
        lines = [f"# {self.title}"] if self.title else []
        open_headings: list[str] = []
        for section in self.sections:
            headings = section.heading.split(" > ") if section.heading else []
            for depth, heading in enumerate(headings, 1):
                if headings[:depth] != open_headings[:depth]:
                    lines.append(f"{'#' * min(depth + 1, 6)} {heading}")
            open_headings = headings
            lines += section.paragraphs
        return "\n\n".join(lines).encode()


class Record(RecordDocument, frozen=True, kw_only=True):
    id: str | int = ""
    references: Annotated[list[str], Meta(min_length=1)]
    lang: str | None = None
    query: str | None = None
    documents: list[RecordDocument] = []
    """In place of `sections`, for a summary of several documents."""
    extract: list[str] = []
    """The sentences that people chose."""


def read_records(path: Path) -> Iterator[Record]:
    try:
        with (gzip.open if path.suffix == ".gz" else open)(
            path, "rt", encoding="utf-8-sig"
        ) as file:
            for number, line in enumerate(file, 1):
                if line.strip():
                    yield _record(line, f"{path}, line {number}")
    except (OSError, EOFError, UnicodeError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise DocumentError(f"{path} cannot be read as JSON Lines in UTF-8: {cause}.") from None


def _record(line: str, place: str) -> Record:
    try:
        return msgspec.json.decode(line, type=Record)
    except msgspec.DecodeError as error:
        raise DocumentError(f"{place}: {error}. A record has sections and references.") from None
