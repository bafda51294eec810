"""Raised numbers: a citation becomes "[12]", an exponent "m²", and "Ca2+" stays as it is."""

import re

from ...letters import RAISED
from .line import Direction
from .textpage import TextPage

# The minus often comes from a font that names no letters.
_MINUS = re.compile(r"(?:[−–-]|[\0-\7] ?)$")
_NUMBERS = re.compile(r"\d(?:\d|[,–−-] ?(?=\d))*")
_UNIT = r"(?<![^\W\d_])(?:[cdkmnµμ][gmlL]|mol|ft)"
_BASE = re.compile(rf"(?:(?<!\d)\d{{1,3}}|(?<![^\W\d_])(?:[^\W\d_]|sin|cos)|{_UNIT})$")
_CHARGE = ("+", "−", "þ")
_CONTEXT = 12


def mark_raised(page: TextPage, start: int, end: int, ceiling: float, direction: Direction) -> str:
    """The text of a line, with the numbers rewritten that stand above `ceiling`."""
    text = page.text

    def is_raised(position: int) -> bool:
        return page.baseline(position, direction) < ceiling

    parts = []
    done = start
    for numbers in _NUMBERS.finditer(text, start, end):
        first, stop = numbers.span()
        if not is_raised(stop - 1):
            continue
        while not text[first].isdigit() or not is_raised(first):
            first += 1
        minus = _MINUS.search(text, max(first - 2, done), first)
        if minus and is_raised(minus.start()):
            parts += [text[done : minus.start()], "⁻", text[first:stop].translate(RAISED)]
            done = stop
            continue
        before = text[max(start, first - _CONTEXT) : first].replace("\r\n", "")
        after = text[stop : min(end, stop + _CONTEXT)].replace("\r\n", "")
        parts += [text[done:first], _rewritten(text[first:stop], before, after)]
        done = stop
    return "".join([*parts, text[done:end]])


def _rewritten(numbers: str, before: str, after: str) -> str:
    if before.endswith(("[", "(")) or after.startswith(("]", *_CHARGE)):
        return numbers
    if before[-1:].strip() in ("", "/") and after[:1].isupper() and not after[1:3].isalpha():
        return numbers  # an isotope
    if numbers == "0" and before[-1:].isalpha():
        return "′"  # TeX's fonts keep the prime where others keep the zero.
    is_power = _BASE.search(before) or (before.endswith(")") and "=" in before + after)
    if is_power and numbers.isdigit() and (before[-1].isdigit() or len(numbers) == 1):
        return numbers.translate(RAISED)
    return f"[{numbers}]" + " " * (after[:1].isalpha() and after[:1].isascii())
