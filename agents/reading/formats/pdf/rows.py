"""Joins cells into lines, except across the gutter between two columns."""

from collections import Counter
from itertools import pairwise
from math import inf

from .cells import DROP_CAPITAL
from .line import Line

_COLUMN_LINE = 24
"""A cell with this many characters may be a line of a column."""
_LINES_A_COLUMN = 4
_NARROWEST_COLUMN = 9
"""In ems. The text of a list item starts less far from its label."""
_LONGEST_LINE = 1000


def join_cells(cells: list[Line]) -> list[Line]:
    cells = _with_initials(cells)
    starts = _column_starts(cells)
    lines: list[Line] = []
    for cell in cells:
        line = lines[-1] if lines else None
        if (
            line is None
            or cell.left < line.left
            or cell.left <= line.right - 1
            or len(line.text) > _LONGEST_LINE
            or not _is_level(line, cell)
            or (
                cell.left - line.left > _NARROWEST_COLUMN * cell.size
                and _crosses_gutter(line, cell, starts)
            )
        ):
            lines.append(cell)
            continue
        # A bullet or a section's number is no cell of a table.
        is_label = not line.gaps and len(line.text) <= 7
        if cell.left - line.right > (4 if is_label else 1.1) * cell.size:
            line.gaps += (len(line.text),)
        if len(cell.text) > len(line.text):
            line.size, line.baseline = cell.size, cell.baseline
            first = line.fonts[0] if line.text[:2].isalpha() else cell.fonts[0]
            line.fonts = (first, cell.fonts[1], cell.fonts[2])
        line.text += " " + cell.text
        line.right = cell.right
    return lines


def _is_level(line: Line, cell: Line) -> bool:
    rise = abs(cell.baseline - line.baseline) / max(cell.size, line.size)
    return rise < (0.7 if len(line.text) < 4 else 0.4)


def _crosses_gutter(line: Line, cell: Line, starts: list[int]) -> bool:
    """The row of a wide table crosses it too, but its cells are short and not at its edge."""
    is_long = max(0 if line.gaps else len(line.text), len(cell.text)) >= _COLUMN_LINE
    return any(
        line.right < start + 2 and -2 < cell.left - start < (inf if is_long else 2)
        for start in starts
    )


def _column_starts(cells: list[Line]) -> list[int]:
    """Where many lines start, and fewer run across."""
    lines = [cell for cell in cells if len(cell.text) >= _COLUMN_LINE]
    lefts = Counter([round(line.left) for line in lines])
    starts = []
    for start, count in lefts.most_common(12):
        # Ink starts a little further in on some letters than on others.
        count += lefts[start - 1] + lefts[start + 1]
        if (
            count >= _LINES_A_COLUMN
            and count > len([line for line in lines if line.left + 4 < start < line.right]) / 2
        ):
            starts.append(start)
    return starts


def _with_initials(cells: list[Line]) -> list[Line]:
    """Give a drop capital back to its word."""
    kept = cells[:1]
    for initial, cell in pairwise(cells):
        if (
            len(initial.text) == 1
            and initial.text.isupper()
            and initial.size > DROP_CAPITAL * cell.size
            and 0 < initial.baseline - cell.baseline < initial.size
            and abs(cell.left - initial.right) < 2 * cell.size
        ):
            cell.text, cell.left = initial.text + cell.text, initial.left
            kept.pop()
        kept.append(cell)
    return kept
