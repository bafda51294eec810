"""PDF: from glyphs on pages to blocks in reading order."""

import threading

import pypdfium2

from .....errors import DocumentError
from .....text.limits import Limits
from .....text.structure import Kind
from ...blocks import Block, Draft
from ...mending import Vocabulary, compose_accents, expand_ligatures

_PDFIUM = threading.Lock()


def read(content: bytes, limits: Limits) -> Draft:
    with _PDFIUM:
        try:
            with pypdfium2.PdfDocument(content) as document:
                texts = [page.get_textpage().get_text_range() for page in document]
        except pypdfium2.PdfiumError as error:
            raise DocumentError("The PDF is damaged or encrypted. Get another copy.") from error
    limits.check_words(sum(text.count(" ") for text in texts))
    if not any(map(str.strip, texts)):
        raise DocumentError("The PDF has no text layer. Run OCR on it first.", "no-text-layer")
    pages = [
        compose_accents(expand_ligatures(text)).replace("\ufffe", "-\n").splitlines()
        for text in texts
    ]
    vocabulary = Vocabulary([line for lines in pages for line in lines])
    blocks = []
    for number, lines in enumerate(pages, 1):
        width = max(map(len, lines), default=0)
        start = 0
        for end, line in enumerate(lines, 1):
            if len(line) < width * 0.6 or end == len(lines):
                blocks.append(Block(Kind.PROSE, vocabulary.join(lines[start:end]), page=number))
                start = end
    return Draft(blocks)
