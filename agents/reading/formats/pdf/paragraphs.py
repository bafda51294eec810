"""Cuts a stack of lines into paragraphs."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from .....text.structure import Kind, SectionRole
from ...structure.shapes import BULLET, ENUMERATOR, ends_sentence, word_count
from .labels import caption_label
from .line import Line
from .stacks import Stack
from .typography import Typography, is_bold, is_monospace

_REFERENCE_NUMBER = re.compile(r"\[\d{1,3}\] (?=[^\W\d_a-z])")
_ALSO_IN_PROSE = "-*+–—.o·"
"""Bullets that may as well start a line of running text."""


@dataclass(slots=True, eq=False)
class Paragraph:
    """A paragraph, or as much of one as stands in one column."""

    lines: list[Line]
    page: int
    margin: float
    """The left edge of its stack."""
    kind: Kind = Kind.PROSE
    level: int = 0
    role: SectionRole | None = None
    is_run_in: bool = False
    """A heading that shared its line with the text."""
    text: str = field(init=False)
    """The lines with a space between them: enough to classify by."""
    words: int = field(init=False)
    size: float = field(init=False)
    font: str = field(init=False)

    def __post_init__(self) -> None:
        self.text = " ".join([line.text for line in self.lines])
        self.words = word_count(self.text)
        self.size = self.lines[len(self.lines) // 2].size
        if len(self.lines) == 1:
            self.font = self.lines[0].font
        else:
            fonts = [font for line in self.lines[:6] for font in line.fonts]
            self.font = max(dict.fromkeys(fonts), key=fonts.count)

    @property
    def left(self) -> float:
        return min(line.left for line in self.lines)

    @property
    def right(self) -> float:
        return max(line.right for line in self.lines)

    @property
    def top(self) -> float:
        return self.lines[0].baseline

    @property
    def bottom(self) -> float:
        return self.lines[-1].baseline

    def split_off(self, length: int) -> tuple["Paragraph", "Paragraph"]:
        """Its first `length` characters as a heading, and the rest."""
        first = self.lines[0]
        place = (first.left, first.right, first.baseline, first.size)
        lead = Line(first.text[:length].strip(), *place, (first.fonts[0],) * 3)
        rest = Line(first.text[length:].strip(), *place, (first.fonts[2],) * 3)
        lines = [rest, *self.lines[1:]] if rest.text or len(self.lines) == 1 else self.lines[1:]
        heading = Paragraph([lead], self.page, self.margin, Kind.HEADING, is_run_in=True)
        return heading, Paragraph(lines, self.page, self.margin, self.kind)


def is_closed(text: str) -> bool:
    """Whether a paragraph could end here."""
    last = text[-1:]
    return not last.isalpha() and (
        last in ".:" or ends_sentence(text) or (last == "]" and ".[" in text[-16:])
    )


def bullet_length(text: str) -> int:
    """In Spanish "o" is a word, and a sum may go on with "+"."""
    bullet = BULLET.match(text)
    if bullet is None or (text[0] in "o+." and not text[bullet.end()].isupper()):
        return 0
    return bullet.end()


def starts_item(text: str) -> bool:
    return bool(bullet_length(text) or ENUMERATOR.match(text) or _REFERENCE_NUMBER.match(text))


def split_paragraphs(stack: Stack, page: int, body: Typography) -> list[Paragraph]:
    margin = min(line.left for line in stack)
    starts = [0]
    for at in range(1, len(stack)):
        if _starts_paragraph(stack, starts[-1], at, body):
            starts.append(at)
    return [Paragraph(stack[start:end], page, margin) for start, end in pairwise([*starts, None])]


def _starts_paragraph(stack: Stack, start: int, at: int, body: Typography) -> bool:
    above, line = stack[at - 1], stack[at]
    em = line.size
    opening = line.text[0]
    if (not opening.isalpha() or " " in line.text[:5]) and starts_item(line.text):
        is_plain_bullet = opening not in _ALSO_IN_PROSE and bullet_length(line.text)
        if is_plain_bullet or is_closed(above.text) or starts_item(stack[start].text):
            return True
    if opening.islower():
        return above.text[-1] == ":" and is_monospace(line.font) != is_monospace(above.font)
    if above.fonts != line.fonts and _changes_font(stack, start, at, body):
        return True
    edge = max([near.right for near in stack[max(at - 3, 0) : at + 3]])
    room = edge - above.right
    shift = line.left - above.left
    is_centred = abs(shift + line.right - above.right) < 0.4 * em < abs(shift)
    if is_closed(above.text):
        return (
            room > _first_word_width(line) + em
            or (shift > 0.6 * em and not _hangs(stack, start, at))
            or (shift < -0.6 * em and at - start > 1)
            or (line.lead > 0 and caption_label(line.text) is not None)
        )
    if is_centred or body.is_larger(em):
        return False
    if shift < -0.6 * em and at - start > 1 and room > em:
        return True
    return room > _first_word_width(line) + 4 * em and above.text[-1] not in ",-、،"


def _changes_font(stack: Stack, start: int, at: int, body: Typography) -> bool:
    """A heading in the text's own size may have no space above it or below it."""
    above, line = stack[at - 1], stack[at]
    if above.font == line.font or above.font in line.fonts[:1] or line.font in above.fonts[2:]:
        return False
    if body.font not in above.fonts and at - start <= 3:
        return all(body.font not in other.fonts for other in stack[start:at]) and (
            is_bold(above.font) or above.right < line.right - line.size or body.font != line.font
        )
    return is_closed(above.text) and body.font not in line.fonts and line.fonts[0] == line.fonts[2]


def _hangs(stack: Stack, start: int, at: int) -> bool:
    """Whether an indented line is the second of a list item or a reference."""
    if at - start > 1:
        return False
    below = stack[min(at + 1, len(stack) - 1)]
    return starts_item(stack[start].text) or (abs(below.left - stack[at].left) < 0.3 * below.size)


def _first_word_width(line: Line) -> float:
    letters = line.text.find(" ", 0, 30) + 1 or (3 if not line.text.isascii() else len(line.text))
    return (line.right - line.left) * letters / len(line.text)
