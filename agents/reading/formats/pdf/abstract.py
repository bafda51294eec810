"""Where an abstract starts and ends, with or without a label."""

import re

from msgspec.structs import replace

from .....text.structure import Kind, SectionRole
from ...blocks import RUNNING
from .kinds import is_body_text, is_long_text
from .labels import keywords_label, section_role
from .paragraphs import Paragraph, is_closed
from .typography import Typography

_LABEL = re.compile(r"\W?(\w[\w ]{1,24}?) ?(?:[:：.—–\]】-]\s*|$)")
_LONGEST_ABSTRACT = 600
_ASIDES = (Kind.FURNITURE, Kind.FRONT_MATTER, Kind.TABLE, Kind.FOOTNOTE, Kind.CAPTION)


def mark_abstracts(
    opening: list[Paragraph], start: int, has_authors: bool, body: Typography
) -> None:
    """Give the role to the paragraphs of each abstract. The title ends at `start`."""
    if has_authors and not any(map(_heads_abstract, opening)):
        _supply_label(opening, start, body)
    for at, paragraph in enumerate(opening):
        if _heads_abstract(paragraph):
            _mark_abstract(opening, at)


def _heads_abstract(paragraph: Paragraph) -> bool:
    return paragraph.kind == Kind.HEADING and paragraph.role == SectionRole.ABSTRACT


def with_label_apart(paragraph: Paragraph) -> tuple[Paragraph, ...]:
    first = paragraph.lines[0]
    label = _LABEL.match(first.text)
    word, _, rest = first.text.partition(" ")
    if label and section_role(label[1]) == SectionRole.ABSTRACT:
        length = label.end()
    elif not rest[:1].islower() and len(word) < 12 and section_role(word) == SectionRole.ABSTRACT:
        length = len(word) if first.lead or word.isupper() or not word.isascii() else 0
    else:
        return (paragraph,)
    if not length or (first.text[0].islower() and first.text[1] != " "):
        return (paragraph,)
    heading, text = paragraph.split_off(length)
    heading.role, text.kind = SectionRole.ABSTRACT, Kind.PROSE
    return (heading, text) if text.text else (heading,)


def _supply_label(opening: list[Paragraph], start: int, body: Typography) -> None:
    """An abstract with no label is the first long paragraph, if it is set apart from the body."""
    for at in range(start, len(opening)):
        paragraph = opening[at]
        if paragraph.kind == Kind.HEADING and (role := section_role(paragraph.text)):
            if role == SectionRole.CONCLUSIONS and paragraph.words == 1:
                paragraph.role = SectionRole.ABSTRACT  # "Summary", before all else
            return
        if is_long_text(paragraph):
            following = next(
                (other for other in opening[at + 1 :] if other.kind not in _ASIDES), None
            )
            is_set_apart = (
                not is_body_text(paragraph, body)
                or paragraph.right - paragraph.left > 1.2 * body.measure
            )
            introduces = following and section_role(following.text) == SectionRole.INTRODUCTION
            if following and (is_set_apart or introduces):
                opening.insert(at, _empty_heading(paragraph, SectionRole.ABSTRACT))
            return


def _mark_abstract(opening: list[Paragraph], heading: int) -> None:
    """It runs on for as long as it is set alike, through the subheadings of a structured one."""
    members: list[Paragraph] = []
    first = subheading = None
    for paragraph in opening[heading + 1 :]:
        if (keywords_label(paragraph.text) and first) or _heads_abstract(paragraph):
            break
        if paragraph.kind in _ASIDES:
            continue
        if paragraph.kind == Kind.HEADING:
            style = (paragraph.size, paragraph.font)
            if members and (
                style != subheading or section_role(paragraph.text) == SectionRole.INTRODUCTION
            ):
                break
            subheading = style
        elif first is None:
            first = paragraph
        elif paragraph.size < first.size - 0.25 and not is_closed(members[-1].text):
            continue  # The page's foot came in the middle of a sentence.
        elif not _goes_on(first, members[-1], paragraph):
            break
        members.append(paragraph)
    if sum(member.words for member in members) > _LONGEST_ABSTRACT and first:
        # Nothing marks its end, so it is one paragraph.
        start = members.index(first)
        end = next((at for at in range(start, len(members)) if is_closed(members[at].text)), start)
        members = members[: end + 1]
    while members and members[-1].kind == Kind.HEADING:
        members.pop()
    for member in members:
        member.role = SectionRole.ABSTRACT
        member.kind = Kind.FRONT_MATTER if member.kind == Kind.HEADING else member.kind


def _goes_on(first: Paragraph, last: Paragraph, paragraph: Paragraph) -> bool:
    if abs(paragraph.size - first.size) > 0.25:
        return False
    if last.kind == Kind.HEADING or not is_closed(last.text):
        return True
    is_under = paragraph.page == last.page and 0 < paragraph.top - last.bottom < 2.8 * last.size
    has_label = paragraph.lines[0].lead and first.lines[0].lead
    return bool(has_label) or (is_under and abs(paragraph.margin - last.margin) < 2 * last.size)


def with_abstracts_closed(paragraphs: list[Paragraph]) -> list[Paragraph]:
    result = []
    in_abstract = False
    for paragraph in paragraphs:
        if paragraph.kind == Kind.HEADING:
            in_abstract = paragraph.role == SectionRole.ABSTRACT
        elif in_abstract and paragraph.role is None and paragraph.kind in RUNNING:
            result.append(_empty_heading(paragraph, SectionRole.BODY))
            in_abstract = False
        result.append(paragraph)
    return result


def _empty_heading(before: Paragraph, role: SectionRole) -> Paragraph:
    line = replace(before.lines[0], text="")
    return Paragraph([line], before.page, before.margin, Kind.HEADING, role=role)
