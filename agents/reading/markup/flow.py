"""Turns nested markup into a flat run of blocks. A format only says what each element is."""

import re
from enum import Enum, auto

from msgspec import Struct

from ....text.limits import Limits
from ....text.structure import Kind, SectionRole
from ..blocks import CELL_SEPARATOR, Block, section_break
from ..letters import RAISED

_EXPONENT = re.compile(r"[-+−–]?\d{1,3}[-+−]?|[-+−]")
_CITED = re.compile(r"\d[\d,–−\- ]*")
_CELL_BORDER = "\x1f"
# Indenting the markup leaves spaces inside brackets, before stops and within Japanese.
_LAYOUT_SPACE = re.compile(
    r" (?:(?<=[(\[“] )|(?=[)\]”]|[,.;](?: |$))|(?<=[\u3001-\u9fff] )(?=[\u3001-\u9fff]))"
)


class Part(Struct, frozen=True):
    """An element that holds blocks of its own."""

    kind: Kind | None = None
    """The kind of the text inside; None for that of the enclosing part."""
    level: int = 0
    role: SectionRole | None = None
    """With a role, a part that is no heading opens a section, and closes it at its end."""
    whole: bool = False
    """Everything inside is one block."""
    aside: bool = False
    """It interrupts a paragraph, as a footnote does, and is placed after it."""
    prominence: float = 0


class Inline(Enum):
    TEXT = auto()
    WORD = auto()
    """Set apart by spaces, like the fields of a reference."""
    CELL = auto()
    SUPERSCRIPT = auto()
    CITATION = auto()
    """A raised number that is known to point to a reference."""
    LINE_BREAK = auto()


Rule = Part | Inline
PARAGRAPH = Part()
LIST_ITEM = Part(Kind.LIST_ITEM)
ROW = Part(Kind.TABLE, whole=True)
CAPTION = Part(Kind.CAPTION, whole=True)
CODE = Part(Kind.CODE, whole=True)
FORMULA = Part(Kind.FORMULA, whole=True)
REFERENCE = Part(Kind.REFERENCE, whole=True)
FOOTNOTE = Part(Kind.FOOTNOTE, whole=True, aside=True)


def heading(level: int, role: SectionRole | None = None) -> Part:
    return Part(Kind.HEADING, level, role, whole=True)


class _Open(Struct):
    rule: Rule
    part: Part
    """The part that governs the text here."""
    pieces: list[str]
    start: int


class Flow:
    """Call `enter`, `write` and `leave` in the document's order, then `finish`."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._blocks: list[Block] = []
        self._asides: list[Block] = []
        self._open = [_Open(PARAGRAPH, Part(Kind.PROSE), [], 0)]
        self._after_line_break = False

    def write(self, text: str | None) -> None:
        if text:
            self._open[-1].pieces.append(text)
            self._after_line_break &= text.isspace()

    def enter(self, rule: Rule) -> None:
        self._limits.check_nesting(len(self._open))
        outer = self._open[-1]
        if isinstance(rule, Part) and (rule.aside or not outer.part.whole):
            if not rule.aside:
                self.end_paragraph()
            if rule.role and rule.kind != Kind.HEADING:
                self._blocks.append(section_break(rule.role))
            part = Part(
                outer.part.kind if rule.kind is None else rule.kind,
                rule.level,
                rule.role if rule.kind == Kind.HEADING else None,
                rule.whole,
                rule.aside or outer.part.aside,
                rule.prominence,
            )
            self._open.append(_Open(rule, part, [], 0))
            return
        rule = Inline.WORD if isinstance(rule, Part) else rule
        if rule is Inline.LINE_BREAK:
            self._break_line()
        elif rule is Inline.WORD or rule is Inline.CELL:
            is_border = rule is Inline.CELL and outer.part.kind == Kind.TABLE
            self.write(_CELL_BORDER if is_border else "\n")
        self._open.append(_Open(rule, outer.part, outer.pieces, len(outer.pieces)))

    def leave(self) -> None:
        rule = self._open[-1].rule
        if isinstance(rule, Part):
            self.end_paragraph()
            if rule.role and rule.kind != Kind.HEADING:
                self._blocks.append(section_break(SectionRole.BODY))
        elif rule is Inline.WORD:
            self.write(" ")
        elif rule is Inline.SUPERSCRIPT or rule is Inline.CITATION:
            self._raise(self._open[-1])
        self._open.pop()

    def end_paragraph(self) -> None:
        part, pieces = self._open[-1].part, self._open[-1].pieces
        if text := "".join(pieces).strip():
            block = Block(part.kind or Kind.PROSE, _tidy(text, part.kind), part.level, part.role)
            block.prominence = part.prominence
            (self._asides if part.aside else self._blocks).append(block)
        pieces.clear()
        if not part.aside:
            self._blocks += self._asides
            self._asides.clear()

    def finish(self) -> list[Block]:
        while len(self._open) > 1:
            self.leave()
        self.end_paragraph()
        return self._blocks

    def _break_line(self) -> None:
        """Two line breaks make a paragraph."""
        if self._after_line_break and not self._open[-1].part.whole:
            self.end_paragraph()
        self.write("\n")
        self._after_line_break = True

    def _raise(self, raised: _Open) -> None:
        """Flattened, "10³" would read as 103, and "sand.³" would hide the end of its sentence."""
        text = "".join(raised.pieces[raised.start :]).strip()
        before = (
            raised.pieces[raised.start - 1][-1:] if 0 < raised.start <= len(raised.pieces) else ""
        )
        cites = raised.rule is Inline.CITATION or before in tuple(".,;:") or "," in text
        if cites and _CITED.fullmatch(text):
            raised.pieces[raised.start :] = [text if before == "[" else f"[{text}]"]
        elif text == "TM":
            raised.pieces[raised.start :] = ["™"]
        elif _EXPONENT.fullmatch(text):
            raised.pieces[raised.start :] = [text.translate(RAISED)]


def _tidy(text: str, kind: Kind | None) -> str:
    if kind == Kind.TABLE:
        text = CELL_SEPARATOR.join(filter(None, map(str.strip, text.split(_CELL_BORDER))))
    if kind == Kind.CODE or "\n" not in text:
        return text
    return _LAYOUT_SPACE.sub("", " ".join(text.split()))
