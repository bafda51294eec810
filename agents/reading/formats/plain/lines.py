"""The lines of a plain text, and which of them continue the line before."""

import re
from collections import defaultdict
from itertools import accumulate, pairwise

from msgspec import Struct

from ...structure.shapes import BULLET, ENUMERATOR, SECTION_NUMBER, ends_sentence, is_mostly_letters

_RULE = re.compile(r"([-=~^*#+_\"'`─━═])\1{2,}|[-=+| ]{8,}")
_DIGITS = re.compile(r"\d+")
_NUMBERED_HEADING = re.compile(r"(?i)(?!p[aá]g)[^\W\d]+ 0|0(?:\.0)*\.? \D+|第0.")
_STOP = re.compile(r"[.!?](?:\s|$)|[。．؟]")
_LONGEST_RUNNING_HEAD = 120
_SHORTEST_PAGE = 600
_FEWEST_PAGES = 3
_WIDTHS = range(20, 161)
_LONGEST_WORD = 20


class Line(Struct):
    text: str
    indent: int
    page: int
    after_blank: bool
    underline: str = ""
    is_furniture: bool = False

    @property
    def width(self) -> int:
        return self.indent + len(self.text)


def split_lines(text: str) -> list[Line]:
    """The lines that have words. Form feeds number the pages."""
    lines: list[Line] = []
    pages = text.split("\f")
    blank = True
    for number, page in enumerate(pages, int(len(pages) > 1)):
        for raw in page.splitlines():
            stripped = raw.strip()
            if stripped and not _RULE.fullmatch(stripped):
                indent = len(raw[: raw.index(stripped[0])].expandtabs())
                lines.append(Line(stripped, indent, number, blank))
                blank = False
                continue
            if stripped and not blank and _is_underlined(lines[-1], stripped):
                lines[-1].underline = stripped[0]
            blank = True
    _mark_running_heads(lines)
    return lines


def _is_underlined(line: Line, rule: str) -> bool:
    fits = abs(len(rule) - len(line.text)) <= 4 or (len(line.text) < 60 and "   " not in line.text)
    return line.after_blank and fits and len(set(rule)) == 1 and not line.text.endswith(".")


def _mark_running_heads(lines: list[Line]) -> None:
    """Lines that recur, but for their numbers, and never less than a page apart."""
    places = defaultdict(list)
    for place, line in enumerate(lines):
        text = line.text
        if len(text) < _LONGEST_RUNNING_HEAD and text[-1] not in ".:;,。" and not line.underline:
            places[" ".join(_DIGITS.sub("0", text).split())].append(place)
    recurring = {text: found for text, found in places.items() if len(found) >= _FEWEST_PAGES}
    offsets = list(accumulate(len(line.text) for line in lines))
    numbered = [
        place
        for text, found in recurring.items()
        if "0" in text
        and not _NUMBERED_HEADING.fullmatch(text)
        and _are_pages_apart(found, offsets)
        for place in found
    ]
    page_ends = [place for place, pair in enumerate(pairwise(lines)) if pair[0].page < pair[1].page]
    # Words alone recur for many reasons, so they count only beside a page's number or end.
    near = {place + step for place in numbered + page_ends for step in range(-2, 4)}
    for found in recurring.values():
        beside = [place for place in found if place in near]
        if len(beside) >= max(_FEWEST_PAGES, 0.7 * len(found)) and _are_pages_apart(
            beside, offsets
        ):
            for place in beside:
                lines[place].is_furniture = True


def _are_pages_apart(places: list[int], offsets: list[int]) -> bool:
    gaps = [offsets[second] - offsets[first] for first, second in pairwise(places)]
    return sum(gap >= _SHORTEST_PAGE for gap in gaps) >= 0.8 * len(gaps)


class Wrapping:
    """How a text breaks its lines: at a margin, or only between paragraphs."""

    def __init__(self, lines: list[Line]) -> None:
        widths = sorted(line.width for line in lines)
        self._margin = widths[len(widths) * 9 // 10] if widths else 0
        self._is_punctuated = 20 * sum(bool(_STOP.search(line.text)) for line in lines) > len(lines)
        cut = [
            following
            for line, following in pairwise(lines)
            if self._is_full(line, following) and not ends_sentence(line.text)
        ]
        self._is_wrapped = (
            self._is_punctuated and self._margin in _WIDTHS and len(cut) > 0.15 * len(lines)
        )
        self._is_double_spaced = 2 * sum(line.after_blank for line in cut) > max(len(cut), 6)

    def continues(self, paragraph: list[Line], line: Line) -> bool:
        last = paragraph[-1]
        if last.underline or line.underline or self._opens_item(paragraph, line):
            return False
        is_open = not ends_sentence(last.text) and not last.text.endswith((":", "："))
        runs_on = (
            is_open
            and self._is_punctuated
            and line.text[0].islower()
            and is_mostly_letters(last.text)
        )
        is_cut = self._is_wrapped and self._is_full(last, line)
        if line.after_blank:
            is_long = len(last.text) > 50 and "   " not in last.text
            return (runs_on and is_long and line.indent <= last.indent) or (
                is_open and is_cut and self._is_double_spaced
            )
        if not is_open:
            return (
                is_cut
                and (line.indent <= last.indent or len(paragraph) == 1)
                and not SECTION_NUMBER.match(line.text)
            )
        # A long address on the next line leaves this one short.
        is_midway = (
            self._is_wrapped
            and (len(paragraph) > 1 or "://" in last.text + line.text)
            and 2 * last.width > self._margin
        )
        return runs_on or is_cut or is_midway

    def _is_full(self, line: Line, following: Line) -> bool:
        """Whether the next word had no room. Proportional type leaves the margin ragged."""
        word = min(len(following.text.partition(" ")[0]), _LONGEST_WORD, self._margin // 4)
        return line.width + word >= 0.85 * self._margin

    def _opens_item(self, paragraph: list[Line], line: Line) -> bool:
        """A dash or a number can also fall at the start of a line by chance."""
        if SECTION_NUMBER.match(line.text) and SECTION_NUMBER.match(paragraph[-1].text):
            return True
        if not (BULLET.match(line.text) or ENUMERATOR.match(line.text)):
            return False
        first, last = paragraph[0], paragraph[-1]
        is_alike = first.text[0].isdigit() == line.text[0].isdigit()
        in_list = is_alike and (BULLET.match(first.text) or ENUMERATOR.match(first.text))
        by_chance = self._is_wrapped and self._is_full(last, line) and last.text[-1].isalnum()
        return bool(in_list) or line.after_blank or not by_chance
