"""Finds headings by their type and their place, and ranks them."""

import re
from collections import Counter, defaultdict
from itertools import groupby, pairwise

from .....text.structure import Kind, SectionRole
from ...blocks import RUNNING
from .kinds import reads_as_text
from .labels import keywords_label, names_contents, section_role
from .paragraphs import Paragraph, is_closed
from .typography import Typography, is_bold, is_monospace

_NUMBER = re.compile(
    r"(?:\d{1,2}|[A-H](?=\.)|[IVX]{1,4}(?=\.))((?:[.．]\d{1,2})*)[.．]?\s+(?![a-z])(?=\D)"
)
_LETTERS = re.compile(r"[^\W\d_]{2}")
_OPENERS = '¿¡“‘«"(§【「'
_MOST_WORDS = 24
_SHORTEST_OUTLINE = 4
_DEEPEST = 6
_ENDS_BODY = (SectionRole.ABSTRACT, SectionRole.REFERENCES, SectionRole.BACK_MATTER)
_MAIN_SECTIONS = (
    SectionRole.INTRODUCTION,
    SectionRole.RESULTS,
    SectionRole.DISCUSSION,
    SectionRole.CONCLUSIONS,
)
_Style = tuple[bool, float, bool, bool, str]


def mark_headings(paragraphs: list[Paragraph], body: Typography) -> None:
    """A heading stands out and leads into text. One that leads into a table or a figure is
    known by being set like the others."""
    doubtful = []
    styles = Counter[_Style]()
    following = None
    for paragraph in reversed(paragraphs):
        if _stands_out(paragraph, body):
            if following and _introduces(paragraph, following, body):
                paragraph.kind = Kind.HEADING
                styles[_style(paragraph)] += 1
            else:
                doubtful.append((paragraph, following))
        if paragraph.kind not in (Kind.FURNITURE, Kind.FRONT_MATTER):
            following = paragraph
    for paragraph, following in doubtful:
        is_prominent = body.is_larger(paragraph.size) or _NUMBER.match(paragraph.text)
        heads_cells = not following or not (
            following.kind in (Kind.CAPTION, Kind.HEADING) or is_closed(following.text)
        )
        others = styles[_style(paragraph)]
        if (
            (others and is_prominent)
            or (others > 1 and paragraph.font != body.font and not heads_cells)
            or section_role(paragraph.text) == SectionRole.REFERENCES
        ):
            paragraph.kind = Kind.HEADING
    _unmark_contents(paragraphs)


def _unmark_contents(paragraphs: list[Paragraph]) -> None:
    """A table of contents, or the outline on a slide, names sections without opening them."""
    for paragraph, following in pairwise(paragraphs):
        if (
            paragraph.kind == Kind.HEADING
            and following.kind == Kind.FRONT_MATTER
            and names_contents(paragraph.text)
        ):
            paragraph.kind = Kind.FRONT_MATTER
    for style, run in groupby(paragraphs, lambda each: each.kind == Kind.HEADING and _style(each)):
        if style and len(entries := list(run)) >= _SHORTEST_OUTLINE:
            for entry in entries[:-1] if entries[-1].top < entries[-2].top else entries:
                entry.kind = Kind.FRONT_MATTER


def _stands_out(paragraph: Paragraph, body: Typography) -> bool:
    text, lines = paragraph.text, paragraph.lines
    if (
        paragraph.kind not in RUNNING
        or len(lines) > 3
        or paragraph.words > _MOST_WORDS
        or paragraph.size < 0.75 * body.size
        or text[-1] in ",;-、،"
        or not _LETTERS.search(text)
        or not (text[0].isalnum() or text[0] in _OPENERS)
        or len(lines[0].gaps) > 1
    ):
        return False
    ends_sentence = text[-1] not in "?؟:" and is_closed(text)
    if body.is_larger(paragraph.size):
        return not (ends_sentence and paragraph.words > 8)
    if all(body.font not in line.fonts for line in lines):
        return not text[0].islower() and (
            not ends_sentence or (is_bold(paragraph.font) and paragraph.words < 8)
        )
    if ends_sentence or len(lines) > 2:
        return False
    number = _NUMBER.match(text)
    if (
        number
        and paragraph.words <= 12
        and (number[1] or text.isupper() or paragraph.kind == Kind.PROSE or section_role(text))
    ):
        return True
    return (
        paragraph.words <= 6
        and not text[0].islower()
        and text[-1] != ":"
        and (section_role(text) is not None or (text.isupper() and len(text) > 5))
    )


