"""Markdown."""

from ....text.limits import Limits
from ....text.structure import Kind
from ..blocks import Block, Draft


def read(content: bytes, limits: Limits) -> Draft:
    paragraphs = filter(None, (" ".join(part.split()) for part in content.decode().split("\n\n")))
    return Draft([_block(paragraph) for paragraph in paragraphs])


def _block(paragraph: str) -> Block:
    text = paragraph.lstrip("#")
    level = len(paragraph) - len(text)
    return Block(Kind.HEADING if level else Kind.PROSE, text.strip(), level)
