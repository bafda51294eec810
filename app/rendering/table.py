"""Summaries as CSV for a spreadsheet: a row for each document, failed ones too."""

import csv
import io
from collections.abc import Iterable, Iterator

from ...bus.messages import Failure
from ...bus.options import Style
from ...text.spreadsheet import guard_cell
from ...text.summary import Summary
from . import outline

_COLUMNS = ("file", "title", "year", "language", "subjects", "summary", "status")
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel takes UTF-8 for the local code page


def render(results: Iterable[Summary | Failure], style: Style) -> Iterator[str]:
    yield _BYTE_ORDER_MARK + _line(_COLUMNS)
    for result in results:
        yield _line(_cells(result))


def _cells(result: Summary | Failure) -> tuple[str, ...]:
    if isinstance(result, Failure):
        return (result.source, "", "", "", "", "", f"failed: {result.message}")
    return (
        result.source,
        result.title,
        str(result.year or ""),
        result.language,
        outline.subjects(result),
        result.text,
        result.note or "ok",
    )


def _line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    # Quoted, a semicolon cannot start a new cell where the locale splits on semicolons.
    csv.writer(line, quoting=csv.QUOTE_ALL, lineterminator="").writerow(map(guard_cell, cells))
    return line.getvalue()
