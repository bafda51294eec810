"""Arabic and Hebrew in logical order.

pdfium reverses such text piece by piece, which turns ligatures round and misplaces numbers and
Latin words. The glyphs' positions are right, so these pages are read from positions alone.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import groupby, pairwise
from math import inf
from operator import itemgetter
from unicodedata import combining

from msgspec import Struct
from msgspec.structs import replace

from .cells import CELL_GAP
from .line import UPRIGHT, Line
from .textpage import TextPage

_SCRIPT = "\u05d0-\u05f2\u0620-\u065f\u066e-\u06d3\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{_SCRIPT}]")
_LEFT_TO_RIGHT = re.compile(rf"[^\W\d_{_SCRIPT}]")
_NUMBER = r"\d+(?:[.,:/٫٬]\d+)*"
_LATIN_RUN = re.compile(
    rf"(?:\d+ ?)?{_LEFT_TO_RIGHT.pattern}(?:[^{_SCRIPT}()،؛]*[^\W_{_SCRIPT}])?|{_NUMBER}"
)
_ARABIC_RUN = re.compile(rf"[{_SCRIPT}](?:[{_SCRIPT} ،]*[{_SCRIPT}])?")
_BRACKET = re.compile(r"[()\[\]«»]")
_PAIRS = {bracket: pair for pair in ("()", "[]", "«»") for bracket in pair}
_UNJOINED = re.compile(r"(?:[اأإآدذرزوؤء][\u064b-\u0652]*|\W)$")
_ALEFS = "اأإآ"
_SPACE = 0.14
"""The narrowest gap between words, in ems."""
_BEARING = 0.22
"""The widest gap inside a word, after a letter that does not join the next."""


class _Glyph(Struct, order=True, gc=False):
    right: float
    left: float
    text: str
    position: int


_Row = tuple[list[_Glyph], float, float]
"""Glyphs from right to left, their baseline and their size."""


def has_right_to_left(page: TextPage) -> bool:
    return len(_RIGHT_TO_LEFT.findall(page.beyond_ascii)) > 0.02 * len(page.text)


def read_cells(page: TextPage) -> list[Line]:
    """A right-to-left page is mirrored, so that its layout reads like any other's."""
    mirrored = len(_RIGHT_TO_LEFT.findall(page.text)) > len(_LEFT_TO_RIGHT.findall(page.text))
    cells = []
    rows = list(_rows(page))
    for size, alike in groupby(sorted(rows, key=itemgetter(2)), key=itemgetter(2)):
        _restore_alefs([row for row, _, _ in alike], size)
    for row, baseline, size in rows:
        found = [_cell(page, part, baseline, size, mirrored) for part in _cut(row, size)]
        cells += sorted((cell for cell in found if cell.text), key=lambda cell: cell.left)
    return cells


def _rows(page: TextPage) -> Iterator[_Row]:
    row: list[_Glyph] = []
    baseline = size = 0.0
    for position, character in enumerate(page.text.replace("\ufffe", "-")):
        if character.isspace() and not (row and page.is_drawn(position)):
            continue
        own = page.baseline(position, UPRIGHT)
        if not row or (abs(own - baseline) > 0.7 * size and not combining(character)):
            if row:
                yield _with_marks(row), baseline, size
            row, baseline, size = [], own, page.setting(position)[0] or 1.0
        left, right = page.extent(position, UPRIGHT)
        # pdfium misplaces the spaces that it gives no width. Their gaps show anyway.
        if right > left or not character.isspace():
            _add(row, _Glyph(right, left, character, position))
    if row:
        yield _with_marks(row), baseline, size


def _add(row: list[_Glyph], glyph: _Glyph) -> None:
    """The letters of a ligature make one glyph."""
    last = row[-1] if row else None
    if last and last.left == glyph.left and last.right == glyph.right:
        reverse = (
            _RIGHT_TO_LEFT.match(glyph.text) and last.text != "ل" and not combining(glyph.text)
        )
        letters = glyph.text + last.text if reverse else last.text + glyph.text
        row[-1] = replace(last, text=letters.strip() or " ")
    else:
        row.append(glyph)


def _with_marks(row: list[_Glyph]) -> list[_Glyph]:
    """Each vowel mark joins a letter: the one whose box it shares an edge with, or the nearest."""
    letters = sorted([glyph for glyph in row if not combining(glyph.text[0])])
    for mark in row if 0 < len(letters) < len(row) else ():
        if combining(mark.text[0]):
            at = bisect(letters, mark)
            _, nearest = min(
                (_distance(mark, letters[each]), each)
                for each in range(max(at - 2, 0), min(at + 3, len(letters)))
            )
            base = letters[nearest]
            if _distance(mark, base) == -inf:
                base = replace(
                    base, left=min(base.left, mark.left), right=max(base.right, mark.right)
                )
            letters[nearest] = replace(base, text=base.text + mark.text)
    return sorted(letters or row, reverse=True)


