"""Someone else's words, which must not be cut or passed off as the author's."""

import re

from ...text.document import Document

_QUOTATION = re.compile(
    r'“[^“”]*(?:”|$)|«[^«»]*(?:»|$)|「[^「」]*(?:」|$)|"[^"]*(?:"|$)'
    r"|(?<!\w)[‘'](?:[^‘’']|(?<=\w)[’'](?=\w))*+[’']"
)
_MARKS = '“”«»「」"'
_OPENING = re.compile(r'[“«「]|(?<![^\s(:])"(?=\S)')
_LONGEST_QUOTATION = 1500


def quotations_in(text: str, start: int, end: int) -> list[tuple[int, int]]:
    return [found.span() for found in _QUOTATION.finditer(text, start, end)]


def starts_within_a_quotation(document: Document, sentence: int) -> bool:
    """An earlier sentence of its paragraph opened one, and it is closed further on."""
    text, sentences = document.text, document.sentences
    block = sentences.block[sentence]
    first, end = sentences.block.searchsorted(block), sentences.block.searchsorted(block, "right")
    start, paragraph_end = int(sentences.start[sentence]), int(sentences.end[end - 1])
    reach = max(int(sentences.start[first]), start - _LONGEST_QUOTATION)
    last_mark = max(text.rfind(mark, reach, start) for mark in _MARKS)
    if last_mark < 0 or not _OPENING.match(text, last_mark):
        return False
    ahead = text[start : min(paragraph_end, start + _LONGEST_QUOTATION)]
    return any(mark in ahead for mark in _MARKS)
