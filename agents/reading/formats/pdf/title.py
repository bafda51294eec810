"""The title and the authors, from the first page."""

import re

from .....text.structure import Kind
from .labels import is_imprint, names_institution, section_role, split_names
from .line import overlap
from .paragraphs import Paragraph, is_closed
from .typography import Typography, is_bold

_NOT_LETTERS = re.compile(r"[\W_]+")
_MARKS = re.compile(r"\[[^\]]{0,20}\]|\([^)]{0,40}\)|[\d⁰¹²³⁴-⁹*∗†‡§¶+✉#]+")
_NUMBERED = re.compile(r"\d{1,2}(?:\.\d+)*\.? ")
_NOTE_MARKS = re.compile(r" ?(?:\[\d\]|[*∗†‡⋆☆]){1,3}$")
_PARTICLES = 3
"""The longest lower-case part of a name, such as "van" or "del"."""


def find_title(page: list[Paragraph], claimed: str, body: Typography) -> Paragraph | None:
    """The file's properties often claim a file name or a template's title, so they count only
    where the page agrees. Otherwise size decides, and length: a journal's name is short."""
    opening = page[:40]
    if len(key := _key(claimed)) > 8:
        for paragraph in opening:
            if _key(paragraph.text) == key and not body.is_smaller(paragraph.size):
                return paragraph
    candidates = [paragraph for paragraph in opening if _could_be_title(paragraph, body)]
    if not candidates:
        return None
    title = max(candidates, key=lambda paragraph: paragraph.size * min(paragraph.words, 7) ** 0.3)
    above = sum(
        paragraph.words
        for paragraph in opening
        if paragraph.top < title.top
        and overlap(paragraph, title)
        and not body.is_smaller(paragraph.size)
    )
    return title if above < 40 else None


def without_note_marks(title: str) -> str:
    return _NOTE_MARKS.sub("", title)


def _could_be_title(paragraph: Paragraph, body: Typography) -> bool:
    is_prominent = body.is_larger(paragraph.size) or (
        paragraph.size >= body.size and paragraph.font != body.font and is_bold(paragraph.font)
    )
    return (
        is_prominent
        and paragraph.kind not in (Kind.FURNITURE, Kind.CAPTION)
        and paragraph.words <= 50
        and sum(map(str.isalpha, paragraph.text)) >= 3
        and not _NUMBERED.match(paragraph.text)
        and "@" not in paragraph.text
        and not ("[1" in paragraph.text and len(_names(paragraph)) > 1)
        and not (paragraph.words <= 3 and section_role(paragraph.text))
    )


def find_authors(after_title: list[Paragraph], claimed: str) -> tuple[str, ...]:
    """The first list of names, which may go on over several paragraphs set alike."""
    authors: list[str] = []
    style = None
    for paragraph in after_title[:12]:
        if paragraph.words > 60 and is_closed(paragraph.text):
            break
        if style in (None, (paragraph.size, paragraph.font)) and (names := _names(paragraph)):
            authors += names
            style = (paragraph.size, paragraph.font)
    if not authors:
        page = _key(" ".join(paragraph.text for paragraph in after_title[:40]))
        authors = [
            name.strip() for name in split_names(claimed) if _key(name) and _key(name) in page
        ]
    return tuple(dict.fromkeys(authors))


def _names(paragraph: Paragraph) -> list[str]:
    lines = []
    for line in paragraph.lines:
        if names_institution(line.text) or is_imprint(line.text):
            break
        lines.append(line.text)
    parts = [" ".join(part.split()) for part in split_names(_MARKS.sub(",", " ".join(lines)))]
    parts = [part for part in parts if len(part) > 3]
    names = [part for part in parts if _is_name(part)]
    # A lone pair of capitalised words may as well be a subtitle or the first heading.
    is_heading = paragraph.kind == Kind.HEADING and len(names) == 1 and "." not in names[0]
    return names if len(names) > 0.7 * len(parts) and not is_heading else []


def _is_name(text: str) -> bool:
    words = text.split()
    return (
        2 <= len(words) <= 6
        and words[0][0].isupper()
        and words[-1][0].isupper()
        and all(word[0].isupper() or len(word) <= _PARTICLES for word in words)
        and sum(word[0].isupper() and len(word) > 3 for word in words) <= 4
        and ":" not in text
        and section_role(text) is None
    )


def _key(text: str) -> str:
    return _NOT_LETTERS.sub("", text).lower()
