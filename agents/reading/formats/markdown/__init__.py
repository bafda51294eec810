"""Markdown, as CommonMark and Pandoc write it, read a line at a time."""

import re
from functools import cached_property

from .....text.limits import Limits
from .....text.structure import Kind
from ...blocks import CELL_SEPARATOR, Block, Draft
from ...line_ends import Vocabulary
from ...structure.shapes import ends_sentence
from .header import split_header
from .inline import plain_text

_QUOTE = re.compile(r" {0,3}(?:>(?: |$|(?=[>A-Za-z])))+")
_LINE = re.compile(
    r"(?P<fence>`{3,}(?=[^`]*$)|~{3,}|\$\$(?!.*\$\$)|<!--|<(?:script|style|pre)\b)"
    r"|(?P<heading>#{1,6})(?:\s|$)"
    r"|(?P<rule>(?:[-*_=] {0,2}){3,}$|==$|--$|:::)"
    r"|(?P<item>[-*+]|\d{1,3}[.)])\s+(?:\[[ xX]\] )?"
    r"|(?P<admonition>(?:!!!|\?\?\?\+?) [a-z]+(?: \".*\")?$)"
    r"|(?P<footnote>\[\^[^\]]+\]:)"
    r"|(?P<definition>\[[^\]]+\]: +\S+(?: +[\"'(].*)?$)"
    r"|(?P<row>\|.*\|$|:?-{3,}:? *\|[-:| ]*$)"
    r"|(?P<formula>\$\$.*\$\$$)"
    r"|!\[(?P<figure>[^\]]*)\]\([^)]*\)(?:\{[^}]*\})?$"
)
_FENCES = {
    "$$": ("$$", Kind.FORMULA),
    "<!--": ("-->", None),
    "<script": ("</script>", None),
    "<style": ("</style>", None),
    "<pre": ("</pre>", Kind.CODE),
}
_HEADING_END = re.compile(r" (?:#+|\{[#.-][^{}]*\})$")
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_LONGEST_CODE_LINE = 100
_CODE_INDENT = ("    ", "\t")


def read(text: str, limits: Limits) -> Draft:
    metadata, body = split_header(text)
    return Draft(_Reader(body.splitlines()).read(), metadata)


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self._all_lines = lines
        self._lines = iter(lines)
        self._blocks: list[Block] = []
        self._open: list[str] = []
        self._kind = Kind.PROSE
        self._in_list = False

    def read(self) -> list[Block]:
        for raw in self._lines:
            quote = _QUOTE.match(raw)
            self._read_line(raw[quote.end() :] if quote else raw)
        self._close()
        return self._blocks

    def _read_line(self, raw: str) -> None:
        line = raw.strip()
        if not line:
            self._close()
        elif (
            raw.startswith(_CODE_INDENT)
            and not self._in_list
            and (not self._open or self._kind == Kind.CODE)
        ):
            self._kind = Kind.CODE
            self._open.append(raw)
        elif mark := _LINE.match(line):
            self._read_marked(line, mark)
        elif self._kind == Kind.TABLE and "|" in line:
            self._add_row(line)
        else:
            if self._kind in (Kind.CODE, Kind.TABLE):
                self._close()
            if not self._open and not raw[0].isspace():
                self._in_list = False
            self._open.append(line.removesuffix("\\") or line)

    def _read_marked(self, line: str, mark: re.Match[str]) -> None:
        rest = line[mark.end() :]
        in_paragraph = bool(self._open) and self._kind == Kind.PROSE
        match mark.lastgroup:
            case "fence":
                self._read_fenced(mark[0], rest)
            case "heading":
                self._add(Kind.HEADING, _HEADING_END.sub("", rest), len(mark["heading"]))
            case "rule" if in_paragraph and line[0] in "=-" and len(self._open) < 3:
                self._add(Kind.HEADING, self._open.pop(), 1 if line[0] == "=" else 2)
            case "item" if (
                in_paragraph
                and line[0].isdigit()
                and mark["item"][:-1] != "1"
                and not self._in_list
            ):
                self._open.append(line)
            case "item" | "footnote":
                self._close()
                self._kind = Kind.LIST_ITEM if mark["item"] else Kind.FOOTNOTE
                self._open, self._in_list = [rest], True
            case "admonition":
                self._close()
                self._in_list = True  # so its indented text is no code
            case "row":
                if in_paragraph and "|" in self._open[-1]:
                    self._add_row(self._open.pop())
                self._add_row(line)
            case "formula":
                self._add(Kind.FORMULA, line.strip("$"))
            case _:
                self._add(Kind.CAPTION, mark["figure"] or "")

    def _read_fenced(self, opener: str, line: str) -> None:
        closer, kind = _FENCES.get(opener, (opener, Kind.CODE))
        lines = []
        if opener[0] in "`~":
            line = ""  # the name of the code's language
        while closer not in line:
            lines.append(line)
            line = next(self._lines, closer)
            if kind == Kind.FORMULA and not line.strip():
                break  # as in TeX, so that a stray "$$" takes one paragraph at most
        last, _, after = line.partition(closer)
        if kind:
            self._close()
            self._blocks.append(Block(kind, "\n".join([*lines, last])))
        if after := after.strip("`~ "):
            self._open.append(after)

    def _add_row(self, line: str) -> None:
        cells = [cell.strip() for cell in _CELL_BORDER.split(line.strip("|"))]
        self._add(Kind.TABLE, CELL_SEPARATOR.join(cells) if line.strip("-:| ") else "")
        self._kind = Kind.TABLE

    def _add(self, kind: Kind, text: str, level: int = 0) -> None:
        self._close()
        self._in_list = False
        if text:
            self._blocks.append(
                Block(kind, text if kind == Kind.FORMULA else plain_text(text), level)
            )

    def _close(self) -> None:
        lines, kind = self._open, self._kind
        self._open, self._kind = [], Kind.PROSE
        if kind == Kind.CODE and _is_indented_prose(lines):
            self._blocks += [Block(Kind.PROSE, plain_text(line)) for line in lines]
        elif kind == Kind.CODE:
            self._blocks.append(Block(kind, "\n".join(lines)))
        elif lines:
            text = self._vocabulary.join(lines) if len(lines) > 1 else lines[0]
            self._blocks.append(Block(kind, plain_text(text)))

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary([line.strip() for line in self._all_lines])


def _is_indented_prose(lines: list[str]) -> bool:
    """Typists indent a paragraph without meaning code."""
    return all(len(line) > _LONGEST_CODE_LINE and ends_sentence(line.rstrip()) for line in lines)
