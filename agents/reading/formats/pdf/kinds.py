"""Tells running text from what stands beside it: captions, tables, formulas, code and notes."""

import re
from itertools import groupby

from .....text.structure import Kind, SectionRole
from ...blocks import RUNNING
from ...structure.shapes import is_mostly_names
from .labels import caption_label
from .line import overlap, same_size
from .paragraphs import Paragraph, bullet_length, is_closed, starts_item
from .typography import Typography, is_monospace

_LEADERS = re.compile(r"[.·…](?: ?[.·…]){4}")
_OPERATOR = re.compile(r"[=≈≠≤≥<>∑∏∫√∂∈→⇒¼]")
_EQUATION_NUMBER = re.compile(r"\(\d{1,3}(?:\.\d{1,3})?[a-z]?\)$")
_PLAIN_WORD = re.compile(r"(?<!\S)[^\W\d_]{3,}(?=[.,;:]?(?!\S))|[\u3040-\u9fff]+")
_NOTE_MARK = re.compile(r"\[\d{1,3}\]|\d{1,3}\.? ?[^\W\d]|[*†‡§¶∗]")
_REFERENCE_SIGNS = re.compile(r"\b(?:19|20)\d\d[a-z]?\b|\b[A-Z][.,]|\d[–-]\d")
_FEWEST_REFERENCES = 4
_SENTENCE_WORDS = 12
_PARAGRAPH_WORDS = 40


def kind_by_form(paragraph: Paragraph, body: Typography) -> Kind:
    """What a paragraph is, as far as it shows by itself."""
    text, lines = paragraph.text, paragraph.lines
    if _is_caption(paragraph, body):
        return Kind.CAPTION
    if is_contents_entry(paragraph):
        return Kind.FRONT_MATTER
    if is_monospace(paragraph.font) and not is_monospace(body.font) and _is_all_code(paragraph):
        return Kind.CODE
    has_sign = len(text) < 200 and (_OPERATOR.search(text) or _EQUATION_NUMBER.search(text[-10:]))
    if has_sign and not bullet_length(text) and _is_wordless(text):
        return Kind.FORMULA
    rows = len([line for line in lines if line.gaps])
    if 2 * rows > len(lines) and not (
        text[0].islower() and is_closed(text) and not _is_wordless(text)
    ):
        return Kind.TABLE
    if starts_item(text):
        return Kind.LIST_ITEM
    return (
        Kind.TABLE
        if _is_one_entry_a_line(paragraph) and not body.is_larger(paragraph.size)
        else Kind.PROSE
    )


def _is_one_entry_a_line(paragraph: Paragraph) -> bool:
    lines = paragraph.lines
    return (
        len(lines) > 2
        and all(line.text[0].isupper() or line.text[0].isdigit() for line in lines)
        and not paragraph.text.isupper()
        and ". " not in paragraph.text
        and not is_closed(paragraph.text)
    )


def is_contents_entry(paragraph: Paragraph) -> bool:
    """Dots lead to a page number, as in an index too."""
    return bool(_LEADERS.search(paragraph.lines[0].text) or _LEADERS.search(paragraph.text[-16:]))


def _is_caption(paragraph: Paragraph, body: Typography) -> bool:
    label = caption_label(paragraph.text)
    if label is None:
        return False
    if paragraph.lines[0].fonts[0] != body.font or not same_size(paragraph.size, body.size):
        return True
    return bool(label["mark"]) or (len(paragraph.lines) <= 2 and not is_closed(paragraph.text))


def _is_all_code(paragraph: Paragraph) -> bool:
    return all(is_monospace(font) for font in paragraph.lines[0].fonts)


def _is_wordless(text: str) -> bool:
    words = _PLAIN_WORD.findall(text)
    return len(words) < 7 and sum(map(len, words)) < 0.35 * len(text)


def reads_as_text(paragraph: Paragraph) -> bool:
    """Long enough to hold a sentence, and not a narrow cell of a table."""
    return (
        paragraph.kind in RUNNING
        and (
            paragraph.words >= _SENTENCE_WORDS
            or (paragraph.words > 3 and is_closed(paragraph.text))
        )
        and len(paragraph.text) > 14 * len(paragraph.lines)
    )


def is_body_text(paragraph: Paragraph, body: Typography) -> bool:
    return (
        reads_as_text(paragraph)
        and same_size(paragraph.size, body.size)
        and paragraph.font == body.font
    )


def is_long_text(paragraph: Paragraph) -> bool:
    return (
        paragraph.kind in RUNNING
        and paragraph.words >= _PARAGRAPH_WORDS
        and not is_mostly_names(paragraph.text)
    )