def _introduces(heading: Paragraph, following: Paragraph, body: Typography) -> bool:
    is_under = following.page == heading.page and following.top > heading.bottom
    if following.kind == Kind.HEADING:
        return (
            is_under
            and heading.size >= 0.85 * following.size
            and following.top - heading.bottom < 6 * heading.size
        )
    if body.is_smaller(following.size) and not (
        is_bold(heading.font) or heading.size > following.size or section_role(heading.text)
    ):
        return False
    if body.is_larger(heading.size) and following.kind in (Kind.LIST_ITEM, Kind.CODE):
        return True
    if is_under and following.top - heading.bottom > 5 * max(heading.size, body.pitch):
        return False
    if following.text[0].islower() and not (body.is_larger(heading.size) or is_bold(heading.font)):
        return False
    return reads_as_text(following) or following.kind == Kind.LIST_ITEM


def split_run_in_headings(paragraphs: list[Paragraph], body: Typography) -> list[Paragraph]:
    """A few words in another font may head a paragraph on its own first line."""
    result: list[Paragraph] = []
    # "Notes:" in the middle of the text must not take what follows out of the body.
    closing_page = 0.6 * max((paragraph.page for paragraph in paragraphs), default=0)
    for paragraph in paragraphs:
        first = paragraph.lines[0]
        lead = first.text[: first.lead].rstrip()
        if (
            paragraph.kind == Kind.PROSE
            and lead
            and paragraph.role != SectionRole.ABSTRACT
            and first.fonts[0] != body.font
            and first.text[first.lead : first.lead + 1].isupper()
            and not lead[0].islower()
            and len(lead) > 5
            and (lead[-1] in ".:" or is_bold(first.fonts[0]) or section_role(lead))
            and not keywords_label(lead)
            and not is_monospace(first.fonts[0])
            and (section_role(lead) not in _ENDS_BODY or paragraph.page >= closing_page)
        ):
            result += paragraph.split_off(first.lead)
        else:
            result.append(paragraph)
    return result


def rank_headings(paragraphs: list[Paragraph]) -> None:
    """By their numbers where they have them, and otherwise by the prominence of their type."""
    headings = [paragraph for paragraph in paragraphs if paragraph.kind == Kind.HEADING]
    depths: defaultdict[_Style, Counter[int]] = defaultdict(Counter)
    has_roman = any(heading.text.startswith("II. ") for heading in headings)
    for heading in headings:
        heading.role = heading.role or section_role(heading.text)
        heading.level = _depth(heading.text, has_roman)
        if heading.text and heading.role != SectionRole.ABSTRACT:
            depths[_style(heading)][heading.level] += 1
    main = Counter(_style(heading) for heading in headings if heading.role in _MAIN_SECTIONS)
    # Whatever is set like "Introduction" and "Conclusions", or larger, is at the top.
    top = max((style for style, count in main.items() if count > 1), default=None)
    levels: dict[_Style, int] = {}
    level = 0
    for style in sorted(depths, reverse=True):
        numbered = [depth for depth, _ in depths[style].most_common() if depth]
        usual = 1 if top and style >= top else min(level + 1, _DEEPEST)
        level = levels[style] = numbered[0] if numbered else usual
    for heading in headings:
        heading.level = heading.level or levels.get(_style(heading), 1)
    _close_early_sections(headings)
    _raise_end_matter(headings)


def _raise_end_matter(headings: list[Paragraph]) -> None:
    """Thanks and declarations are often set small, but are no part of the conclusions."""
    last = max((at for at, each in enumerate(headings) if each.role in _MAIN_SECTIONS), default=0)
    if headings and headings[last].role in (SectionRole.DISCUSSION, SectionRole.CONCLUSIONS):
        for heading in headings[last:]:
            if heading.role in _ENDS_BODY and not _NUMBER.match(heading.text):
                heading.level = 1


def _close_early_sections(headings: list[Paragraph]) -> None:
    """The body is never part of the abstract or the table of contents, however they are set."""
    early = set(headings[: len(headings) // 2])
    for heading, following in reversed(list(pairwise(headings))):
        if heading.role == SectionRole.ABSTRACT or (
            heading.role == SectionRole.BACK_MATTER and heading in early
        ):
            heading.level = max(heading.level, following.level)


def _depth(heading: str, has_roman: bool) -> int:
    """ "2.1" is at 2. Where sections are "I.", "II.", under them come "A." and then "1."."""
    number = _NUMBER.match(heading)
    if number is None:
        return 0
    if number[1]:
        return 1 + len(re.findall(r"\d+", number[1]))
    if heading[0] in "ABCDEFGH":
        return 2 if has_roman else 0
    return 3 if has_roman and heading[0].isdigit() else 1


def _style(heading: Paragraph) -> _Style:
    """Sorts from the least prominent to the most."""
    font = heading.font
    return (
        not heading.is_run_in,
        round(heading.size * 2) / 2,
        2 * sum(map(str.isupper, heading.text)) > sum(map(str.isalpha, heading.text)),
        is_bold(font),
        font,
    )
