"""JSON Lines collections: a document a line, read one at a time."""

import gzip
import io
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct

from ....bus.messages import Ingest
from ....errors import DocumentError
from ....text.limits import Limits

SUFFIXES = (".jsonl", ".ndjson")
GZIP = b"\x1f\x8b"
_GLANCE, _OPENING = 100, 65_536
_RECORD = re.compile(r'\s*\{[ \t]*"(?:[^\n]*?[,{][ \t]*")??(?:text|_?id)"[ \t]*:')
_UNPACKING = (OSError, EOFError, UnicodeError, zlib.error)
_SHAPE = 'Each line needs a JSON object in UTF-8 with a "text", and may have an "id" and a "title".'


class Record(Struct, frozen=True):
    id: str
    title: str
    content: bytes | DocumentError
    """Its text as UTF-8, or what is wrong with its line."""


class _Line(Struct):
    text: str
    title: str | None = None
    id: str | int | None = None
    other_id: str | int | None = msgspec.field(name="_id", default=None)


def is_collection(file: bytes | Path) -> bool:
    if isinstance(file, Path):
        if not file.is_file():
            return False  # a pipe can be read only once
        if file.name.lower().removesuffix(".gz").endswith(SUFFIXES):
            return True
    try:
        with _open(file) as lines:
            opening = lines.read(_GLANCE)
            is_object = opening.lstrip()[:1] in ("{", "")
            return is_object and bool(_RECORD.match(opening + lines.read(_OPENING)))
    except _UNPACKING:
        return False


def records(file: bytes | Path, limits: Limits) -> Iterator[Record]:
    """A bad line gives a record that holds its error. An id met again gains "~2", "~3"..."""
    uses: Counter[str] = Counter()
    number, is_empty = 0, True
    try:
        with _open(file) as lines:
            while line := lines.readline(limits.max_bytes + 1):
                if len(line) > limits.max_bytes:
                    yield _overlong(line, lines, number + 1, limits)
                elif not line.isspace():
                    yield _record(line, number + 1, uses)
                number, is_empty = number + 1, is_empty and line.isspace()
    except _UNPACKING as error:
        cause = getattr(error, "strerror", None) or "it is damaged or cut off"
        yield _failed(number + 1, f"The file cannot be read from here on: {cause}. Check it.")
    else:
        if is_empty:
            yield Record("line-1", "", DocumentError(f"The collection is empty. {_SHAPE}", "empty"))


@contextmanager
def _open(file: bytes | Path) -> Iterator[io.TextIOWrapper]:
    with file.open("rb") if isinstance(file, Path) else io.BytesIO(file) as stored:
        packed = stored.read(len(GZIP)) == GZIP
        stored.seek(0)
        stream = gzip.GzipFile(fileobj=stored) if packed else stored
        # JSON is UTF-8, but PowerShell writes it as UTF-16.
        encoding = "utf-16" if stream.read(2) in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        stream.seek(0)
        yield io.TextIOWrapper(stream, encoding, "surrogateescape")


def _record(line: str, number: int, uses: Counter[str]) -> Record:
    try:
        fields = msgspec.json.decode(line, type=_Line)
    except UnicodeError:
        return _failed(number, "It is not UTF-8. Save the file in that encoding.")
    except (msgspec.DecodeError, RecursionError) as error:
        return _failed(number, f"{str(error).replace('$.', '')}. {_SHAPE}")
    title, content = fields.title or "", fields.text.encode()
    given = next((str(each) for each in (fields.id, fields.other_id) if each not in (None, "")), "")
    # Without an id, a document is named for its content, as a file is.
    name = first = given or Ingest(content=content, title=title).document_id()
    while uses[name]:
        uses[first] += 1
        name = f"{first}~{uses[first]}"
    uses[name] += 1
    return Record(name, title, content)


def _overlong(line: str, lines: io.TextIOWrapper, number: int, limits: Limits) -> Record:
    while line and not line.endswith("\n"):
        line = lines.readline(_OPENING)
    cause = f"It is over {limits.max_megabytes:,} MB. Split it, or raise the setting max_megabytes."
    return _failed(number, cause, "too-large")


def _failed(number: int, cause: str, code: str = "corrupt") -> Record:
    return Record(f"line-{number}", "", DocumentError(f"Line {number}: {cause}", code))
