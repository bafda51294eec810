"""Markdown, as CommonMark and Pandoc write it, read a line at a time."""

import re
from functools import cached_property

from .....text.limits import Limits
from .....text.structure import Kind
from ...blocks import CELL_SEPARATOR, Block, Draft
from ...line_ends import Vocabulary
from ...structure.shapes import ends_sentence
from .header import split_header
from .inline import link_key, plain_text

_QUOTE = re.compile(r"\s*+(?:>(?: |$|(?=[>A-Za-z*_\[])))+")
_DEFINED_LINK = re.compile(r"\n {0,3}\[([^\]\n]{1,200})\]:\s")
_LINE = re.compile(
    r"(?P<fence>`{3,}(?=[^`]*$)|~{3,}|\$\$(?!.*\$\$)|<!--|<(?:script|style|pre)\b)"
    r"|(?P<heading>#{1,6})(?:\s|$)"
    r"|(?P<rule>(?:[-*_=] {0,2}){3,}$|==$|--$|:::)"
    r"|(?P<item>[-*+]|\d{1,3}[.)])\s+(?:\[[ xX]\] |> )?"
    r"|(?P<admonition>(?:!!!|\?\?\?\+?) [a-z]+(?: \".*\")?$)"
    r"|(?P<footnote>\[\^[^\]]+\]:)"
    r"|(?P<definition>\[[^\]]+\]:\s+\S+(?:\s+[\"'(].*)?$)"
    r"|(?P<row>\|.*\|$|(?:\| *)?:?-{2,}+:? *\|[-:| ]*$)"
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
_TAB = 4


def read(text: str, limits: Limits) -> Draft:
    metadata, body = split_header(text)
    return Draft(_Reader(body).read(), metadata)


class _Reader:
    def __init__(self, text: str) -> None:
        self._all_lines = text.splitlines()
        self._lines = iter(self._all_lines)
        self._links = set(map(link_key, _DEFINED_LINK.findall(f"\n{text}")))
        self._blocks: list[Block] = []
        self._open: list[str] = []
        self._kind = Kind.PROSE
        self._margin = 0
        """The column at which the text of a list's item starts; 0 outside a list."""
        self._is_quoted = False

    def read(self) -> list[Block]:
        for raw in self._lines:
            line = raw if self._is_code(raw) else _unquoted(raw)
            self._is_quoted = line != raw
            self._read_line(line)
        self._close()
        return self._blocks

    def _read_line(self, raw: str) -> None:
        line = raw.strip()
        if not line:
            self._close()
        elif self._is_code(raw):
            self._kind = Kind.CODE
            self._open.append(raw)
        elif mark := _LINE.match(line):
            self._read_marked(line, mark, _indent(raw))
        elif self._kind == Kind.TABLE and "|" in line:
            self._add_row(line)
        else:
            if self._kind in (Kind.CODE, Kind.TABLE):
                self._close()
            if not (self._open or self._is_quoted or raw[0].isspace()):
                self._margin = 0
            self._open.append(line.removesuffix("\\") or line)

    def _is_code(self, raw: str) -> bool:
        may_be = not self._open or self._kind == Kind.CODE
        return may_be and _indent(raw) >= self._margin + _TAB

    def _read_marked(self, line: str, mark: re.Match[str], indent: int) -> None:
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
                in_paragraph and line[0].isdigit() and mark["item"][:-1] != "1" and not self._margin
            ):
                self._open.append(line)
            case "item" | "footnote":
                self._close()
                self._kind = Kind.LIST_ITEM if mark["item"] else Kind.FOOTNOTE
                self._open, self._margin = [rest], indent + min(mark.end(), _TAB)
            case "admonition":
                self._close()
                self._margin = indent + _TAB  # so its indented text is no code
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
        while not _closes(line, closer):
            lines.append(line)
            line = next(self._lines, closer)
            line = _unquoted(line) if self._is_quoted else line
            if kind == Kind.FORMULA and not line.strip():
                break  # as in TeX, so that a stray "$$" takes one paragraph at most
        last, _, after = line.partition(closer)
        if kind:
            self._close()
            self._blocks.append(Block(kind, "\n".join([*lines, last])))
        if after := after.strip("`~ "):
            self._open.append(after)

    def _add_row(self, line: str) -> None:
        cells = [cell.strip().replace("\\|", "|") for cell in _CELL_BORDER.split(line.strip("|"))]
        self._add(Kind.TABLE, CELL_SEPARATOR.join(cells) if line.strip("-:| ") else "")
        self._kind = Kind.TABLE

    def _add(self, kind: Kind, text: str, level: int = 0) -> None:
        self._close()
        self._margin = 0
        if text:
            self._blocks.append(
                Block(kind, text if kind == Kind.FORMULA else plain_text(text, self._links), level)
            )

    def _close(self) -> None:
        lines, kind = self._open, self._kind
        self._open, self._kind = [], Kind.PROSE
        if kind == Kind.CODE and _is_indented_prose(lines):
            self._blocks += [Block(Kind.PROSE, plain_text(line, self._links)) for line in lines]
        elif kind == Kind.CODE:
            self._blocks.append(Block(kind, "\n".join(lines)))
        elif lines:
            text = self._vocabulary.join(lines) if len(lines) > 1 else lines[0]
            self._blocks.append(Block(kind, plain_text(text, self._links)))

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary([line.strip() for line in self._all_lines])


def _indent(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip(" \t"))].expandtabs(_TAB))


def _unquoted(line: str) -> str:
    quote = _QUOTE.match(line)
    return line[quote.end() :] if quote else line


def _closes(line: str, closer: str) -> bool:
    """Code may show a fence in the middle of a line, as in a string."""
    if closer[0] in "`~":
        return line.rstrip().endswith(closer) or line.lstrip().startswith(f"{closer} ")
    return closer in line


def _is_indented_prose(lines: list[str]) -> bool:
    """Typists indent a paragraph without meaning code."""
    return all(len(line) > _LONGEST_CODE_LINE and ends_sentence(line.rstrip()) for line in lines)
