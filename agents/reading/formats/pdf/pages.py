"""Opens a PDF and takes the text of its pages. Nothing else touches a pdfium document."""

import re
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

import pypdfium2
import pypdfium2.raw as pdfium

from .....errors import DocumentError
from .....text.limits import MEGABYTE, Limits
from ...mending import compose_accents, expand_ligatures
from . import cells, right_to_left
from .line import UPRIGHT, Line
from .textpage import TextPage

# pdfium keeps global state: no two threads may be inside it, even for different documents.
_PDFIUM = threading.Lock()

_LOCKED = (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
_UNMAPPED = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
_SYMBOL_BULLETS = "\uf076\uf0a7\uf0b7\uf0d8\uf0fc"
_TEX_LIGATURES = dict(zip("\x0b\x0c\x0e\x0f\x1b\x1c\x1d\x1e\x1f", "ﬀﬁﬃﬄﬀﬁﬂﬃﬄ", strict=True))
_STREAM = re.compile(rb"stream\r?\n(?=[\x08\x18\x28\x38\x48\x58\x68\x78])")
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
    _check_streams(content, limits)
    with _PDFIUM, closing(_open(content)) as document:
        pages = list(_pages(document, limits))
        properties = {key: _property(document, key) for key in ("Title", "Author")}
    _mend([line for page in pages for line in page.lines])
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
            message = "The PDF is encrypted. Save a copy without its password, and try that."
            raise DocumentError(message, "encrypted") from error
        fault = "cut off before its end" if is_cut_off(content) else "damaged"
        raise DocumentError(f"The PDF is {fault}. Download or export it again.") from error


def _check_streams(content: bytes, limits: Limits) -> None:
    """pdfium unpacks a stream whole, so sizes are measured first. It never unpacks pictures."""
    unpacked = position = 0
    while stream := _STREAM.search(content, position):
        start = stream.end()
        position = content.find(b"endstream", start) % (len(content) + 1)
        dictionary = content[max(start - 1000, 0) : start].rpartition(b" obj")[2]
        if b"/Image" in dictionary and b"/Width" in dictionary:
            continue
        for size in _unpacked_sizes(memoryview(content)[start:position]):
            unpacked += size
            limits.check_unpacked_size(unpacked)


def _unpacked_sizes(packed: memoryview) -> Iterator[int]:
    step = MEGABYTE // 64  # Deflate packs at most a thousand to one.
    if len(packed) < step:
        return
    inflater = zlib.decompressobj()
    for start in range(0, len(packed), step):
        try:
            yield len(inflater.decompress(packed[start : start + step]))
        except zlib.error:
            return
        if inflater.eof:
            return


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
    if len(_UNMAPPED.findall(text.text)) > 0.2 * len(text.text):
        return Page(number, [], is_opaque=True)
    is_opaque = len(text.text) < _STAMP and _shows_picture(page)
    if right_to_left.has_right_to_left(text.text):
        return Page(number, right_to_left.read_cells(text), is_opaque)
    left, bottom, right, top = page.get_bbox()
    visible = [
        cell
        for cell in cells.read_cells(text)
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


def _mend(lines: list[Line]) -> None:
    """All lines at once: it is quicker, and accents are placed by the whole document's habit."""
    text = "\n".join(line.text for line in lines)
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
    text = _UNMAPPED.sub(_guess, text)
    text = compose_accents(expand_ligatures(text)).replace("\xa0", " ")
    for line, mended in zip(lines, text.split("\n"), strict=False):
        line.text = mended.strip()


def _guess(glyph: re.Match[str]) -> str:
    """A font with no table of letters gives its own codes. A few of them are customary."""
    if glyph[0] in _SYMBOL_BULLETS:
        return "•"
    neighbours = glyph.string[max(glyph.start() - 1, 0) : glyph.end() + 1]
    return _TEX_LIGATURES.get(glyph[0], "") if neighbours.islower() else ""
