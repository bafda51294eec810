"""PDF: from glyphs on pages to blocks in reading order."""

from itertools import groupby

from .....errors import DocumentError
from .....text.limits import Limits
from .....text.structure import Kind, Metadata
from ...blocks import TITLE_LEVEL, Draft
from ...refusals import RUN_OCR
from .flow import make_blocks
from .front_matter import mark_front_matter
from .headings import mark_headings, rank_headings, split_run_in_headings
from .kinds import mark_asides, mark_references
from .layout import lay_out
from .pages import Page, is_cut_off, read_pages
from .paragraphs import Paragraph
from .title import find_authors, find_title, without_note_marks

_MOST_RANGES = 20


def read(content: bytes, limits: Limits) -> Draft:
    pages, claimed = read_pages(content, limits)
    if not any(page.lines for page in pages):
        raise _no_text(content)
    paragraphs, body = lay_out(pages)
    text = [paragraph for paragraph in paragraphs if paragraph.kind != Kind.FURNITURE]
    unread = _unread_pages(pages, text)
    if not text and unread:
        raise _no_text(content)

    mark_headings(paragraphs, body)
    first_page = [paragraph for paragraph in text if paragraph.page == text[0].page]
    title = find_title(first_page, claimed["Title"], body)
    authors = (
        find_authors(first_page[first_page.index(title) + 1 :], claimed["Author"]) if title else ()
    )
    paragraphs = mark_front_matter(paragraphs, title, bool(authors), body)
    mark_asides(paragraphs, body)
    paragraphs = split_run_in_headings(paragraphs, body)
    rank_headings(paragraphs)
    mark_references(paragraphs)

    if title:
        title.kind, title.level = Kind.HEADING, TITLE_LEVEL
    blocks = make_blocks(paragraphs)
    name = without_note_marks(make_blocks([title])[0].text) if title else ""
    return Draft(blocks, Metadata(title=name, authors=authors), _warnings(unread, content))


def _no_text(content: bytes) -> DocumentError:
    if is_cut_off(content):
        return DocumentError("The PDF is cut off before its end. Download or export it again.")
    return DocumentError(
        f"The PDF has no text layer to read, as in a scan. {RUN_OCR}.", "no-text-layer"
    )


def _unread_pages(pages: list[Page], text: list[Paragraph]) -> list[int]:
    read = {paragraph.page for paragraph in text}
    return [page.number for page in pages if page.is_opaque and page.number not in read]


def _warnings(unread: list[int], content: bytes) -> tuple[str, ...]:
    warnings = []
    if unread:
        subject = f"Pages {_ranges(unread)} have" if unread[1:] else f"Page {unread[0]} has"
        verb = "were" if unread[1:] else "was"
        warnings.append(f"{subject} no text layer and {verb} not read. To read a scan, use OCR.")
    if is_cut_off(content):
        warnings.append("The PDF is cut off, so text may be missing. Download or export it again.")
    return tuple(warnings)


def _ranges(numbers: list[int]) -> str:
    runs = [list(run) for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])]
    ranges = [f"{run[0][1]}–{run[-1][1]}" if run[1:] else f"{run[0][1]}" for run in runs]
    return ", ".join(ranges[:_MOST_RANGES]) + " and others" * (len(ranges) > _MOST_RANGES)
