"""Finds what belongs to the page and not to the text: running heads, page and line numbers."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from .line import Direction, Line, overlap
from .typography import Typography

_NOT_LETTERS = re.compile(r"[\W\d_]+")
_PAGE_NUMBER = re.compile(
    r"\W*(?:\w{1,6}\.? )?(?:\d{1,4}|[ivxlc]{1,7})(?: ?(?:/|\w\w) ?\d{1,4})?\W*", re.IGNORECASE
)
_EDGE_NUMBER = re.compile(r"^\d{1,4}\b|\b\d{1,4}$")
_ROWS_IN_MARGIN = 5
_FEWEST_LINE_NUMBERS = {1: 6, 5: 3, 10: 3}
"""For each step between line numbers, how many steps make a sequence."""


def split_turned(cells: list[Line]) -> tuple[list[Line], list[Line]]:
    """The cells that run the way most of the page does, and the others."""
    if len({cell.direction for cell in cells}) < 2:
        return cells, []
    amounts = Counter[Direction]()
    for cell in cells:
        amounts[cell.direction] += len(cell.text)
    main = amounts.most_common(1)[0][0]
    return (
        [cell for cell in cells if cell.direction == main],
        [cell for cell in cells if cell.direction != main],
    )


def without_line_numbers(cells: list[Line]) -> list[Line]:
    """Line numbers count evenly down a strip of the page that the text leaves free."""
    strips: defaultdict[int, list[Line]] = defaultdict(list)
    for cell in cells:
        if len(cell.text) <= 5 and cell.text.isdecimal():
            near = round(cell.right / 12)
            strips[next((at for at in (near - 1, near + 1) if at in strips), near)].append(cell)
    numbers: set[Line] = set()
    for strip in sorted(strips.values(), key=len)[-4:]:
        strip.sort(key=lambda cell: cell.baseline)
        steps = Counter(int(below.text) - int(above.text) for above, below in pairwise(strip))
        if any(
            steps[step] >= max(fewest, 0.7 * (len(strip) - 1))
            for step, fewest in _FEWEST_LINE_NUMBERS.items()
        ):
            middle = strip[len(strip) // 2]
            crossing = sum(len(cell.text) > 5 and overlap(cell, middle) for cell in cells)
            if crossing <= 3:
                numbers.update(strip)
    return [cell for cell in cells if cell not in numbers] if numbers else cells


def find_running_lines(pages: list[list[Line]], body: Typography) -> set[Line]:
    """Lines that stand apart at the top or foot of a page, and recur there or count the pages."""
    margins = [
        (number, margin)
        for number, lines in enumerate(pages)
        for margin in _margins(lines, body)
        if margin
    ]
    seen: defaultdict[object, set[int]] = defaultdict(set)
    for number, margin in margins:
        for line in margin:
            for mark in _marks(line, number):
                seen[mark].add(number)

    def recurs(line: Line, number: int) -> bool:
        times = max((len(seen[mark]) for mark in _marks(line, number)), default=0)
        if line.size > 1.15 * body.size:
            return times > max(len(pages) / 2, 2)
        is_number = len(line.text) < 20 and _PAGE_NUMBER.fullmatch(line.text)
        return times >= 2 or bool(is_number and line.size >= 0.6 * body.size)

    running: set[Line] = set()
    for number, margin in margins:
        found = [line for line in margin if recurs(line, number)]
        rows = {round(line.baseline) for line in found}
        running.update(line for line in margin if round(line.baseline) in rows)
    # A book's running head changes with its chapter, but keeps its place.
    places = Counter(_place(line) for line in running)
    for _, margin in margins:
        for line in margin:
            if places[_place(line)] > max(len(pages) / 4, 1 if line.size < body.size else 2):
                running.add(line)
    return running | _numbers_in_side_margins(pages)


def _numbers_in_side_margins(pages: list[list[Line]]) -> set[Line]:
    numbers: defaultdict[tuple[int, int], list[Line]] = defaultdict(list)
    for page, lines in enumerate(pages):
        for line in lines:
            if len(line.text) < 5 and line.text.isdecimal():
                numbers[int(line.text) - page, round(line.baseline)].append(line)
    return {
        line for same in numbers.values() if len(same) > max(len(pages) / 3, 2) for line in same
    }


def _margins(lines: list[Line], body: Typography) -> tuple[list[Line], list[Line]]:
    ordered = sorted(lines, key=lambda line: line.baseline)
    return _apart(ordered, body), _apart(ordered[::-1], body)


def _apart(inwards: list[Line], body: Typography) -> list[Line]:
    """The first few lines from the page's edge, as far as the last wide gap among them."""
    end = len(inwards) if len(inwards) <= 2 else 0
    for at, (outer, inner) in enumerate(pairwise(inwards[: _ROWS_IN_MARGIN + 1]), 1):
        if abs(outer.baseline - inwards[0].baseline) > 5 * body.size:
            break
        gap = abs(inner.baseline - outer.baseline)
        is_set_apart = gap > body.size / 2 and (outer.size, outer.font) != (inner.size, inner.font)
        if gap > 1.3 * body.pitch or (
            is_set_apart
            and not end
            and outer.size <= body.size
            and (outer.size, outer.font) != (body.size, body.font)
        ):
            end = at
            if outer.size >= 0.97 * body.size:
                break
    return inwards[:end]


def _marks(line: Line, page: int) -> list[object]:
    """What stays the same from page to page: the words, or a number's distance from the page's."""
    height = round(line.baseline / 8)
    words = _NOT_LETTERS.sub("", line.text)
    marks: list[object] = [(words, at) for at in (height, height + 1)]
    marks += [(int(number) - page, height, 0) for number in _EDGE_NUMBER.findall(line.text)]
    return marks


def _place(line: Line) -> tuple[int, float]:
    return round(line.baseline), line.size
