"""Parts an article's opening into front matter, the abstract and the start of the body."""

import re
from dataclasses import replace

from .....text.structure import Kind, SectionRole
from ...blocks import RUNNING
from ...structure.shapes import is_mostly_names
from .kinds import reads_as_text
from .labels import is_imprint, keywords_label, names_institution, section_role
from .line import same_size
from .paragraphs import Paragraph, is_closed
from .typography import Typography

_LABEL = re.compile(r"\W?(\w[\w ]{1,24}?) ?(?:[:：.—–\]】-]\s*|$)")
_OPENING_PAGES = 3
_LONGEST_OPENING = 500
_SHORTEST_ABSTRACT = 40
_LONGEST_ABSTRACT = 600
_ASIDES = (Kind.FURNITURE, Kind.FRONT_MATTER, Kind.TABLE, Kind.FOOTNOTE, Kind.CAPTION)


def mark_front_matter(
    paragraphs: list[Paragraph], title: Paragraph | None, has_authors: bool, body: Typography
) -> list[Paragraph]:
    """Every abstract gets a heading, and so does what follows it: an empty one if need be."""
    last_page = paragraphs[0].page + _OPENING_PAGES
    count = sum(paragraph.page < last_page for paragraph in paragraphs[:_LONGEST_OPENING])
    opening = [part for paragraph in paragraphs[:count] for part in _with_label_apart(paragraph)]
    start = next((at + 1 for at, paragraph in enumerate(opening) if paragraph is title), 0)
    for paragraph in opening[:start]:
        _demote(paragraph)
    _mark_imprint(opening, body)
    if not any(map(_heads_abstract, opening)) and title:
        _label_abstract(opening, start, has_authors, body)
    has_abstract = False
    for at, paragraph in enumerate(opening):
        if _heads_abstract(paragraph) and _mark_abstract(opening, at, body):
            has_abstract = True
    if title or has_abstract:
        _find_body(opening, start, has_abstract, has_authors, body)
    return _with_abstracts_closed(opening + paragraphs[count:])


def _demote(paragraph: Paragraph) -> None:
    if paragraph.kind != Kind.FURNITURE:
        paragraph.kind = Kind.FRONT_MATTER


def _heads_abstract(paragraph: Paragraph) -> bool:
    return paragraph.kind == Kind.HEADING and paragraph.role == SectionRole.ABSTRACT


def _with_label_apart(paragraph: Paragraph) -> tuple[Paragraph, ...]:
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


def _mark_imprint(opening: list[Paragraph], body: Typography) -> None:
    for paragraph, following in zip(opening, [*opening[1:], None], strict=True):
        if label := keywords_label(paragraph.text):
            _demote(paragraph)
            if following and label.end() == len(paragraph.text):
                _demote(following)
        elif (
            paragraph.kind != Kind.HEADING
            and is_imprint(paragraph.text)
            and (
                body.is_smaller(paragraph.size)
                or not _is_body_text(paragraph, body)
                or ":" in paragraph.text[:25]
            )
        ):
            _demote(paragraph)


def _label_abstract(
    opening: list[Paragraph], start: int, has_authors: bool, body: Typography
) -> None:
    """An abstract with no label is the first long paragraph, if it is set apart from the body."""
    for at in range(start, len(opening)):
        paragraph = opening[at]
        if paragraph.kind == Kind.HEADING and (role := section_role(paragraph.text)):
            if role == SectionRole.CONCLUSIONS and paragraph.words == 1 and has_authors:
                paragraph.role = SectionRole.ABSTRACT  # "Summary", before all else
            return
        if _is_long_text(paragraph):
            following = next(
                (other for other in opening[at + 1 :] if other.kind not in _ASIDES), None
            )
            is_set_apart = (
                not _is_body_text(paragraph, body)
                or paragraph.right - paragraph.left > 1.2 * body.measure
            )
            introduces = following and section_role(following.text) == SectionRole.INTRODUCTION
            if has_authors and following and (is_set_apart or introduces):
                opening.insert(at, _empty_heading(paragraph, SectionRole.ABSTRACT))
            return


def _is_long_text(paragraph: Paragraph) -> bool:
    return (
        paragraph.kind in RUNNING
        and paragraph.words >= _SHORTEST_ABSTRACT
        and not is_mostly_names(paragraph.text)
    )


def _mark_abstract(opening: list[Paragraph], heading: int, body: Typography) -> bool:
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
    return bool(members)


def _goes_on(first: Paragraph, last: Paragraph, paragraph: Paragraph) -> bool:
    if abs(paragraph.size - first.size) > 0.25:
        return False
    if last.kind == Kind.HEADING or not is_closed(last.text):
        return True
    is_under = paragraph.page == last.page and 0 < paragraph.top - last.bottom < 2.8 * last.size
    has_label = paragraph.lines[0].lead and first.lines[0].lead
    return bool(has_label) or (is_under and abs(paragraph.margin - last.margin) < 2 * last.size)


def _find_body(
    opening: list[Paragraph], start: int, has_abstract: bool, has_authors: bool, body: Typography
) -> None:
    """All is front matter up to the first real paragraph after the abstract, and its headings."""
    abstract = [
        at for at, paragraph in enumerate(opening) if paragraph.role == SectionRole.ABSTRACT
    ]
    after = abstract[-1] + 1 if has_abstract else start
    if (
        has_abstract
        and sum(
            p.words
            for p in opening[start : abstract[0]]
            if _is_long_text(p) and _is_body_text(p, body)
        )
        > 100
    ):
        after = start
    for first in range(after, len(opening)):
        paragraph = opening[first]
        if paragraph.kind == Kind.HEADING and section_role(paragraph.text):
            break
        if _starts_body(paragraph, has_abstract or has_authors, body):
            while first > after and _heads_text(opening[first - 1]):
                first -= 1
            break
    else:
        return
    for paragraph in opening[start:first]:
        if paragraph.role != SectionRole.ABSTRACT:
            _demote(paragraph)


def _heads_text(paragraph: Paragraph) -> bool:
    return paragraph.kind == Kind.HEADING and not names_institution(paragraph.text)


def _starts_body(paragraph: Paragraph, is_article: bool, body: Typography) -> bool:
    if paragraph.kind == Kind.LIST_ITEM and not body.is_smaller(paragraph.size):
        return True
    if not is_article:
        return reads_as_text(paragraph)
    return _is_body_text(paragraph, body) and not is_mostly_names(paragraph.text)


def _is_body_text(paragraph: Paragraph, body: Typography) -> bool:
    return (
        reads_as_text(paragraph)
        and same_size(paragraph.size, body.size)
        and paragraph.font == body.font
    )


def _with_abstracts_closed(paragraphs: list[Paragraph]) -> list[Paragraph]:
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
