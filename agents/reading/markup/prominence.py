"""Headings and titles that a writer made with large or bold type, and no style."""

from collections import Counter
from itertools import pairwise

from ....text.structure import Kind
from ..blocks import RUNNING, TITLE_LEVEL, Block
from ..structure.shapes import has_sentence, word_count

_BOLD = 0.25
"""Less than the least step between two sizes."""
_LARGER = 1.1
_LONGEST_HEADING = 15
_LONGEST_TITLE = 40
_COVER_LINES = 12


def prominence(points: float, is_bold: bool) -> float:
    return points + _BOLD * is_bold


def mark_prominent(blocks: list[Block]) -> list[Block]:
    amounts = Counter[float]()
    for block in blocks:
        if block.kind in RUNNING and has_sentence(block.text):
            amounts[block.prominence] += len(block.text)
    if amounts:
        body = amounts.most_common(1)[0][0]
        _mark_title(blocks, body)
        _mark_headings(blocks, body)
    return blocks


def _is_title(block: Block) -> bool:
    return block.kind == Kind.HEADING and not block.opens_section


def _mark_title(blocks: list[Block], body: float) -> None:
    """The largest type, if it is used once, on the cover. What stands above it is no text."""
    if any(map(_is_title, blocks)):
        return
    largest = max(block.prominence for block in blocks)
    place, *others = (at for at, block in enumerate(blocks) if block.prominence == largest)
    title, above = blocks[place], blocks[:place]
    is_cover = place < _COVER_LINES and not any(
        block.opens_section or has_sentence(block.text) for block in above
    )
    is_line = title.kind == Kind.PROSE and word_count(title.text) <= _LONGEST_TITLE
    if (
        is_cover
        and is_line
        and not others
        and largest > _LARGER * body
        and not has_sentence(title.text)
    ):
        title.kind, title.level = Kind.HEADING, TITLE_LEVEL
        for block in above:
            block.kind = Kind.FRONT_MATTER


def _mark_headings(blocks: list[Block], body: float) -> None:
    """A heading stands out, and leads into text or into a lesser heading."""
    styled = {(block.prominence, block.level) for block in blocks if block.opens_section}
    subtitles = [
        below for above, below in pairwise(blocks) if _is_title(above) and below.kind == Kind.PROSE
    ][:1]
    found = []
    for following, block in pairwise(reversed(blocks)):
        if following.kind == Kind.HEADING:
            leads = following.prominence < block.prominence
        else:
            leads = following.kind == Kind.LIST_ITEM or has_sentence(following.text)
        if leads and _stands_out(block, body) and block not in subtitles:
            block.kind = Kind.HEADING
            found.append(block)
    looks = sorted({block.prominence for block in found}, reverse=True)
    deepest = max((level for _, level in styled), default=0)
    levels = {
        look: min((level for size, level in styled if body < size <= look), default=deepest + rank)
        for rank, look in enumerate(looks, 1)
    }
    for block in found:
        block.level = levels[block.prominence]


def _stands_out(block: Block, body: float) -> bool:
    text = block.text.strip()
    is_bolder = block.prominence > body and block.prominence % (2 * _BOLD) > body % (2 * _BOLD)
    return (
        block.kind in RUNNING
        and (is_bolder or block.prominence > _LARGER * body)
        and word_count(text) <= _LONGEST_HEADING
        and not text[:1].islower()
        and not text.endswith((",", ";", ":"))
        and (text.endswith(("?", "؟")) or not has_sentence(text))
    )
