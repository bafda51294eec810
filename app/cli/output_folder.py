"""A folder of results that mirrors the inputs' tree, so that a stopped run can go on."""

import hashlib
import os
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from ...bus.messages import Failure
from ...errors import DocumentError, UsageError
from ...text.limits import Limits
from ..sources import Input, split_collection
from .output_file import write_whole

_LONGEST_NAME = 230
"""In bytes. File systems take 255, and the suffix and a draft's marks need room."""


class OutputFolder:
    """`reports/a.pdf` gives `FOLDER/a.pdf.txt`, so that `a.pdf` and `a.docx` do not collide."""

    def __init__(self, folder: Path, suffix: str, inputs: list[Path]) -> None:
        if folder.is_file():
            raise UsageError(f"{folder} is a file. Name a folder, or redirect the output with >.")
        self._folder = folder.resolve()
        inputs = [Path(os.path.realpath(path)) for path in inputs]
        if self._folder in inputs:
            raise UsageError(f"{folder} is also an input. Give the results a folder of their own.")
        self._is_walked = any(map(self._folder.is_relative_to, inputs))
        self._suffix = suffix
        self._owners: dict[Path, Input] = {}
        self._waiting: deque[Path] = deque()
        self.written = 0
        self.skipped = 0

    def not_done(self, files: list[Input], limits: Limits) -> Iterator[Input]:
        files = [file for file in files if not self._is_result(file)]
        paths = (file.content for file in files if isinstance(file.content, Path))
        inputs = set(map(os.path.realpath, paths))
        for file in files:
            for document in split_collection(file, limits):
                target = self._target(document.place)
                owner = self._owners.setdefault(target, replace(document, content=b""))
                if str(target) in inputs:
                    document = _refused(document, f"the input {target.name}")
                elif owner.origin != document.origin:
                    document = _refused(document, f"that of {owner.name}")
                elif _is_done(file, target):
                    self.skipped += 1
                    continue
                self._waiting.append(target)
                yield document

    def write_next(self, result: object, pieces: Iterable[str]) -> None:
        """Results come in the order of `not_done`. A failure leaves no file, to be tried again."""
        target = self._waiting.popleft()
        if isinstance(result, Failure):
            return
        write_whole(target, "".join(f"{piece}\n" for piece in pieces).encode())
        self.written += 1

    def _is_result(self, file: Input) -> bool:
        """Where the folder lies inside an input, walking that finds the earlier results."""
        path = file.content
        return (
            self._is_walked
            and isinstance(path, Path)
            and path.parent.resolve().is_relative_to(self._folder)
        )

    def _target(self, place: str) -> Path:
        *folders, name = map(_shortened, place.split("/"))
        return self._folder.joinpath(*folders, name + self._suffix)


def _shortened(name: str) -> str:
    whole = name.encode()
    if len(whole) <= _LONGEST_NAME:
        return name
    mark = f"~{hashlib.sha256(whole).hexdigest()[:12]}"
    return whole[: _LONGEST_NAME - len(mark)].decode(errors="ignore") + mark


def _refused(document: Input, victim: str) -> Input:
    cause = f"Its result would overwrite {victim}. Summarize it into another folder."
    return replace(document, content=DocumentError(cause, "name-clash"))


def _is_done(file: Input, target: Path) -> bool:
    """A file that changed after its result was written is done again. So is standard input."""
    if not (isinstance(file.content, Path) and file.content.is_file() and target.exists()):
        return False
    source = file.content.stat()
    # A file that was moved or copied into its place may keep an old time of modification.
    return max(source.st_mtime, source.st_ctime) <= target.stat().st_mtime