def _distance(mark: _Glyph, letter: _Glyph) -> float:
    if letter.text == " ":
        return inf
    if min(abs(mark.left - letter.right), abs(mark.right - letter.left)) < 0.01:
        return -inf
    middle = (mark.left + mark.right) / 2
    return max(letter.left - middle, middle - letter.right)


def _restore_alefs(rows: list[list[_Glyph]], size: float) -> None:
    """Some fonts name the lam-alef ligature as a bare lam. Its width gives it away: inside a
    word a true lam is narrow."""
    inside = sorted(
        _width(glyph)
        for row in rows
        for glyph, following in pairwise(row)
        if glyph.text == "ل"
        and following.text.isalpha()
        and following.text not in _ALEFS
        and glyph.left - following.right < _SPACE * size
    )
    wide = [each for each in inside if each > 1.5 * inside[len(inside) // 2]]
    if not wide:
        return
    text = "".join(glyph.text for row in rows for glyph in row)
    if len(wide) <= 2 * sum(text.count("ل" + alef) for alef in _ALEFS):
        return
    ligatures = set(wide)
    for row in rows:
        for at, glyph in enumerate(row):
            if glyph.text == "ل" and _width(glyph) in ligatures:
                row[at] = replace(glyph, text="لا")


def _width(glyph: _Glyph) -> float:
    return round(glyph.right - glyph.left, 2)


def _cut(row: list[_Glyph], size: float) -> Iterator[list[_Glyph]]:
    """The row's cells from right to left, with a space in each gap between words."""
    cell: list[_Glyph] = []
    edge = row[0].right
    # Outlined and bold glyphs overlap their neighbours, which narrows every gap as much.
    overlaps = sorted(after.right - before.left for before, after in pairwise(row))
    overlap = max(overlaps[len(overlaps) // 2], 0) if overlaps else 0

    for glyph in row:
        gap = edge - glyph.right + overlap * bool(cell)
        if gap > CELL_GAP * size:
            yield cell
            cell = []
        elif gap > _SPACE * size and (gap > _BEARING * size or not _UNJOINED.search(cell[-1].text)):
            cell.append(replace(glyph, text=" "))
        cell.append(glyph)
        edge = min(edge, glyph.left)
    yield cell


def _cell(
    page: TextPage, glyphs: list[_Glyph], baseline: float, size: float, mirrored: bool
) -> Line:
    ink = [glyph for glyph in glyphs if not glyph.text.isspace()] or glyphs
    left, right = ink[-1].left, ink[0].right
    if mirrored:
        left, right = -right, -left
    is_latin = (
        len(glyphs) > 12
        and glyphs[-1].text.isalnum()
        and all(glyph.text.isascii() for glyph in glyphs)
    )
    if mirrored and not is_latin:
        text = _faced(_in_logical_order(glyphs, _LATIN_RUN))
    else:
        text = _in_logical_order(glyphs[::-1], _ARABIC_RUN)
    first, middle, last = (page.font(ink[at].position) for at in (0, len(ink) // 2, -1))
    size = round(page.setting(ink[len(ink) // 2].position)[0], 1) or size
    return Line(" ".join(text.split()), left, right, baseline, size, (first, middle, last))


def _in_logical_order(glyphs: list[_Glyph], opposite: re.Pattern[str]) -> str:
    """Glyphs come in the line's direction. The runs that go the other way are turned round."""
    texts = [glyph.text for glyph in glyphs]
    for run in opposite.finditer("".join(text[0] for text in texts)):
        texts[run.start() : run.end()] = texts[run.start() : run.end()][::-1]
    # Teh marbuta only ends a word: inside one, a font's table has given a glyph a letter too many.
    for at, (text, following) in enumerate(pairwise(texts)):
        if len(text) > 1 and following.isalpha():
            texts[at] = text.removesuffix("ة")
    return "".join(texts)


def _faced(text: str) -> str:
    """Some files store a bracket's shape and some its meaning, so its neighbours decide."""

    def face(found: re.Match[str]) -> str:
        before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
        if before.isalnum() == after.isalnum():
            return found[0]
        return _PAIRS[found[0]][before.isalnum()]

    return _BRACKET.sub(face, text)
