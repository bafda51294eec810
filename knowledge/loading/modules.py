"""The files that make up an ontology, and the files that its imports stand for."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from urllib.parse import unquote

from ...errors import OntologyError
from ...text.limits import MEGABYTE

MAX_MEGABYTES = 1_000
_SUFFIXES = r"\.(owl|owx|rdfs?|xml|ttl|n3|nt|nq|trig|jsonld|json|obo|skos|csv|tsv|ofn|omn)(\.gz)?$"
_MODULE_NAME = re.compile(_SUFFIXES, re.IGNORECASE)
_CATALOG_NAME = re.compile(r"catalog(-v\d+)?\.xml")
_ARCHIVE_NAME = re.compile(r"\.(zip|tar|tgz|tar\.gz)$", re.IGNORECASE)


class Module(NamedTuple):
    name: str
    """Where it is, for messages."""
    content: bytes
    """As stored: perhaps gzipped."""

    def unpacked(self) -> bytes:
        if not self.content.startswith(b"\x1f\x8b"):
            return self.content
        try:
            return _read_within_limit(gzip.GzipFile(fileobj=io.BytesIO(self.content)), self.name)
        except (OSError, EOFError, zlib.error) as error:
            raise _damaged(self.name, error) from error


class Sources:
    """A file, a folder of modules, or an archive of one."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_collection = path.is_dir() or bool(_ARCHIVE_NAME.search(path.name))
        if path.is_dir():
            files = (file for file in sorted(path.rglob("*")) if file.is_file())
            self.modules = [_read(f) for f in files if _is_module(f.relative_to(path).as_posix())]
        else:
            self.modules = list(_unarchive(_read(path))) if self.is_collection else [_read(path)]
        self._folder = path if path.is_dir() else path.parent

    def imported(self, iri: str) -> Module | None:
        """The file that the catalog gives for an import, or else the one beside it of that name."""
        path = self._catalog.get(iri)
        if path is None or not path.is_file():
            last_step = re.split("[/:]", unquote(iri).rstrip("/#"))[-1]
            path = self._beside.get(_stem(last_step))
        return _read(path) if path else None

    @cached_property
    def _beside(self) -> dict[str, Path]:
        files = sorted(self._folder.glob("*"), reverse=True)
        return {
            _stem(file.name): file
            for file in files
            if _is_module(file.name) and file.is_file() and file != self.path
        }

    @cached_property
    def _catalog(self) -> dict[str, Path]:
        """The OASIS XML catalog that Protégé and ROBOT keep beside an ontology."""
        paths: dict[str, Path] = {}
        for file in sorted(self._folder.glob("catalog*.xml")):
            from xml.etree import ElementTree

            try:
                entries = ElementTree.fromstring(_read(file).content).iterfind(".//{*}uri")
            except ElementTree.ParseError as error:
                raise syntax_error(str(file), error.position[0], "not well-formed XML") from error
            for entry in entries:
                location = unquote(entry.get("uri", "")).removeprefix("file:")
                paths[entry.get("name", "")] = self._folder / location
        return paths


def syntax_error(name: str, line: int | None, reason: str) -> OntologyError:
    place = f"{name}, line {line}" if line else name
    reason = " ".join(reason.split()).rstrip(".")[:300]
    return OntologyError(f"{place}: {reason}. Correct the file.", "ontology-syntax")


def _stem(file_name: str) -> str:
    return _MODULE_NAME.sub("", file_name).lower()


def _is_module(relative_path: str) -> bool:
    path = PurePosixPath(relative_path)
    hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)
    return bool(_MODULE_NAME.search(path.name)) and not (hidden or _CATALOG_NAME.match(path.name))


def _read(path: Path) -> Module:
    try:
        with path.open("rb") as file:
            return Module(str(path), _read_within_limit(file, str(path)))
    except OSError as error:
        message = f"Cannot read the ontology {path}: {error.strerror}. Check the path."
        raise OntologyError(message, "ontology-not-found") from error


def _read_within_limit(file: IO[bytes] | gzip.GzipFile, name: str) -> bytes:
    pieces: list[bytes] = []
    while piece := file.read(MEGABYTE):
        pieces.append(piece)
        _check_size(len(pieces) * MEGABYTE, name)
    return b"".join(pieces)


def _check_size(size: int, name: str) -> None:
    if size > MAX_MEGABYTES * MEGABYTE:
        message = f"{name} holds over {MAX_MEGABYTES:,} MB. Extract the branches that you need."
        raise OntologyError(message, "too-large")


def _damaged(name: str, error: Exception) -> OntologyError:
    return OntologyError(f"{name} cannot be unpacked ({error}). Download or pack it again.")


def _unarchive(archive: Module) -> Iterator[Module]:
    """The modules of a zip or tar file, read in memory."""
    import tarfile
    import zipfile

    file = io.BytesIO(archive.unpacked())
    try:
        if zipfile.is_zipfile(file):
            with zipfile.ZipFile(file) as zipped:
                _check_size(sum(member.file_size for member in zipped.infolist()), archive.name)
                for name in sorted(filter(_is_module, zipped.namelist())):
                    yield Module(f"{archive.name}/{name}", zipped.read(name))
            return
        file.seek(0)
        with tarfile.open(fileobj=file, mode="r:") as tarred:
            _check_size(sum(member.size for member in tarred), archive.name)
            for member in sorted(tarred, key=lambda member: member.name):
                content = member.isfile() and _is_module(member.name) and tarred.extractfile(member)
                if content:
                    yield Module(f"{archive.name}/{member.name}", content.read())
    except (tarfile.TarError, zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise _damaged(archive.name, error) from error
