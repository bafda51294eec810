"""From what a caller names (text, bytes, files, folders, collections) to messages for reading."""

import hashlib
import io
import os
import platform
import re
import time
import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

from msgspec import Struct
from msgspec.structs import replace

from ..agents.reading.formats import collection, looks_like_document
from ..bus.messages import Failure, Ingest, Job
from ..bus.options import escaped
from ..errors import DocumentError, UsageError
from ..log import log
from ..text.limits import Limits


class Input(Struct, frozen=True):
    """One document. Build one to give bytes a name, or to choose a document's id."""

    name: str
    content: bytes | Path | DocumentError
    id: str | None = None
    title: str = ""
    place: str = ""
    """Its path inside the folder that the caller named."""
    origin: str | None = None

    def __post_init__(self) -> None:
        has_names = isinstance(self.name, str) and isinstance(self.id, str | None)
        if not has_names or not isinstance(self.content, bytes | Path | DocumentError):
            raise UsageError("An Input takes its name and id as text, and bytes or a Path.")

    def message(self, job: Job, limits: Limits, *, private: bool = False) -> Ingest | Failure:
        """With `private`, an absolute path does not leave this machine."""
        try:
            content = self._read(limits)
        except DocumentError as error:
            return Failure.of(error, stage="reading", id=self.id or "", source=self.name)
        hidden = private and Path(self.name).is_absolute()
        name = (self.place or Path(self.name).name) if hidden else self.name
        job = replace(job, document_id=self.id, origin=self.origin, submitted=time.time())
        return Ingest(content=content, filename=name, title=self.title, job=job)

    def _read(self, limits: Limits) -> bytes:
        match self.content:
            case DocumentError():
                raise self.content
            case Path():
                try:
                    with self.content.open("rb") as file:
                        limits.check_size(os.fstat(file.fileno()).st_size)
                        return file.read(limits.max_bytes + 1)
                except OSError as error:
                    raise _unreadable(error) from None
            case _:
                limits.check_size(len(self.content))
                return self.content


Source = str | bytes | Path | Input
"""A str is text, a Path is a file or a folder, and bytes are a file's content."""
Sources = Source | Iterable[Source]
_ONE = str | bytes | bytearray | memoryview | io.IOBase | Mapping
_LIKE_A_PATH = re.compile(r"\S{1,255}(?:\.[a-z]{2,5}|/)")


def gather(sources: Sources, limits: Limits) -> Iterator[Input]:
    """Each document in turn, with folders walked and collections split as they are reached."""
    for file in list_files(sources):
        yield from split_collection(file, limits)


def list_files(sources: Sources, *, quiet: bool = False) -> Iterator[Input]:
    """Unless `quiet`, warns of the files in a folder that were skipped."""
    for source in one_or_many(sources):
        match source:
            case Input():
                yield source
            case str():
                if _LIKE_A_PATH.fullmatch(source):
                    mistake = f"{source!r} is read as text. Give a file as a Path."
                    warnings.warn(mistake, stacklevel=1)
                yield Input("", source.encode(errors="replace"))
            case bytes():
                yield Input("", source)
            case Path():
                yield from (
                    _walk(source, quiet) if source.is_dir() else [_file(source, Path(source.name))]
                )
            case _:
                raise UsageError(f"Give text, bytes or a Path, not {type(source).__name__}.")


def one_or_many(sources: object) -> Iterable[Any]:
    """An open file or a dict is iterable, but its lines or keys are no list of documents."""
    return sources if isinstance(sources, Iterable) and not isinstance(sources, _ONE) else [sources]


def split_collection(file: Input, limits: Limits) -> Iterator[Input]:
    """The records of a collection, or else the file itself."""
    if isinstance(file.content, DocumentError) or not collection.is_collection(file.content):
        yield file
        return
    owner = file.origin or _origin(file.content)
    for record in collection.records(file.content, limits):
        yield Input(
            name=f"{file.name}#{record.id}",
            content=record.content,
            id=record.id,
            title=record.title,
            place=f"{file.place or 'records'}#{quote(record.id, safe='')}",
            origin=_origin(f"{owner}#{record.id}".encode()),
        )


def _walk(folder: Path, quiet: bool) -> Iterator[Input]:
    closed: list[OSError] = []
    found = skipped = 0
    for parent, folders, names in os.walk(folder, onerror=closed.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(parent, name) for name in sorted(names)):
            if path.name.startswith((".", "~$")) or not looks_like_document(path):
                skipped += 1
            else:
                found += 1
                yield _file(path, path.relative_to(folder))
    for error in closed:
        yield Input(_name(error.filename), _unreadable(error))
    if skipped and not quiet:
        log.warning(f"{_name(folder)}: skipped {skipped} hidden, lock or non-document files.")
    if not found and not closed:
        yield Input(_name(folder), DocumentError("The folder holds no documents.", "empty"))


def _file(path: Path, place: Path) -> Input:
    return Input(_name(path), path, place=_name(place.as_posix()), origin=_origin(path))


def _name(path: str | Path) -> str:
    """A file's name need not be valid text, but a message's must."""
    return escaped(os.fspath(path))


def _origin(content: bytes | Path) -> str:
    if isinstance(content, Path):
        content = os.fsencode(f"{platform.node()}:{os.path.realpath(content)}")
    return hashlib.sha256(content).hexdigest()[:32]


def _unreadable(error: OSError) -> DocumentError:
    if isinstance(error, FileNotFoundError):
        return DocumentError("There is no such file. Check the path.", "missing")
    return DocumentError(f"It cannot be opened: {error.strerror}. Check its rights.", "unreadable")
