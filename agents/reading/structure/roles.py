"""Each section's role, from its heading, the sections around it and its place."""

import re
from itertools import groupby

from msgspec import Struct

from ....text.structure import Kind, SectionRole
from ..blocks import RUNNING, Block
from .cues import Cues
from .shapes import SECTION_NUMBER, ends_sentence

_END_MATTER = (SectionRole.REFERENCES, SectionRole.BACK_MATTER)
_OUTSIDE = (SectionRole.ABSTRACT, *_END_MATTER)
_OPENING = (SectionRole.BODY, SectionRole.INTRODUCTION, SectionRole.OBJECTIVES)
_MIDDLE = (SectionRole.METHODS, SectionRole.RESULTS, SectionRole.DISCUSSION)
_CLOSING = (SectionRole.DISCUSSION, SectionRole.CONCLUSIONS)
_MOST_CLOSING_TEXT = 0.1
_LEAST_BODY = 0.2
"""The share of the text that must have passed before back matter can hold other sections."""
_LONGEST_PRELIMINARY = 4000
_SUBSECTION = re.compile(r"\d+\.\d")
_SOURCE = re.compile(r"(?:1[5-9]|20)\d\d|https?:|www\.|\bpp?\. |^\[")


class _Section(Struct):
    heading: Block
    marked_level: int
    text: list[Block]
    """Its running text, without that of its subsections."""

    @property
    def size(self) -> int:
        return sum(len(block.text) for block in self.text)


def assign_roles(blocks: list[Block], cues: Cues) -> None:
    """Gives every heading a role and its true depth, and relabels what the role explains."""
    sections = _sections(blocks)
    _discount_topics(sections, cues)
    _discount_lone_topics(sections, cues)
    _close_with_back_matter(sections)
    _carry_roles(sections)
    ancestors: list[_Section] = []
    total = sum(len(block.text) for block in blocks if block.kind in RUNNING)
    body = total - sum(section.size for section in sections)
    for section in sections:
        heading = section.heading
        body_seen = body > _LEAST_BODY * total
        while ancestors and not _holds(ancestors[-1], section, body_seen, cues):
            ancestors.pop()
        parent = ancestors[-1].heading.role if ancestors else None
        heading.role = _role(heading.role if body_seen else _early_role(section, cues), parent)
        ancestors.append(section)
        heading.level = len(ancestors)
        body += 0 if heading.role in _OUTSIDE else section.size
        _relabel(section, cues)
    if not body and not any(each.text for each in sections if _is_abstract(each)):
        _take_as_body(sections)


def _is_abstract(section: _Section) -> bool:
    return section.heading.role == SectionRole.ABSTRACT


def _take_as_body(sections: list[_Section]) -> None:
    """An appendix in a file of its own is no back matter."""
    for section in sections:
        if section.heading.role == SectionRole.BACK_MATTER:
            section.heading.role = SectionRole.BODY


def _sections(blocks: list[Block]) -> list[_Section]:
    sections: list[_Section] = []
    for block in blocks:
        if block.opens_section:
            sections.append(_Section(block, block.level, []))
        elif sections and block.kind in RUNNING:
            sections[-1].text.append(block)
    return sections


def _discount_topics(sections: list[_Section], cues: Cues) -> None:
    """In the middle of a manual, "Symbols" and "References" are subjects like any other."""
    top = min((section.marked_level for section in sections), default=1)
    body_follows = False
    for section in reversed(sections):
        heading = section.heading
        is_inner = body_follows and heading.level > top
        if heading.role == SectionRole.BACK_MATTER and is_inner:
            heading.role = None
        is_list = heading.role == SectionRole.REFERENCES or cues.contents.fullmatch(heading.text)
        if is_list and _is_exposition(section.text):
            heading.role = None
        body_follows &= heading.role != SectionRole.REFERENCES
        body_follows |= heading.level == top and bool(heading.text) and heading.role not in _OUTSIDE


