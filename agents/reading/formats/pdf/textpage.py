"""What pdfium knows of the characters of one page."""

import ctypes
import re
import sys
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium

from .....text.columns import Ints
from .line import UPRIGHT, Direction

_SUBSET_TAG = re.compile(r"^[A-Z]{6}\+|\+\w\w$")
_LONGEST_FONT_NAME = 128
_MOST_RUNS = 256


def _unchecked(function: Any) -> Callable[..., Any]:
    """The same function without ctypes' conversion of arguments and release of the GIL, which cost
    more than it does. It must be given only ints and ctypes objects of the declared types."""
    prototype: Any = ctypes.PYFUNCTYPE(function.restype)
    twin = prototype(ctypes.cast(function, ctypes.c_void_p).value)
    twin.argtypes = None
    return twin


_get_unicode = _unchecked(pdfium.FPDFText_GetUnicode)
_is_hyphen = _unchecked(pdfium.FPDFText_IsHyphen)
_is_generated = _unchecked(pdfium.FPDFText_IsGenerated)
_get_text = _unchecked(pdfium.FPDFText_GetText)
_count_rects = _unchecked(pdfium.FPDFText_CountRects)
_get_rect = _unchecked(pdfium.FPDFText_GetRect)
_get_box = _unchecked(pdfium.FPDFText_GetLooseCharBox)
_get_origin = _unchecked(pdfium.FPDFText_GetCharOrigin)
_get_matrix = _unchecked(pdfium.FPDFText_GetMatrix)
_get_size = _unchecked(pdfium.FPDFText_GetFontSize)
_get_font = _unchecked(pdfium.FPDFText_GetFontInfo)
_NAME_ROOM = ctypes.c_ulong(_LONGEST_FONT_NAME)


Runs = tuple[list[float], list[float], list[float], list[float]]
"""The lefts, tops, rights and bottoms of the ink of runs that were each drawn at one stroke."""


@cache
def _room_for_runs() -> tuple[list[Any], list[list[Any]]]:
    """Arrays for pdfium to fill, and pointers for each run. pdfium's lock guards them too."""
    edges = [(ctypes.c_double * _MOST_RUNS)() for _ in range(4)]
    offsets = range(0, ctypes.sizeof(edges[0]), ctypes.sizeof(ctypes.c_double))
    return edges, [[ctypes.byref(edge, offset) for edge in edges] for offset in offsets]


class TextPage:
    """Positions are offsets in `text`. Calls into pdfium are what reading a PDF costs, so the
    callers ask about a few characters of a line, not about all of them."""

    def __init__(self, page: pypdfium2.PdfTextPage) -> None:
        self._page = ctypes.byref(page.raw.contents)
        codes = _characters(self._page, max(page.count_chars(), 0))
        self.text = _as_text(codes)
        self.beyond_ascii = _as_text(codes[codes > 127])
        """A short text in which to look for other scripts."""
        self._edges, self._to_edges = _room_for_runs()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._box, self._matrix = pdfium.FS_RECTF(), pdfium.FS_MATRIX()
        self._to_x, self._to_y = ctypes.byref(self._x), ctypes.byref(self._y)
        self._to_box, self._to_matrix = ctypes.byref(self._box), ctypes.byref(self._matrix)
        self._name = ctypes.create_string_buffer(_LONGEST_FONT_NAME)

    def runs(self, start: int, end: int) -> Runs | None:
        """None if there are none, or too many for one line."""
        count = _count_rects(self._page, start, end - start)
        if not 0 < count <= _MOST_RUNS:
            return None
        for run in range(count):
            to_left, to_top, to_right, to_bottom = self._to_edges[run]
            _get_rect(self._page, run, to_left, to_top, to_right, to_bottom)
        lefts, tops, rights, bottoms = self._edges
        return lefts[:count], tops[:count], rights[:count], bottoms[:count]

    def extent(self, position: int, direction: Direction) -> tuple[float, float]:
        """Where a character starts and ends along its line."""
        box = self._box
        _get_box(self._page, position, self._to_box)
        near, far = (box.left, box.right) if direction[0] else (box.bottom, box.top)
        return (near, far) if direction[0] + direction[1] > 0 else (-far, -near)

    def baseline(self, position: int, direction: Direction) -> float:
        _get_origin(self._page, position, self._to_x, self._to_y)
        return self._x.value * direction[1] - self._y.value * direction[0]

    def setting(self, position: int) -> tuple[float, Direction | None]:
        """A character's size, and its direction unless it stands aslant like a watermark."""
        matrix = self._matrix
        _get_matrix(self._page, position, self._to_matrix)
        across, up = matrix.a, matrix.b
        # An artificial italic is sheared, which must not count as height.
        size = abs(
            _get_size(self._page, position) * (matrix.d if abs(up) < abs(across) else matrix.c)
        )
        if not size < 1e4:
            return 0.0, None
        if abs(up) <= 0.2 * abs(across):
            return size, UPRIGHT if across > 0 else (-1, 0)
        if abs(across) <= 0.2 * abs(up):
            return size, (0, 1 if up > 0 else -1)
        return size, None

    def font(self, position: int) -> str:
        length = _get_font(self._page, position, self._name, _NAME_ROOM, None)
        return _font_name(self._name.value) if 0 < length <= _LONGEST_FONT_NAME else ""

    def is_drawn(self, position: int) -> bool:
        """False for a space that pdfium supplied."""
        return not _is_generated(self._page, position)


def _characters(page: Any, count: int) -> Ints:
    """Exactly one for each that pdfium numbers. U+FFFE is a hyphen that ends a line."""
    units = (ctypes.c_ushort * (2 * count + 1))()
    if _get_text(page, 0, count, units) == count + 1:
        codes = np.frombuffer(bytes(units), np.uint16, count).astype("<u4")
    else:  # It has left out the glyphs that it knows no letter for.
        codes = np.fromiter(map(_get_unicode, repeat(page), range(count)), "<u4", count)
        hyphens = [at for at in np.flatnonzero(codes == 2).tolist() if _is_hyphen(page, at)]
        codes[hyphens] = 0xFFFE
        codes[codes > sys.maxunicode] = 0
    return codes


def _as_text(codes: Ints) -> str:
    return codes.tobytes().decode("utf-32-le", "surrogatepass")


@lru_cache(maxsize=256)
def _font_name(name: bytes) -> str:
    return _SUBSET_TAG.sub("", name.decode("latin-1"))
