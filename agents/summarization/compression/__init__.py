"""Cuts that shorten a sentence and leave what it states. When in doubt, nothing is cut."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ....text.document import Document
from ....text.languages import get_language
from ..cohesion.form import defines_by_a_formula
from ..quotations import quotations_in, starts_within_a_quotation
from .asides import is_rare
from .brackets import Brackets, Span
from .phrases import Phrases
from .rules import patterns_of

_CLINGS = tuple(".,;:!?)]،؛。、，．）")
_LONGEST_SENTENCE = 2000
"""In characters. Anything longer is a list or a run-on, where the rules do not hold."""
_STOPS = ".!?。．！？؟"
_CLOSING_QUOTES = "”’»"
_STRAY_MARK = re.compile(r" (?=[.,،](?: |$))|\.(?<=\w\.)(?=\.$)")
_FOOTNOTE_MARK = re.compile(r"\b([^\W\d]{4,})\.[”’]?(\d{1,2}(?:(?:, ?|[–-])\d{1,2})*\.?)$")
_FOOTNOTE_REACH = 60
_FIRST_WORD = re.compile(
    r"(?:(?=[a-zñ]*[aeiouyáéíóúü])[a-záéíóúñü]{2,}|[aeyo](?= [^\W\d]))(?![\w.(])"
)
"""One that may take a capital, as the unit "mm" may not."""


class Compression:
    """The cuts for the sentences of one document."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._language = get_language(document.language)
        self._brackets = Brackets(document)
        self._phrases = Phrases(self._language)

    def references(self) -> list[Span]:
        """All the document's citations and pointers in brackets. Most of them would be cut."""
        return self._brackets.references(0, len(self._document.text))

    def cut(self, sentence: int, *, satellites: bool = False) -> tuple[Span, ...]:
        """The spans that remain. With `satellites`, examples and elaborations go too."""
        document = self._document
        start, end = int(document.sentences.start[sentence]), int(document.sentences.end[sentence])
        if end - start > _LONGEST_SENTENCE or starts_within_a_quotation(document, sentence):
            return ((start, end),)
        if defines_by_a_formula(document, sentence):
            end -= 1
        text = document.text[start:end]
        opening = self._phrases.opening_end(text)
        phrases = [
            *self._phrases.adverb(text, opening),
            *self._phrases.interruptions(text, opening),
        ]
        footnote = _FOOTNOTE_MARK.search(text, max(len(text) - _FOOTNOTE_REACH, 0))
        if footnote and not is_rare(footnote[1], self._language):  # Unlike "syslog.1".
            phrases.append(footnote.span(2))
        cuts = list(self._brackets.cuts(start + opening, end))
        if satellites:
            closing = list(self._phrases.satellite(text, opening))
            examples = list(self._brackets.examples(start + opening, end))
            # After a negation or an obligation, examples may be all that is meant.
            if (closing or examples) and not patterns_of(self._language).limit.search(text):
                phrases += closing
                cuts += examples
        cuts += [(start + first, start + last) for first, last in phrases]
        quotations = quotations_in(document.text, start, end)
        outside = (cut for cut in cuts if not any(a < cut[0] < b for a, b in quotations))
        return tuple(_remainder(document.text, start + opening, end, sorted(outside)))

    def text(self, spans: Sequence[Span]) -> str:
        """The spans as one sentence, with a first capital and a closing stop."""
        text = ""
        for start, end in spans:
            piece = " ".join(self._document.text[start:end].split())
            is_close = not text or text.endswith(("(", "[")) or piece.startswith(_CLINGS)
            text += piece if is_close else self._language.word_separator + piece
        text = _STRAY_MARK.sub("", text)
        if _FIRST_WORD.match(text):
            text = text[0].upper() + text[1:]
        bare = text.rstrip(",;،؛、")
        if bare != text or text[-1:].isalnum():
            return bare + patterns_of(self._language).full_stop
        return text


def _remainder(text: str, start: int, end: int, cuts: Iterable[Span]) -> Iterator[Span]:
    """What lies between the cuts, without its outer spaces or a second full stop."""
    last_mark = ""
    for first, last in (*cuts, (end, end)):
        piece = text[start:first]
        kept = piece.strip()
        if kept and not (kept in _STOPS and last_mark and last_mark in _STOPS):
            offset = start + piece.index(kept)
            last_mark = kept.rstrip(_CLOSING_QUOTES)[-1:] or last_mark
            yield offset, offset + len(kept)
        start = max(start, last)
