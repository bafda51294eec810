"""How a document sets its running text, and what a font's name says."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from statistics import median_high

from .line import Line, same_size

_BOLD = re.compile(r"(?i:bold|black|heavy|demi|semib|medi|gothic)|[-.]B[dI]?$|BX|CMB|-W[6-9]")
_MONOSPACE = re.compile(
    r"(?i:mono(?!type)|courier|consol|menlo|typewriter|code)|(?:CM|SF|EC)\w?TT|xtt|NimbusMon|Cursor"
)
_NOT_PROSE = re.compile(r"\d\d|[A-Z][.,]")
_FULL_LINE = 30


@dataclass(frozen=True)
class Typography:
    size: float
    font: str
    pitch: float
    """From one baseline to the next."""
    measure: float
    """The width of a full line."""

    def is_smaller(self, size: float) -> bool:
        return size < self.size and not same_size(size, self.size)

    def is_larger(self, size: float) -> bool:
        return size > self.size and not same_size(size, self.size)


def body_typography(lines: list[Line]) -> Typography:
    """References and tables can outweigh the text, so lines full of numbers and initials count
    for little."""
    styles: defaultdict[tuple[float, str], int] = defaultdict(int)
    for line in lines:
        is_prose = not line.gaps and not _NOT_PROSE.search(line.text, 0, 40)
        styles[line.size, line.font] += len(line.text) * (10 if is_prose else 1)
    (size, font), _ = max(styles.items(), key=lambda item: item[1] / (1 + is_monospace(item[0][1])))
    text = [line for line in lines if line.size == size]
    pitches = Counter(
        round(2 * (below.baseline - above.baseline)) / 2 for above, below in pairwise(text)
    )
    usual = [
        (pitch, count) for pitch, count in pitches.most_common(8) if 0.9 * size < pitch < 3 * size
    ]
    # Where most paragraphs are one line long, the commonest step is that between paragraphs.
    pitch = min((pitch for pitch, count in usual if 4 * count >= usual[0][1]), default=1.2 * size)
    widths = sorted(line.right - line.left for line in text)
    return Typography(size, font, pitch, widths[len(widths) * 2 // 3])


def even_out_sizes(lines: list[Line]) -> None:
    """OCR guesses each line's size from its height, which changes with the letters in it. Where
    sizes jump about like that, the width of the letters is the steadier evidence."""
    full = [line for line in lines if len(line.text) > _FULL_LINE]
    jumps = sum(above.size != below.size for above, below in pairwise(full))
    if jumps < max(0.35 * len(full), 5) or len({line.font for line in full}) > 2:
        return
    size = median_high([line.size for line in full])
    letter = median_high([_letter_width(line) for line in full])
    before = size
    for line in lines:
        by_height, by_width = line.size / size, _letter_width(line) / letter
        if by_width < 0.85 and len(line.text) > _FULL_LINE:
            line.size = round(0.8 * size, 1)
        elif by_height < 1.3 or by_width < 1.15:
            line.size = size
        elif before > size and abs(line.size - before) < 0.3 * before:
            line.size = before
        before = line.size


def _letter_width(line: Line) -> float:
    return max(line.right - line.left, 1) / len(line.text)


@lru_cache(maxsize=256)
def is_bold(font: str) -> bool:
    return bool(_BOLD.search(font))


@lru_cache(maxsize=256)
def is_monospace(font: str) -> bool:
    return bool(_MONOSPACE.search(font))
