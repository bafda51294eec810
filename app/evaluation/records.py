"""An evaluation set: JSON Lines of documents with their reference summaries."""

import gzip
import io
import zlib
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ...errors import DocumentError
from ...text.decoding import decode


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


def read_records(path: Path) -> list[Record]:
    """All at once, so that a bad line is found before any work is done."""
    try:
        content = path.read_bytes()
        text = decode(gzip.decompress(content) if path.suffix == ".gz" else content)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise DocumentError(f"{path} cannot be read: {cause}. Check the file.") from None
    if text is None:
        raise DocumentError(f"{path} is not text. Save the set as JSON Lines.")
    lines = enumerate(io.StringIO(text, newline=None), 1)
    return [_record(line, f"{path}, line {number}") for number, line in lines if line.strip()]


def _record(line: str, place: str) -> Record:
    try:
        return msgspec.json.decode(line, type=Record)
    except msgspec.ValidationError as error:
        raise DocumentError(f"{place}: {error}.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        shape = 'Each line is a JSON object with "sections" and "references", and not a CSV row.'
        raise DocumentError(f"{place}: {error}. {shape}") from None
