"""How a document sets its running text, and what a font's name says."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from .line import Line, same_size

_BOLD = re.compile(r"(?i:bold|black|heavy|demi|semib|medi|gothic)|[-.]B[dI]?$|BX|CMB|-W[6-9]")
_MONOSPACE = re.compile(
    r"(?i:mono(?!type)|courier|consol|menlo|typewriter|code)|(?:CM|SF|EC)\w?TT|xtt|NimbusMon|Cursor"
)
_NOT_PROSE = re.compile(r"\d\d|[A-Z][.,]")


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
    for little. The sizes that OCR guessed line by line are evened out."""
    styles = Counter[tuple[float, str]]()
    for line in lines:
        is_prose = not line.gaps and not _NOT_PROSE.search(line.text, 0, 40)
        styles[line.size, line.font] += len(line.text) * (10 if is_prose else 1)
    (size, font), most = max(
        styles.items(), key=lambda item: item[1] / (1 + is_monospace(item[0][1]))
    )
    near = [
        amount for (other, name), amount in styles.items() if name == font and _is_near(other, size)
    ]
    if len(near) > 6 and most < 0.4 * sum(near):
        for line in lines:
            line.size = size if _is_near(line.size, size) else line.size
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


def _is_near(size: float, other: float) -> bool:
    return abs(size - other) < 0.25 * other


@lru_cache(maxsize=256)
def is_bold(font: str) -> bool:
    return bool(_BOLD.search(font))


@lru_cache(maxsize=256)
def is_monospace(font: str) -> bool:
    return bool(_MONOSPACE.search(font))
