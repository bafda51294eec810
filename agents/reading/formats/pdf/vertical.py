"""Vertical Japanese. pdfium may put its glyphs in rows across the page, so they are regrouped
by their positions."""

import re
from collections.abc import Iterator

from .cells import CELL_GAP
from .line import DOWNWARD, UPRIGHT, Line
from .textpage import TextPage

_GLYPH = re.compile(r"\S")
_KANA_PAIR = re.compile(r"[\u3041-\u30ff]\s*[\u3041-\u9fff]")
_SAMPLE = 20
_LATIN_SPACE = re.compile("[!-~] [!-~]")
_Glyph = tuple[float, float, int]
"""Where it starts and ends down its line, and its position in the text."""


def is_vertical(page: TextPage) -> bool:
    """Whether upright characters mostly stand under the one before them."""
    if not _KANA_PAIR.search(page.beyond_ascii):
        return False
    pairs = list(_KANA_PAIR.finditer(page.text))
    sample = pairs[:: len(pairs) // _SAMPLE + 1]
    return 2 * sum(_steps_down(page, pair) for pair in sample) > len(sample)


def _steps_down(page: TextPage, pair: re.Match[str]) -> bool:
    first, second = pair.start(), pair.end() - 1
    size, direction = page.setting(first)
    step = page.baseline(second, UPRIGHT) - page.baseline(first, UPRIGHT)
    return direction == UPRIGHT and 0.5 * size < step < 1.2 * size


def read_cells(page: TextPage, as_drawn: list[Line]) -> list[Line]:
    """The horizontal lines above and below the text, such as running heads, stay as drawn."""
    pairs = _KANA_PAIR.finditer(page.text)
    heights = [page.baseline(pair.start(), UPRIGHT) for pair in pairs if _steps_down(page, pair)]
    top, bottom = min(heights), max(heights)
    across = [
        cell
        for cell in as_drawn
        if cell.direction == UPRIGHT
        and len(cell.text) > 3
        and not top - cell.size < cell.baseline < bottom + 2 * cell.size
    ]
    taken = {round(line.baseline) for line in across}
    glyphs = []
    for found in _GLYPH.finditer(page.text):
        position = found.start()
        if round(page.baseline(position, UPRIGHT)) not in taken:
            middle = -sum(page.extent(position, UPRIGHT)) / 2
            glyphs.append((middle, (*page.extent(position, DOWNWARD), position)))
    glyphs.sort()
    cells = []
    while glyphs:
        # From the leftmost line, since the end of a list is cheap to take.
        middle, (_, _, position) = glyphs[-1]
        size = page.setting(position)[0] or 1.0
        line = []
        while glyphs and middle - glyphs[-1][0] < 0.7 * size:
            line.append(glyphs.pop()[1])
        cells += reversed([_cell(page, part) for part in _cut(sorted(line), size)])
    return cells[::-1] + across


def _cut(line: list[_Glyph], size: float) -> Iterator[list[_Glyph]]:
    start = 0
    for at in range(1, len(line)):
        if line[at][0] - line[at - 1][1] > CELL_GAP * size:
            yield line[start:at]
            start = at
    yield line[start:]


def _cell(page: TextPage, glyphs: list[_Glyph]) -> Line:
    positions = [position for _, _, position in glyphs]
    # Only between Latin words does a space count.
    text = "".join(
        page.text[at : at + 2] if _LATIN_SPACE.match(page.text, at) else page.text[at]
        for at in positions
    )
    sample = max(positions[len(positions) // 3 :], key=lambda at: page.text[at] > "\u3040")
    baseline = -sum(page.extent(sample, UPRIGHT)) / 2
    size = round(page.setting(sample)[0], 1) or 1.0
    return Line(
        text, glyphs[0][0], glyphs[-1][1], baseline, size, (page.font(sample),) * 3, DOWNWARD
    )
