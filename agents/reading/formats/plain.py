"""Plain text: a paragraph a line or hard-wrapped, typed or pasted from a PDF."""

from collections.abc import Iterator

from ....text.limits import Limits
from ....text.structure import Kind
from ..blocks import Block, Draft
from ..mending import Vocabulary, compose_accents
from ..structure.shapes import BULLET


def read(text: str, limits: Limits) -> Draft:
    lines = [line.strip() for line in compose_accents(text).splitlines()]
    paragraphs = list(_paragraphs(lines))
    vocabulary = Vocabulary(lines if any(len(each) > 1 for each in paragraphs) else [])
    return Draft([Block(Kind.PROSE, vocabulary.join(each)) for each in paragraphs])


def _paragraphs(lines: list[str]) -> Iterator[list[str]]:
    lengths = sorted(len(line) for line in lines if line)
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    paragraph: list[str] = []
    for line in lines:
        if paragraph and not (line and _wraps(paragraph[-1], line, width)):
            yield paragraph
            paragraph = []
        if line:
            paragraph.append(line)
    if paragraph:
        yield paragraph


def _wraps(line: str, following: str, width: int) -> bool:
    if BULLET.match(following):
        return False
    return width < 130 and len(line) + len(following.partition(" ")[0]) >= 0.85 * width