def mark_asides(paragraphs: list[Paragraph], body: Typography) -> None:
    """Find what only its neighbours give away: the rest of a caption, cells, labels, notes."""
    text_size = body.size
    for _, group in groupby(paragraphs, key=lambda paragraph: paragraph.page):
        page = list(group)
        text = [
            paragraph
            for paragraph in page
            if not body.is_smaller(paragraph.size) and reads_as_text(paragraph)
        ][-20:]
        for before, paragraph in zip([None, *page], page, strict=False):
            if paragraph.kind not in RUNNING or paragraph.role == SectionRole.ABSTRACT:
                continue
            is_headed = before and before.kind == Kind.HEADING and paragraph.text[0] not in "[*†"
            if is_headed and reads_as_text(paragraph):
                text_size = paragraph.size  # Methods and appendices may be set smaller.
                continue
            paragraph.kind = _aside(paragraph, before, text, text_size, body) or paragraph.kind
            if reads_as_text(paragraph) and same_size(paragraph.size, body.size):
                text_size = body.size


def _aside(
    paragraph: Paragraph,
    before: Paragraph | None,
    text: list[Paragraph],
    text_size: float,
    body: Typography,
) -> Kind | None:
    is_small = body.is_smaller(paragraph.size) and not same_size(paragraph.size, text_size)
    is_text = reads_as_text(paragraph)
    is_close = before is not None and abs(paragraph.top - before.bottom) < 2.5 * paragraph.size
    if before and before.kind == Kind.CAPTION and is_close:
        is_bare_label = len(before.text) < 12
        if is_bare_label or (is_small and is_text and same_size(paragraph.size, before.size)):
            return Kind.CAPTION
    if (
        before
        and before.kind == Kind.FORMULA
        and is_close
        and paragraph.words < 3
        and not paragraph.text.islower()
    ):
        return Kind.FORMULA
    in_table = before is not None and before.kind in (Kind.TABLE, Kind.CAPTION)
    if is_small:
        return _small_print(paragraph, before, text, in_table)
    if is_text or paragraph.kind == Kind.LIST_ITEM or is_closed(paragraph.text):
        return None
    if _is_wordless(paragraph.text) and not in_table:
        return Kind.FORMULA
    is_narrow = paragraph.right - paragraph.left < 0.7 * body.measure
    return Kind.TABLE if in_table and is_narrow else None


def _small_print(
    paragraph: Paragraph, before: Paragraph | None, text: list[Paragraph], in_table: bool
) -> Kind | None:
    if before and before.kind == Kind.FOOTNOTE and paragraph.top > before.top:
        return Kind.FOOTNOTE
    is_lowest = not any(other.top > paragraph.top and overlap(other, paragraph) for other in text)
    if is_lowest and not in_table and _NOTE_MARK.match(paragraph.text) and paragraph.words > 2:
        return Kind.FOOTNOTE
    if before and before.kind in RUNNING and overlap(before, paragraph):
        is_close = 0 < paragraph.top - before.bottom < 3 * before.size
        is_inset = paragraph.left > before.margin + paragraph.size
        goes_on = same_size(before.size, paragraph.size)
        if is_close and (
            paragraph.kind == Kind.LIST_ITEM or goes_on or (is_inset and reads_as_text(paragraph))
        ):
            return None  # a list or a quotation
    if in_table or not reads_as_text(paragraph):
        return Kind.TABLE  # or the labels of a drawing
    return Kind.FOOTNOTE if is_lowest and text else Kind.CAPTION if text else None


def mark_references(paragraphs: list[Paragraph]) -> None:
    """Everything under a heading that says so, and any run of entries that has no heading."""
    level = 0
    for paragraph in paragraphs:
        if paragraph.kind == Kind.HEADING:
            if paragraph.role == SectionRole.REFERENCES:
                level = paragraph.level
            elif paragraph.level <= level or paragraph.role:
                level = 0
        elif level and paragraph.kind not in (Kind.CAPTION, Kind.FURNITURE):
            paragraph.kind = Kind.REFERENCE
    text = (paragraph for paragraph in paragraphs if paragraph.kind != Kind.FURNITURE)
    for _, alike in groupby(text, key=lambda entry: (entry.size, entry.kind == Kind.HEADING)):
        _mark_entries(list(alike))


def _mark_entries(alike: list[Paragraph]) -> None:
    """From the first run of entries on, if most of what follows are entries too."""
    if len(alike) < _FEWEST_REFERENCES or alike[-1].kind == Kind.REFERENCE:
        return
    signs = "".join("x" if _looks_like_reference(paragraph) else "." for paragraph in alike)
    start, end = signs.find("x" * _FEWEST_REFERENCES), signs.rfind("x") + 1
    if start >= 0 and signs.count("x", start) > 0.6 * (end - start):
        for entry in alike[start:end]:
            entry.kind = Kind.REFERENCE


def _looks_like_reference(paragraph: Paragraph) -> bool:
    return (
        paragraph.kind in (*RUNNING, Kind.FOOTNOTE, Kind.REFERENCE)
        and len(paragraph.text) < 500
        and len(_REFERENCE_SIGNS.findall(paragraph.text)) >= max(3, paragraph.words / 8)
    )
