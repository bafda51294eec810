"""Joins cells into lines, except across the gutter between two columns."""

from collections import Counter
from itertools import pairwise

from .line import Line

_COLUMN_LINE = 24
"""A cell with this many characters may be a line of a column."""
_LINES_A_COLUMN = 4


def join_cells(cells: list[Line]) -> list[Line]:
    cells = _with_initials(cells)
    starts = _column_starts(cells)
    lines: list[Line] = []
    for cell in cells:
        line = lines[-1] if lines else None
        if (
            line is None
            or cell.left < line.left
            or not _is_beside(line, cell)
            or any(line.right < start + 2 and start - 2 < cell.left for start in starts)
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


def _is_beside(line: Line, cell: Line) -> bool:
    rise = abs(cell.baseline - line.baseline) / max(cell.size, line.size)
    return rise < (0.7 if len(line.text) < 4 else 0.4) and cell.left > line.right - 1


def _column_starts(cells: list[Line]) -> list[int]:
    """Where columns start on a page that was drawn row by row."""
    starts = Counter(
        round(cell.left)
        for before, cell in pairwise(cells)
        if cell.left > before.right
        and min(len(before.text), len(cell.text)) >= _COLUMN_LINE
        and _is_beside(before, cell)
    )
    # Ink starts a little further in on some letters than on others.
    return [
        start
        for start, count in starts.most_common(8)
        if starts[start - 1] + count + starts[start + 1] >= _LINES_A_COLUMN
    ]


def _with_initials(cells: list[Line]) -> list[Line]:
    """Give a drop capital back to its word."""
    kept = cells[:1]
    for initial, cell in pairwise(cells):
        if (
            len(initial.text) == 1
            and initial.text.isupper()
            and initial.size > 1.8 * cell.size
            and 0 < initial.baseline - cell.baseline < initial.size
            and abs(cell.left - initial.right) < 2 * cell.size
        ):
            cell.text, cell.left = initial.text + cell.text, initial.left
            kept.pop()
        kept.append(cell)
    return kept
