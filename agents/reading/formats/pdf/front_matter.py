"""Parts a document's opening into front matter, the abstract and the start of the body."""

from .....text.structure import Kind, SectionRole
from ...structure.shapes import is_mostly_names
from .abstract import mark_abstracts, with_abstracts_closed, with_label_apart
from .kinds import is_body_text, is_contents_entry, is_long_text, reads_as_text
from .labels import is_imprint, keywords_label, names_institution, section_role
from .paragraphs import Paragraph
from .typography import Typography

_OPENING_PAGES = 3
_LONGEST_OPENING = 500
_WORDS_OF_BODY = 100
_LONGEST_IMPRINT = 500


def mark_front_matter(
    paragraphs: list[Paragraph], title: Paragraph | None, has_authors: bool, body: Typography
) -> list[Paragraph]:
    """Every abstract gets a heading, and so does what follows it: an empty one if need be."""
    count = sum(
        paragraph.page < paragraphs[0].page + _OPENING_PAGES
        for paragraph in paragraphs[:_LONGEST_OPENING]
    )
    opening = [part for paragraph in paragraphs[:count] for part in with_label_apart(paragraph)]
    start = next((at + 1 for at, paragraph in enumerate(opening) if paragraph is title), 0)
    for paragraph in opening[:start]:
        _demote(paragraph)
    _mark_imprint(opening, body)
    mark_abstracts(opening, start, has_authors, body)
    for paragraph in _before_contents(opening):
        _demote(paragraph)
    abstract_end = _end_of_abstracts(opening, start, body)
    if title or abstract_end:
        is_article = has_authors or bool(abstract_end)
        for paragraph in opening[
            start : _body_start(opening, abstract_end or start, is_article, body)
        ]:
            if paragraph.role != SectionRole.ABSTRACT:
                _demote(paragraph)
    return with_abstracts_closed(opening + paragraphs[count:])


def _demote(paragraph: Paragraph) -> None:
    if paragraph.kind != Kind.FURNITURE:
        paragraph.kind = Kind.FRONT_MATTER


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
                or not is_body_text(paragraph, body)
                or ":" in paragraph.text[:25]
            )
        ):
            _demote(paragraph)


def _before_contents(opening: list[Paragraph]) -> list[Paragraph]:
    """A book's imprint and licence: a little text, under no section's name, before the contents."""
    end = next((at for at, each in enumerate(opening) if is_contents_entry(each)), 0)
    earlier = [each for each in opening[:end] if each.role != SectionRole.ABSTRACT]
    has_section = any(each.kind == Kind.HEADING and section_role(each.text) for each in earlier)
    is_brief = sum(each.words for each in earlier) < _LONGEST_IMPRINT
    return earlier if end and opening[end].page > 1 and is_brief and not has_section else []


def _end_of_abstracts(opening: list[Paragraph], start: int, body: Typography) -> int:
    """0 if there is none, or if the body has begun before it."""
    places = [at for at, paragraph in enumerate(opening) if paragraph.role == SectionRole.ABSTRACT]
    if not places:
        return 0
    earlier = filter(is_long_text, opening[start : places[0]])
    words = sum(paragraph.words for paragraph in earlier if is_body_text(paragraph, body))
    return 0 if words > _WORDS_OF_BODY else places[-1] + 1


def _body_start(opening: list[Paragraph], after: int, is_article: bool, body: Typography) -> int:
    """The first real paragraph, or the headings over it. 0 if the opening shows none."""
    for at in range(after, len(opening)):
        paragraph = opening[at]
        if paragraph.kind == Kind.HEADING and section_role(paragraph.text):
            return at
        if _starts_body(paragraph, is_article, body):
            while at > after and _heads_text(opening[at - 1]):
                at -= 1
            return at
    return 0


def _heads_text(paragraph: Paragraph) -> bool:
    return paragraph.kind == Kind.HEADING and not names_institution(paragraph.text)


def _starts_body(paragraph: Paragraph, is_article: bool, body: Typography) -> bool:
    if paragraph.kind == Kind.LIST_ITEM and not body.is_smaller(paragraph.size):
        return True
    if not is_article:
        return reads_as_text(paragraph)
    return is_body_text(paragraph, body) and not is_mostly_names(paragraph.text)
