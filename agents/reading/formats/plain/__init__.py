"""Plain text: a paragraph a line or hard-wrapped, typed or pasted from a PDF."""

import re
from itertools import accumulate, pairwise

from .....text.limits import Limits
from .....text.structure import Kind
from ...blocks import CELL_SEPARATOR, Block, Draft
from ...markup.tex import is_formula, math_text
from ...mending import Vocabulary, compose_accents
from ...structure.shapes import BULLET, ends_sentence, word_count
from ..markdown.inline import plain_text
from .lines import Line, Wrapping, split_lines

_GAP = re.compile(r"\t+ *| {3,}| +\| +")
_CODE = re.compile(
    r"[{}]$|[)\]];$|^(?:\$|>>>|#|//|/\*) |^[\w.\[\]-]+ ?[:+]?= ?\S|^[\w.]+\(.*\)$|^</?\w"
)
_DIRECTIVE = re.compile(r"\.\. (?:[\w|: -]+::|_|\[)|:[\w -]+:(?: |$)")
_ROLE = re.compile(
    r"(?::[\w:]{1,30}:)?(?<!`)`[~!]?([^`<>']{1,200}?)(?: <[^`<>]{1,500}>)?`(?!`)_{0,2}"
)
_GLUED_HEADING = re.compile(r"(?<=[^\d\s,:]) (?=\d\.(?:\d\.?)? [A-Z][a-z]+(?: [A-Za-z]+){0,4}$)")


def read(text: str, limits: Limits) -> Draft:
    lines = split_lines(compose_accents(text))
    paragraphs = _paragraphs(lines)
    is_hyphenated = any(len(each) > 1 for each in paragraphs)
    vocabulary = Vocabulary([line.text for line in lines] if is_hyphenated else [])
    underlines = list(dict.fromkeys(line.underline for line in lines if line.underline))
    blocks: list[Block] = []
    literal_beyond = None
    for paragraph in paragraphs:
        first = paragraph[0]
        if literal_beyond is not None and first.indent > literal_beyond:
            blocks.append(_verbatim(Kind.CODE, paragraph))
            continue
        if first.underline:
            level = underlines.index(first.underline) + 1
            blocks.append(Block(Kind.HEADING, first.text, level, page=first.page))
        else:
            blocks += _blocks(paragraph, vocabulary)
        # In reStructuredText, what is indented after "::" is code.
        is_literal = paragraph[-1].text.endswith("::") or first.text.startswith(".. code")
        literal_beyond = (
            first.indent
            if is_literal and not first.text.startswith((".. note", ".. warn"))
            else None
        )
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


def _blocks(lines: list[Line], vocabulary: Vocabulary) -> list[Block]:
    first, texts = lines[0], [line.text for line in lines]
    if first.is_furniture:
        return [_verbatim(Kind.FURNITURE, lines)]
    if _DIRECTIVE.match(first.text):
        return [_verbatim(Kind.CODE, lines)]
    if not ends_sentence(texts[-1]) and not BULLET.match(first.text):
        if 2 * sum(len(text) < 200 and bool(_CODE.search(text)) for text in texts) > len(texts):
            return [_verbatim(Kind.CODE, lines)]
        if all(len(_GAP.findall(text)) > (len(texts) == 1) for text in texts):
            return [
                Block(Kind.TABLE, _GAP.sub(CELL_SEPARATOR, each.text), page=each.page)
                for each in lines
            ]
    pieces = vocabulary.joinable(texts)
    ends = accumulate(map(len, pieces))
    turns = [
        end
        for end, (a, b) in zip(ends, pairwise(lines), strict=False)
        for _ in range(b.page - a.page)
    ]
    text = "".join(pieces)
    if is_formula(text):
        return [Block(Kind.FORMULA, math_text(text), page=first.page)]
    if "`" in text or "**" in text or "$" in text:
        text = plain_text(_ROLE.sub(r"\1", text))
    return _split_heading(
        Block(
            Kind.PROSE,
            text.replace("::", ":") if text.endswith("::") else text,
            page=first.page,
            page_turns=tuple(turns),
        )
    )


def _split_heading(block: Block) -> list[Block]:
    """Copying from a PDF can leave "1. Introduction" at the end of the line before it."""
    glued = _GLUED_HEADING.search(block.text) if word_count(block.text) < 12 else None
    if not glued or ends_sentence(block.text[: glued.start()]):
        return [block]
    halves = block.text[: glued.start()], block.text[glued.end() :]
    return [Block(Kind.PROSE, half, page=block.page) for half in halves]


def _verbatim(kind: Kind, lines: list[Line]) -> Block:
    margin = min(line.indent for line in lines)
    text = "\n".join(" " * (line.indent - margin) + line.text for line in lines)
    return Block(kind, text, page=lines[0].page)
