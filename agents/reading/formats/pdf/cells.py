"""Cuts a page's text into cells: stretches of one line with no wide gap in them."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from operator import sub

from msgspec import Struct

from .line import UPRIGHT, Direction, Line
from .raised import mark_raised
from .textpage import Runs, TextPage
from .typography import is_bold

CELL_GAP = 0.85
"""In ems. Wider than a space, narrower than the gutter between two columns."""
DROP_CAPITAL = 1.8
"""The least size of a drop capital, in ems of the text beside it."""

# pdfium writes U+FFFE for a hyphen that ends a line, and goes on with no line end.
_INK = "[^ \t\r\n\xa0\ufffe]"
_FRAGMENT = re.compile(f"{_INK}(?:[^\r\n\ufffe]*{_INK})?(?: ?\ufffe)?")
_WORD = re.compile("[^ \t\xa0]+")
_LINE_END = re.compile("\r\n")
_LETTERS = re.compile(r"[^\W\d_]{2}")
_WORD_START = re.compile(r"(?<= )[^\W\d_]{2}")
_WIDEST_AVERAGE_LETTER = 0.62
_LONGEST_LEAD = 12
_SPACE = 0.15
_RISE = 0.2
"""In ems: how far above the baseline a superscript stands, at the least."""


class _Piece(Struct, gc=False):
    start: int
    end: int
    left: float
    right: float
    baseline: float
    size: float
    direction: Direction
    sample: int
    """The character that the size and baseline were taken from."""
    is_uniform: bool
    """Drawn at one stroke, so in one font."""
    is_level: bool
    """Nothing in it is raised."""


def read_cells(page: TextPage) -> list[Line]:
    """In the order in which they were drawn. pdfium's own line ends are only a hint: it breaks
    at superscripts, and runs on across gutters."""
    joined: list[_Piece] = []
    for fragment in _FRAGMENT.finditer(page.text):
        for piece in _pieces(page, fragment.start(), fragment.end()):
            if joined and _follows(joined[-1], piece):
                _extend(joined[-1], piece)
            else:
                joined.append(piece)
    return [_cell(page, piece) for piece in joined]


def _pieces(page: TextPage, start: int, end: int) -> Iterable[_Piece]:
    """The whole fragment if its ink shows no gap or step, and otherwise its words."""
    sample = _typical_letter(page.text, start, end)
    size, direction = page.setting(sample)
    if direction is None:
        return ()
    runs = page.runs(start, end) if direction == UPRIGHT else None
    if runs is None:
        return _words(page, start, end, size or 1.0, direction)
    lefts, tops, rights, bottoms = runs
    if size <= 0.4 * (tops[0] - bottoms[0]):
        # A bitmap font's nominal size says nothing of its glyphs.
        size = float(round(max(tops) - min(bottoms))) or 1.0
    is_uniform = len(lefts) == 1
    # One stroke may leap too, which shows as a line too wide for its letters.
    is_sparse = rights[-1] - lefts[0] > (end - start + 2) * size * _WIDEST_AVERAGE_LETTER
    if is_sparse or not (is_uniform or _is_unbroken(runs, size)):
        return _words(page, start, end, size, direction)
    baseline = page.baseline(sample, direction)
    is_level = is_uniform or max(bottoms) < _RISE * size - baseline
    return (
        _Piece(
            start,
            end,
            lefts[0],
            rights[-1],
            baseline,
            size,
            direction,
            sample,
            is_uniform,
            is_level,
        ),
    )


def _words(
    page: TextPage, start: int, end: int, size: float, direction: Direction
) -> Iterator[_Piece]:
    previous, own_size = None, size
    for word in _WORD.finditer(page.text, start, end):
        first, stop = word.span()
        left, right = page.extent(first, direction)
        baseline = page.baseline(first, direction)
        is_level = True
        if stop - first > 1:
            right = page.extent(stop - 1, direction)[1]
            is_level = word[0].isalpha()
        if baseline != previous:
            own_size = page.setting(first)[0]
            own_size = own_size if 0.2 * size < own_size < 10 * size else size
        previous = baseline
        yield _Piece(
            first, stop, left, right, baseline, own_size, direction, first, False, is_level
        )


def _typical_letter(text: str, start: int, end: int) -> int:
    """One that is unlikely to be a bullet, a superscript or a subscript."""
    found = _WORD_START.search(text, (start + end) // 2, end) or _LETTERS.search(text, start, end)
    return found.start() if found else start


def _is_unbroken(runs: Runs, size: float) -> bool:
    lefts, tops, rights, bottoms = runs
    gaps = sorted(map(sub, lefts[1:], rights))
    return gaps[0] > -2 * size and gaps[-1] < CELL_GAP * size and max(bottoms) - min(tops) < size


def _follows(cell: _Piece, piece: _Piece) -> bool:
    size = cell.size if cell.size > piece.size else piece.size
    return (
        -1.5 * size < piece.left - cell.right < CELL_GAP * size
        and abs(piece.baseline - cell.baseline) < 0.75 * size
        and piece.left > cell.left - 0.5 * size
        and piece.direction == cell.direction
        and not (cell.end - cell.start == 1 and cell.size > DROP_CAPITAL * piece.size)
    )


def _extend(cell: _Piece, piece: _Piece) -> None:
    """The line takes its size from its text, not from a superscript or an initial capital."""
    cell.is_level &= piece.is_level and piece.baseline == cell.baseline
    so_far, length = cell.end - cell.start, piece.end - piece.start
    is_longer = length > so_far and (so_far <= 3 or piece.size >= cell.size)
    if is_longer or (piece.size > cell.size and length > so_far / 3):
        cell.size, cell.baseline, cell.sample = piece.size, piece.baseline, piece.sample
    cell.end = piece.end
    cell.right = max(cell.right, piece.right)
    cell.is_uniform = False


def _cell(page: TextPage, piece: _Piece) -> Line:
    start, end = piece.start, piece.end
    text = page.text[start:end]
    lead = 0
    if piece.is_uniform or (piece.is_level and end - start < 8):
        fonts = (page.font(piece.sample),) * 3
    else:
        first = _LETTERS.search(text)
        last = _LETTERS.search(text[::-1])
        head = start + first.start() if first else piece.sample
        tail = end - 2 - last.start() if last else piece.sample
        fonts = (page.font(head), page.font(piece.sample), page.font(tail))
        for position, font in ((head, fonts[0]), (tail, fonts[2])):
            # The sample may have been a word of code, which is often set a little smaller.
            if font != fonts[1] and not is_bold(font):
                size = page.setting(position)[0]
                piece.size = size if piece.size < size < 1.3 * piece.size else piece.size
        if not piece.is_level:
            text = mark_raised(
                page, start, end, piece.baseline - _RISE * piece.size, piece.direction
            )
        if first and fonts[0] != fonts[2] and not text[0].islower():
            lead = _lead(page, start, end, fonts[0])
    if "\n" in text:
        text = "".join(
            chain.from_iterable(zip(text.split("\r\n"), _joints(page, piece), strict=False))
        )
    text = text.replace("\ufffe", "-").replace("\n", " ")
    size = round(piece.size, 1) or 1.0
    return Line(text, piece.left, piece.right, piece.baseline, size, fonts, piece.direction, lead)


def _joints(page: TextPage, piece: _Piece) -> Iterator[str]:
    """What each line end inside a cell stands for: a space or nothing."""
    for joint in _LINE_END.finditer(page.text, piece.start, piece.end):
        gap = (
            page.extent(joint.end(), piece.direction)[0]
            - page.extent(joint.start() - 1, piece.direction)[1]
        )
        yield " " * (gap > _SPACE * piece.size)
    yield ""


def _lead(page: TextPage, start: int, end: int, font: str) -> int:
    words = _WORD_START.finditer(page.text, start, end)
    for _, word in zip(range(_LONGEST_LEAD), words, strict=False):
        if page.font(word.start()) != font:
            return word.start() - start
    return 0
