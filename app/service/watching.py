"""Watches folders for files that are new or have changed."""

import contextlib
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..sources import Input, list_files

_LOOK_SECONDS = 1.0


def changes(paths: Sequence[Path], pause: float = _LOOK_SECONDS) -> Iterator[list[Input]]:
    """For ever: the files to send after each look, which is usually none.

    A file is given once it is the same in two looks running, and so is no longer being written.
    Polling works on network drives too, where no change is ever announced.
    """
    given: dict[Path, tuple[int, int]] = {}
    before: dict[Path, tuple[int, int]] = {}
    while True:
        now, settled = {}, []
        for file in list_files(paths, quiet=True):
            if not isinstance(path := file.content, Path):
                continue  # a folder that is empty for now
            with contextlib.suppress(OSError):
                state = path.stat()
                now[path] = (state.st_size, state.st_mtime_ns)
                if before.get(path) == now[path] != given.get(path):
                    settled.append(file)
                    given[path] = now[path]
        yield settled
        before = now
        given = {path: state for path, state in given.items() if path in now}
        time.sleep(pause)
