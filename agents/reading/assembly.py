"""Joins blocks into one text, with its sections and sentences."""

from bisect import bisect_right

import numpy as np

from ...text.languages import Language
from ...text.languages.detection import foreign_passages
from ...text.structure import Section, SectionRole, Sentences
from .blocks import RUNNING, Block

_BETWEEN_BLOCKS = "\n\n"


def assemble(blocks: list[Block], language: Language) -> tuple[str, tuple[Section, ...], Sentences]:
    sections = [Section("", SectionRole.BODY)]
    texts: list[str] = []
    rows: list[tuple[int, ...]] = []
    offset = 0
    for block in blocks:
        if block.opens_section:
            sections.append(_section(block, sections))
        if not block.text:
            continue
        spans = (
            language.sentence_spans(block.text) if block.kind in RUNNING else [(0, len(block.text))]
        )
        place = (len(texts), block.kind, len(sections) - 1)
        rows += [
            (
                offset + start,
                offset + end,
                *place,
                block.page + bisect_right(block.page_turns, start),
            )
            for start, end in spans
        ]
        texts.append(block.text)
        offset += len(block.text) + len(_BETWEEN_BLOCKS)
    start, end, number, kind, section, page = np.array(rows, np.int32).T.copy()
    sentences = Sentences(
        start=start,
        end=end,
        block=number,
        kind=kind,
        section=section,
        page=page,
        foreign=np.array(_foreign_blocks(blocks, language))[number],
    )
    return _BETWEEN_BLOCKS.join(texts), tuple(sections), sentences


def _section(heading: Block, earlier: list[Section]) -> Section:
    parent = len(earlier) - 1
    while parent and earlier[parent].level >= heading.level:
        parent = earlier[parent].parent
    return Section(heading.text, heading.role or SectionRole.BODY, heading.level, parent)


def _foreign_blocks(blocks: list[Block], language: Language) -> list[bool]:
    """If all the running text seems foreign, the caller chose the language, and it stands."""
    passages = [block.text if block.kind in RUNNING else "" for block in blocks if block.text]
    foreign = foreign_passages(passages, language)
    return foreign if sum(foreign) < sum(map(bool, passages)) else [False] * len(passages)