def _discount_lone_topics(sections: list[_Section], cues: Cues) -> None:
    """ "Notes" and "Funding" are back matter only beside other end matter, or after conclusions."""
    for is_end, group in groupby(sections, lambda each: each.heading.role in _END_MATTER):
        headings = [section.heading for section in group]
        if any(
            each.role in _CLOSING and not cues.summary.fullmatch(each.text) for each in headings
        ):
            return
        if is_end and all(cues.topic.fullmatch(heading.text) for heading in headings):
            for heading in headings:
                heading.role = None


def _is_exposition(text: list[Block]) -> bool:
    prose = [block.text for block in text if block.kind == Kind.PROSE]
    unsourced = sum(len(each) for each in prose if len(each) > 150 and not _SOURCE.search(each))
    return 2 * unsourced > sum(len(block.text) for block in text)


def _close_with_back_matter(sections: list[_Section]) -> None:
    """A little text among the closing sections is an author's life or a publisher's offer."""
    allowance = _MOST_CLOSING_TEXT * sum(section.size for section in sections)
    unnamed: list[Block] = []
    for section in reversed(sections):
        if section.heading.role in _END_MATTER:
            while unnamed:
                unnamed.pop().role = SectionRole.BACK_MATTER
            continue
        allowance -= section.size
        if section.heading.role or allowance < 0:
            return
        unnamed.append(section.heading)


def _carry_roles(sections: list[_Section]) -> None:
    """Where headings show no depth, those between "Methods" and "Results" are methods."""
    if len({section.marked_level for section in sections}) > 1:
        return
    role, pending = None, []
    for heading in (section.heading for section in sections):
        if heading.role is None and not SECTION_NUMBER.match(heading.text):
            pending.append(heading)
            continue
        # With no "Results" to end the methods, the results are among the sections between.
        is_closed = heading.role in _MIDDLE if role == SectionRole.METHODS else heading.role
        for each in pending if role in _MIDDLE and is_closed else ():
            each.role = role
        role, pending = heading.role, []


def _early_role(section: _Section, cues: Cues) -> SectionRole | None:
    """Before the body, a summary introduces, and a long preliminary has run on into the text."""
    role = section.heading.role
    if role == SectionRole.CONCLUSIONS and cues.summary.fullmatch(section.heading.text):
        return SectionRole.INTRODUCTION
    if role == SectionRole.BACK_MATTER and section.size > _LONGEST_PRELIMINARY:
        return None
    return role


def _holds(parent: _Section, section: _Section, body_seen: bool, cues: Cues) -> bool:
    """An abstract or a table of contents with a larger heading does not swallow the text."""
    heading = parent.heading
    if parent.marked_level >= section.marked_level or cues.contents.fullmatch(heading.text):
        return False
    if heading.role in _END_MATTER and _SUBSECTION.match(section.heading.text):
        return bool(SECTION_NUMBER.match(heading.text))
    if heading.level > 1:
        return True
    if heading.role == SectionRole.ABSTRACT:
        return not (parent.text or SECTION_NUMBER.match(section.heading.text))
    return body_seen if heading.role in _END_MATTER else bool(heading.text)


def _role(own: SectionRole | None, parent: SectionRole | None) -> SectionRole:
    if own == SectionRole.ABSTRACT and parent not in (None, *_OUTSIDE):
        own = None  # the "Synopsis" of one command in a manual
    if parent is None or parent == SectionRole.BODY:
        return own or SectionRole.BODY
    if parent in _OUTSIDE and own != SectionRole.REFERENCES:
        return parent
    return parent if own is None or (own in _OPENING and parent not in _OPENING) else own


def _relabel(section: _Section, cues: Cues) -> None:
    heading = section.heading
    is_contents = heading.role in _END_MATTER and cues.contents.fullmatch(heading.text)
    for block in section.text:
        if heading.role == SectionRole.REFERENCES:
            block.kind = Kind.REFERENCE
        elif is_contents and not ends_sentence(block.text):
            block.kind = Kind.FURNITURE
