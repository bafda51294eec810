"""What the terminal sees: results on standard output, all else on standard error."""

import logging
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator
from typing import TypeVar

import structlog

from ...bus.messages import Failure
from ...text.columns import to_json

T = TypeVar("T")
_WIDEST_LINE = 100
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A file's name or a label must not be able to drive the terminal."""
    return _CONTROL.sub("\ufffd", text)


def show(text: str) -> None:
    write_result(printable(text))


def show_wrapped(text: str) -> None:
    """Prose, with lines broken between words when it goes to a terminal."""
    if sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns, _WIDEST_LINE)
        lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n"))
        text = "\n".join(lines)
    show(text)


def show_json(result: object) -> None:
    write_result(to_json(result).decode())


def write_result(line: str) -> None:
    _write(line, to_errors=False)


def remark(text: str) -> None:
    """Tell the user something that is not a result."""
    _write(printable(" ".join(text.splitlines())), to_errors=True)


def complain(text: str) -> None:
    remark(f"texminer: {text}")


def _write(line: str, *, to_errors: bool) -> None:
    stream = sys.stderr if to_errors else sys.stdout
    if bar := sys.modules.get("tqdm"):
        bar.tqdm.write(line, file=stream)  # keeps a progress bar below the lines
    else:
        print(line, file=stream)
    stream.flush()


def with_progress(results: Iterable[T], total: int | None = None) -> Iterable[T]:
    """A bar on a terminal, once the work has taken a moment."""
    if total == 1 or not sys.stderr.isatty():
        return results
    from tqdm import tqdm

    return tqdm(results, total=total, unit=" documents", delay=0.5, leave=False)


class Batch:
    """Reports the failures among a batch's results, and gives the exit status."""

    def __init__(self) -> None:
        self.failures = 0

    def successes(self, results: Iterable[T | Failure]) -> Iterator[T]:
        return (result for result in self.watch(results) if not isinstance(result, Failure))

    def watch(self, results: Iterable[T | Failure]) -> Iterator[T | Failure]:
        for result in results:
            if isinstance(result, Failure):
                if result.kind == "usage":
                    raise result.exception()
                self.failures += 1
                complain(str(result))
            yield result

    @property
    def status(self) -> int:
        return 1 if self.failures else 0


class _Remarks(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        complain(record.getMessage())


def set_up_logs(level: str | None, *, service: bool) -> None:
    """Services, and any command with --log-level, log events. Other commands only warn."""
    logger = logging.getLogger("texminer")
    logger.setLevel((level or ("info" if service else "warning")).upper())
    logger.handlers = [_event_handler() if level or service else _Remarks()]
    logger.propagate = False


def _event_handler() -> logging.Handler:
    if sys.stderr.isatty():
        plain = structlog.dev.plain_traceback  # the rich form would print the document's text
        render = [structlog.dev.ConsoleRenderer(exception_formatter=plain)]
    else:
        render = [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[
                structlog.stdlib.ExtraAdder(),
                structlog.stdlib.add_log_level,
                structlog.processors.TimeStamper(fmt="iso"),
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                *render,
            ]
        )
    )
    return handler
