"""Joins blocks into one text, with its sections and sentences."""

from bisect import bisect_right

import numpy as np

from ...text.languages.language import Language
from ...text.structure import Kind, Section, SectionRole, Sentences
from .blocks import Block

_BETWEEN_BLOCKS = "\n\n"


def assemble(blocks: list[Block], language: Language) -> tuple[str, tuple[Section, ...], Sentences]:
    sections = [Section("", SectionRole.BODY)]
    rows: list[tuple[int, ...]] = []
    offset = 0
    for number, block in enumerate(blocks):
        if block.kind == Kind.HEADING:
            sections.append(_section(block, sections, language))
        running = block.kind in (Kind.PROSE, Kind.LIST_ITEM)
        for start, end in (
            language.sentence_spans(block.text) if running else [(0, len(block.text))]
        ):
            page = block.page + bisect_right(block.page_turns, start)
            rows.append((offset + start, offset + end, number, block.kind, len(sections) - 1, page))
        offset += len(block.text) + len(_BETWEEN_BLOCKS)
    start, end, block, kind, section, page = np.array(rows, np.int32).T.copy()
    sentences = Sentences(
        start=start,
        end=end,
        block=block,
        kind=kind,
        section=section,
        page=page,
        foreign=np.zeros(len(rows), bool),
    )
    return _BETWEEN_BLOCKS.join(block.text for block in blocks), tuple(sections), sentences


def _section(heading: Block, earlier: list[Section], language: Language) -> Section:
    parent = len(earlier) - 1
    while parent and earlier[parent].level >= heading.level:
        parent = earlier[parent].parent
    role = heading.role or language.section_role(heading.text) or earlier[parent].role
    return Section(heading.text, role, heading.level, parent)
