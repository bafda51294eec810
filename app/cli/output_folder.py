"""A folder of results that mirrors the inputs' tree, so that a stopped run can go on."""

from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from ...bus.messages import Failure
from ...errors import DocumentError, UsageError
from ..sources import Input


class OutputFolder:
    """`reports/a.pdf` gives `FOLDER/a.pdf.txt`, so that `a.pdf` and `a.docx` do not collide."""

    def __init__(self, folder: Path, suffix: str, inputs: list[Path]) -> None:
        if any(folder.resolve().is_relative_to(path.resolve()) for path in inputs):
            raise UsageError(
                f"{folder} is inside an input, so its results would be read as documents. "
                "Choose a folder beside it."
            )
        self._folder = folder
        self._suffix = suffix
        self._owners: dict[Path, Input] = {}
        self._waiting: deque[Path] = deque()
        self.written = 0
        self.skipped = 0

    def not_done(self, documents: Iterable[Input]) -> Iterator[Input]:
        for document in documents:
            target = self._folder / f"{document.place}{self._suffix}"
            owner = self._owners.setdefault(target, replace(document, content=b""))
            if owner.origin != document.origin:
                clash = f"Its result would overwrite that of {owner.name}. Summarize it apart."
                document = replace(document, content=DocumentError(clash, "name-clash"))
            elif _is_done(document, target):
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


def write_whole(target: Path, content: bytes) -> None:
    """A run that is stopped leaves the old file or the new one, never half of one."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.partial")
    partial.write_bytes(content)
    partial.replace(target)


def _is_done(document: Input, target: Path) -> bool:
    """A file that changed after its result was written is done again. So is standard input."""
    if not document.origin or not target.exists():
        return False
    source = document.content
    if isinstance(source, Path):
        return source.exists() and source.stat().st_mtime <= target.stat().st_mtime
    return True
