"""What pdfium knows of the characters of one page."""

import ctypes
import math
import re
from functools import lru_cache

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium

from .line import UPRIGHT, Direction

Box = tuple[float, float, float, float]
"""Left, bottom, right and top, in the page's own coordinates."""

_SUBSET_TAG = re.compile(r"^[A-Z]{6}\+|\+\w\w$")
_LONGEST_FONT_NAME = 128


class TextPage:
    """Positions are offsets in `text`. Each call into pdfium costs about a microsecond, so the
    callers ask about a few characters of a line, not about all of them."""

    def __init__(self, page: pypdfium2.PdfTextPage) -> None:
        self._page = page.raw
        count = max(page.count_chars(), 0)
        units = (ctypes.c_ushort * (count + 1))()
        length = max(pdfium.FPDFText_GetText(self._page, 0, count, units) - 1, 0)
        # One character for each UTF-16 unit, as pdfium counts them.
        wide = np.frombuffer(units, np.uint16, length).astype("<u4")
        self.text = wide.tobytes().decode("utf-32-le", "surrogatepass")
        self._is_aligned = length == count
        self._numbers = tuple(ctypes.c_double() for _ in range(4))
        self._box = pdfium.FS_RECTF()
        self._matrix = pdfium.FS_MATRIX()
        self._name = ctypes.create_string_buffer(_LONGEST_FONT_NAME)

    def _index(self, position: int) -> int:
        """pdfium numbers the characters that it leaves out of the text too."""
        if self._is_aligned:
            return position
        return pdfium.FPDFText_GetCharIndexFromTextIndex(self._page, position)

    def run_boxes(self, start: int, end: int) -> list[Box]:
        """The ink of each run of characters that was drawn at one stroke."""
        first = self._index(start)
        left, top, right, bottom = self._numbers
        boxes = []
        for run in range(
            pdfium.FPDFText_CountRects(self._page, first, self._index(end - 1) - first + 1)
        ):
            pdfium.FPDFText_GetRect(self._page, run, left, top, right, bottom)
            boxes.append((left.value, bottom.value, right.value, top.value))
        return boxes

    def extent(self, position: int, direction: Direction) -> tuple[float, float]:
        """Where a character starts and ends along its line."""
        box = self._box
        pdfium.FPDFText_GetLooseCharBox(self._page, self._index(position), box)
        near, far = (box.left, box.right) if direction[0] else (box.bottom, box.top)
        return (near, far) if sum(direction) > 0 else (-far, -near)

    def baseline(self, position: int, direction: Direction) -> float:
        x, y, _, _ = self._numbers
        pdfium.FPDFText_GetCharOrigin(self._page, self._index(position), x, y)
        return x.value * direction[1] - y.value * direction[0]

    def setting(self, position: int) -> tuple[float, Direction | None]:
        """A character's size, and its direction unless it stands aslant like a watermark."""
        index, matrix = self._index(position), self._matrix
        pdfium.FPDFText_GetMatrix(self._page, index, matrix)
        size = abs(pdfium.FPDFText_GetFontSize(self._page, index)) * math.hypot(matrix.c, matrix.d)
        across, up = matrix.a, matrix.b
        if abs(up) <= 0.2 * abs(across):
            return size, UPRIGHT if across > 0 else (-1, 0)
        if abs(across) <= 0.2 * abs(up):
            return size, (0, 1 if up > 0 else -1)
        return size, None

    def font(self, position: int) -> str:
        length = pdfium.FPDFText_GetFontInfo(
            self._page, self._index(position), self._name, _LONGEST_FONT_NAME, None
        )
        return _font_name(self._name.value) if 0 < length <= _LONGEST_FONT_NAME else ""

    def is_drawn(self, position: int) -> bool:
        """False for a space that pdfium supplied."""
        return not pdfium.FPDFText_IsGenerated(self._page, self._index(position))


@lru_cache(maxsize=256)
def _font_name(name: bytes) -> str:
    return _SUBSET_TAG.sub("", name.decode("latin-1"))
