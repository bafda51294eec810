"""Compiled ontologies on disk. A damaged or unwritable cache costs only time."""

import gc
import hashlib
import os
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import platformdirs

from ..log import log
from ..text.columns import pack, unpack

KEPT_FILES = 100
_PACKAGE = Path(__file__).parent.parent
_COMPILER = (
    "knowledge/concepts.py",
    "knowledge/index.py",
    "knowledge/label_search.py",
    "knowledge/lexicon/*.py",
    "knowledge/loading/*.py",
    "knowledge/matching/*.py",
    "text/tokens.py",
    "text/languages/**/*.py",
    "text/languages/*/*.toml",
)
T = TypeVar("T")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def cached(
    key: object, shape: type[T], build: Callable[[], T], is_fresh: Callable[[T], bool] | None = None
) -> T:
    """What `build` gave the last time for this key, unless `is_fresh` says that it is stale."""
    path = _folder() / f"{digest(pack((key, shape.__name__, _compiler_version())))}.compiled"
    value = _read(path, shape)
    if value is None or (is_fresh and not is_fresh(value)):
        with _collector_paused():
            value = build()
        try:
            _write(path, pack(value))
        except OSError as error:
            log.info("ontology not cached", folder=str(path.parent), reason=error.strerror)
    return value


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Compiling keeps nearly all that it makes, so Python's collector would scan it in vain."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def _folder() -> Path:
    root = os.environ.get("TEXMINER_CACHE") or platformdirs.user_cache_dir("texminer")
    return Path(root) / "ontologies"


@cache
def _compiler_version() -> str:
    """A hash of the compiler's own source, so that no change to it can leave a stale index."""
    paths = [path for pattern in _COMPILER for path in sorted(_PACKAGE.glob(pattern))]
    return digest(b"".join(path.read_bytes() for path in paths))


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)


def _read(path: Path, shape: type[T]) -> T | None:
    try:
        content = path.read_bytes()
    except OSError:
        return None
    checksum, body = content[:4], content[4:]
    if not body or checksum != _checksum(body):
        return None
    with suppress(OSError):
        path.touch()  # the files longest unused are the ones dropped
    return unpack(body, shape)


def _write(path: Path, body: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as drafts:
        draft = Path(drafts, path.name)
        draft.write_bytes(_checksum(body) + body)
        draft.replace(path)
    by_use = sorted(path.parent.glob("*.compiled"), key=lambda entry: entry.stat().st_mtime)
    for unused in by_use[:-KEPT_FILES]:
        unused.unlink(missing_ok=True)
