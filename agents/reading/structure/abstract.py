"""Where an abstract ends when no heading says so."""

from ....text.structure import Kind, SectionRole
from ..blocks import RUNNING, TITLE_LEVEL, Block, section_break
from .cues import Cues
from .shapes import word_count

_LONGEST_ABSTRACT = 600


def close_abstracts(blocks: list[Block], cues: Cues) -> list[Block]:
    """Without this, a text with "Abstract" as its only heading would have no body."""
    headings = [place for place, block in enumerate(blocks) if block.kind == Kind.HEADING]
    ends = set()
    for start, stop in zip(headings, [*headings[1:], len(blocks)], strict=False):
        heading = blocks[start]
        heading.role = (
            heading.role or (heading.level != TITLE_LEVEL and cues.role(heading.text)) or None
        )
        if heading.role == SectionRole.ABSTRACT:
            is_last = stop == len(blocks) or cues.role(blocks[stop].text) in _AFTER_BODY
            length = _length(blocks[start + 1 : stop], is_last, cues)
            if any(block.kind in RUNNING for block in blocks[start + 1 + length : stop]):
                ends.add(start + 1 + length)
    closed = []
    for place, block in enumerate(blocks):
        closed += [section_break(SectionRole.BODY), block] if place in ends else [block]
    return closed


_AFTER_BODY = (SectionRole.REFERENCES, SectionRole.BACK_MATTER, SectionRole.CONCLUSIONS)


def _length(section: list[Block], is_last: bool, cues: Cues) -> int:
    """How many of the blocks under the heading belong to the abstract."""
    paragraphs = []
    words = 0
    for place, block in enumerate(section):
        if paragraphs and words <= _LONGEST_ABSTRACT and cues.keywords.match(block.text):
            return place + 1
        if block.kind in RUNNING:
            paragraphs.append(place)
            words += word_count(block.text)
    if words <= _LONGEST_ABSTRACT and not is_last:
        return len(section)
    unlabelled = (at for at in paragraphs[1:] if not cues.abstract_part.match(section[at].text))
    return next(unlabelled, len(section))
