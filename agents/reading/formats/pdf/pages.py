"""Opens a PDF and takes the text of its pages. Nothing else touches a pdfium document."""

import io
import threading
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

import pypdfium2
import pypdfium2.raw as pdfium

from .....errors import DocumentError
from .....text.limits import Limits
from ...refusals import encrypted
from . import cells, right_to_left, vertical
from .glyphs import is_unmapped, spell_out
from .line import UPRIGHT, Line
from .streams import check_unpacked_size
from .textpage import TextPage

# pdfium keeps global state: no two threads may be inside it, even for different documents.
_PDFIUM = threading.Lock()

_LOCKED = (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
_UNENCRYPTED = -1
_CHARACTERS_A_WORD = 12
"""Counts the words of a text that has no spaces."""
_STAMP = 300
"""A scan may carry this many characters: a page number, or a library's stamp."""


@dataclass(slots=True)
class Page:
    number: int
    lines: list[Line]
    is_opaque: bool
    """It shows something that could not be read: a picture, or glyphs that name no letter."""


def read_pages(content: bytes, limits: Limits) -> tuple[list[Page], dict[str, str]]:
    """The pages' cells, and the title and authors that the file's properties claim."""
    check_unpacked_size(content, limits)
    with _PDFIUM, closing(_open(content)) as document:
        if pdfium.FPDF_GetSecurityHandlerRevision(document) != _UNENCRYPTED:
            check_unpacked_size(_decrypted(document), limits)
        pages = list(_pages(document, limits))
        properties = {key: _property(document, key) for key in ("Title", "Author")}
    spell_out([line for page in pages for line in page.lines])
    for page in pages:
        page.lines = [line for line in page.lines if line.text]
    return pages, properties


def is_cut_off(content: bytes) -> bool:
    return content.rfind(b"%%EOF") <= content.rfind(b"endobj")


def _open(content: bytes) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise encrypted() from error
        fault = "cut off before its end" if is_cut_off(content) else "damaged"
        raise DocumentError(f"The PDF is {fault}. Download or export it again.") from error


def _decrypted(document: pypdfium2.PdfDocument) -> bytes:
    """Many files that open with no password are encrypted. The copy's streams stay packed."""
    copy = io.BytesIO()
    try:
        document.save(copy, flags=pdfium.FPDF_REMOVE_SECURITY)
    except pypdfium2.PdfiumError as error:
        raise encrypted() from error
    return copy.getvalue()


def _pages(document: pypdfium2.PdfDocument, limits: Limits) -> Iterator[Page]:
    words = 0
    for index in range(len(document)):
        words += 1  # Even an empty page counts, so that their number is bounded too.
        try:
            with closing(document[index]) as page, closing(page.get_textpage()) as characters:
                text = TextPage(characters)
                words += max(text.text.count(" "), len(text.text) // _CHARACTERS_A_WORD)
                limits.check_words(words)
                found = _page(index + 1, page, text)
        except pypdfium2.PdfiumError:
            limits.check_words(words)
            found = Page(index + 1, [], is_opaque=True)
        yield found


def _page(number: int, page: pypdfium2.PdfPage, text: TextPage) -> Page:
    if is_unmapped(text.text):
        return Page(number, [], is_opaque=True)
    is_opaque = len(text.text) < _STAMP and _shows_picture(page)
    if right_to_left.has_right_to_left(text):
        return Page(number, right_to_left.read_cells(text), is_opaque)
    found = cells.read_cells(text)
    if vertical.is_vertical(text):
        found = vertical.read_cells(text, found)
    left, bottom, right, top = page.get_bbox()
    visible = [
        cell
        for cell in found
        if cell.direction != UPRIGHT
        or (cell.right > left and cell.left < right and bottom <= -cell.baseline <= top)
    ]
    return Page(number, visible, is_opaque)


def _shows_picture(page: pypdfium2.PdfPage) -> bool:
    return any(True for _ in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE], max_depth=3))


def _property(document: pypdfium2.PdfDocument, key: str) -> str:
    try:
        return " ".join(document.get_metadata_value(key).split())
    except UnicodeDecodeError:
        return ""
