"""Plain text: a paragraph a line or hard-wrapped, typed, pasted from a PDF, or reStructuredText."""

import re
from itertools import accumulate, pairwise

from .....text.limits import Limits
from .....text.structure import Kind
from ...blocks import CELL_SEPARATOR, Block, Draft
from ...letters import compose_accents
from ...line_ends import Vocabulary
from ...markup.tex import is_formula, math_text
from ...structure.shapes import BULLET, ends_sentence, word_count
from ..markdown.inline import plain_text
from .lines import Line, Wrapping, split_lines

_GAP = re.compile(r"\t\s*| {3,}| \| ")
_CODE = re.compile(
    r"[{}]$|[)\]];$|^(?:\$|>>>|#|//|/\*) |^[\w.\[\]-]+ ?[:+]?= ?\S|^[\w.]+\(.*\)$|^</?\w"
)
_LONGEST_CODE_LINE = 200
_MARKUP = re.compile(
    r"`(?<![\w`]`)`?\w[^`'\n]{0,200}`|\*\*\w[^*\n]{0,200}\*\*|\n\.\. \w|\$\\[a-z]"
    r"|</(?:[abi]|em|strong|su[bp])>"
)
_DIRECTIVE = re.compile(r"\.\. [^.]|:[\w -]+:(?: |$)")
_BADGES = re.compile(r"(?:\|\w[\w .-]*+\|_{0,2} ?)++")
_DIRECTIVE_OF_PROSE = re.compile(r"\.\. (?!code|math|raw|toctree|sourcecode|\S*table)[\w:-]+::")
_ROLE = re.compile(
    r"(?::[\w:]{1,30}:)?(?<!`)`[~!]?([^`<>]{1,200}?)(?: <[^`<>]{1,500}>)?`(?!`)_{0,2}"
)
_GLUED_HEADING = re.compile(r"(?<=[^\d\s,:.]) (?=\d\.(?:\d\.?)? [A-Z][a-z]+(?: [A-Za-z]+){0,4}$)")
_LONGEST_GLUED = 12


def read(text: str, limits: Limits) -> Draft:
    has_markup = bool(_MARKUP.search(text))
    lines = split_lines(text if has_markup else compose_accents(text))
    paragraphs = _paragraphs(lines)
    is_wrapped = len(paragraphs) < len(lines)
    vocabulary = Vocabulary([line.text for line in lines] if is_wrapped else [])
    underlines = list(dict.fromkeys(line.underline for line in lines if line.underline))
    blocks: list[Block] = []
    code_beyond = None
    for paragraph in paragraphs:
        first = paragraph[0]
        if code_beyond is not None and first.indent > code_beyond:
            blocks.append(_verbatim(Kind.CODE, paragraph))
            continue
        code_beyond = first.indent if _announces_code(paragraph) else None
        if first.underline:
            level = underlines.index(first.underline) + 1
            blocks.append(Block(Kind.HEADING, first.text, level, page=first.page))
        else:
            blocks += _laid_out(paragraph) or _prose(paragraph, vocabulary)
    for block in blocks if has_markup else ():
        if block.kind in (Kind.PROSE, Kind.HEADING):
            block.text = plain_text(_ROLE.sub(r"\1", block.text))
    return Draft(blocks)


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    """Running heads come after the paragraph that they interrupt."""
    wrapping = Wrapping([line for line in lines if not line.is_furniture])
    paragraphs: list[list[Line]] = []
    current: list[Line] = []
    for line in lines:
        if line.is_furniture:
            paragraphs.append([line])
        elif current and wrapping.continues(current, line):
            current.append(line)
        else:
            paragraphs.append(current := [line])
    return paragraphs


def _announces_code(lines: list[Line]) -> bool:
    """In reStructuredText, what is indented after "::" is code, and after ".." a comment."""
    if lines[0].text.startswith(".. "):
        return not _DIRECTIVE_OF_PROSE.match(lines[0].text)
    return lines[-1].text.endswith("::")


def _laid_out(lines: list[Line]) -> list[Block]:
    """The lines as furniture, code, a formula or a table; nothing if they are prose."""
    first, texts = lines[0], [line.text for line in lines]
    if first.is_furniture or all(map(_BADGES.fullmatch, texts)):
        return [_verbatim(Kind.FURNITURE, lines)]
    if _DIRECTIVE.match(first.text):
        return [_verbatim(Kind.CODE, lines)]
    if ends_sentence(texts[-1]) or BULLET.match(first.text):
        return []
    if is_formula(formula := " ".join(texts)):
        return [Block(Kind.FORMULA, math_text(formula), page=first.page)]
    code = [text for text in texts if len(text) < _LONGEST_CODE_LINE and _CODE.search(text)]
    if 2 * len(code) > len(texts):
        return [_verbatim(Kind.CODE, lines)]
    if all(len(_GAP.findall(text)) > (len(texts) == 1) for text in texts):
        return [
            Block(Kind.TABLE, _GAP.sub(CELL_SEPARATOR, line.text), page=line.page) for line in lines
        ]
    return []


def _prose(lines: list[Line], vocabulary: Vocabulary) -> list[Block]:
    pieces = vocabulary.joinable([line.text for line in lines])
    text, page = "".join(pieces), lines[0].page
    # Copying from a PDF can leave "1. Introduction" at the end of the line before it.
    if word_count(text) < _LONGEST_GLUED and _GLUED_HEADING.search(text):
        return [Block(Kind.PROSE, half, page=page) for half in _GLUED_HEADING.split(text)]
    turns = (
        end
        for end, (line, following) in zip(
            accumulate(map(len, pieces)), pairwise(lines), strict=False
        )
        for _ in range(following.page - line.page)
    )
    text = text.removesuffix(":") if text.endswith("::") else text
    return [Block(Kind.PROSE, text, page=page, page_turns=tuple(turns))]


def _verbatim(kind: Kind, lines: list[Line]) -> Block:
    margin = min(line.indent for line in lines)
    text = "\n".join(" " * (line.indent - margin) + line.text for line in lines)
    return Block(kind, text, page=lines[0].page)
