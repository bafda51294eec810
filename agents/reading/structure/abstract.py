"""Where an abstract ends when no heading says so."""

from itertools import pairwise

from ....text.structure import Kind, SectionRole
from ..blocks import RUNNING, Block, section_break
from .cues import Cues
from .shapes import word_count

_LONGEST_ABSTRACT = 600
_AFTER_BODY = (SectionRole.REFERENCES, SectionRole.BACK_MATTER, SectionRole.CONCLUSIONS)


def close_abstracts(blocks: list[Block], cues: Cues) -> list[Block]:
    """Without this, a text with "Abstract" as its only heading would have no body."""
    headings = [place for place, block in enumerate(blocks) if block.opens_section]
    ends = set()
    for start, stop in pairwise([*headings, len(blocks)]):
        if blocks[start].role == SectionRole.ABSTRACT:
            is_last = stop == len(blocks) or blocks[stop].role in _AFTER_BODY
            end = start + 1 + _length(blocks[start + 1 : stop], is_last, cues)
            if any(block.kind in RUNNING for block in blocks[end:stop]):
                ends.add(end)
    closed = []
    for place, block in enumerate(blocks):
        closed += [section_break(SectionRole.BODY), block] if place in ends else [block]
    return closed


def _length(section: list[Block], is_last: bool, cues: Cues) -> int:
    """How many of the blocks under the heading belong to the abstract."""
    paragraphs = []
    words = 0
    for place, block in enumerate(section):
        if block.kind in RUNNING:
            paragraphs.append(place)
            words += word_count(block.text)
        elif (
            0 < words <= _LONGEST_ABSTRACT
            and block.kind == Kind.FRONT_MATTER
            and cues.keywords.match(block.text)
        ):
            return place + 1
    if words <= _LONGEST_ABSTRACT and not is_last:
        return len(section)
    unlabelled = (at for at in paragraphs[1:] if not cues.abstract_part.match(section[at].text))
    return next(unlabelled, len(section))
