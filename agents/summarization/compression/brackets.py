"""Brackets that cite a work or point to a figure."""

import re
from collections.abc import Iterator
from functools import cached_property

from ....text.document import Document
from ....text.languages import get_language
from ....text.structure import Kind
from .asides import Setting, is_rare
from .numbered import RoundNumbers, is_list_of_works
from .rules import patterns_of

Span = tuple[int, int]

_BRACKET = re.compile(r"[(\[（［]([^()\[\]（）［］]{1,400}+(?:(?<=\d)\([a-z]\))?)[)\]）］]")
"""The only bracket that one may hold is a panel's, as in "(Figure 1(b))"."""
_BETWEEN_BRACKETS = re.compile(r" ?[,;–-]? ?")
_KEY = r"(?:@?[A-Za-z][\w-]*?:?(?:19|20)\d\d[a-z]{0,8}|[A-Z][A-Za-z]{2,3}\+?\d\d[a-z]?)"
_KEYS = re.compile(rf"{_KEY}(?:[,;] ?{_KEY})*")
"""BibTeX's, as Sphinx and Pandoc leave them in a source, or as its alpha style prints them."""
_ITEM_BREAK = re.compile(r"[;؛；] ?|, (?=[^\W\d])")
_LOOK_BACK = 24


class Brackets:
    def __init__(self, document: Document) -> None:
        self._document, self._text = document, document.text
        self._language = get_language(document.language)
        self._patterns = patterns_of(self._language)
        self._round_numbers = RoundNumbers(document.text)
        self._verdicts: dict[tuple[str, bool], bool] = {}

    def references(self, start: int, end: int) -> list[Span]:
        """The brackets that only cite or point. A run of them, such as `[1], [2]`, is one."""
        runs: list[Span] = []
        for bracket in _BRACKET.finditer(self._text, start, end):
            is_square = bracket[0][0] in "[［"
            if self._refers(bracket[1], is_square=is_square) or self._round_numbers.cite(bracket):
                first, last = bracket.span()
                if runs and _BETWEEN_BRACKETS.fullmatch(self._text, runs[-1][1], first):
                    first = runs.pop()[0]
                runs.append((first, last))
        return [self._with_enclosing(*run, start, end) for run in runs]

    def cuts(self, start: int, end: int) -> Iterator[Span]:
        """What a sentence that runs from `start` to `end` can lose of its brackets."""
        runs = self.references(start, end)
        yield from (run for run in runs if self._is_aside(*run, start))
        for bracket in _BRACKET.finditer(self._text, start, end):
            is_whole = any(first <= bracket.start() < last for first, last in runs)
            if not is_whole and self._is_aside(*bracket.span(), start):
                yield from self._cuts_within(bracket)

    def examples(self, start: int, end: int) -> Iterator[Span]:
        """Brackets such as "(e.g., groynes)"."""
        patterns = self._patterns
        for bracket in _BRACKET.finditer(self._text, start, end):
            marker = patterns.example.match(bracket[1])
            is_dispensable = marker and not patterns.protected.search(bracket[1], marker.end())
            if is_dispensable and self._is_aside(*bracket.span(), start):
                yield bracket.span()

    def _with_enclosing(self, first: int, last: int, start: int, end: int) -> Span:
        """`(see [1], [2])` goes as a whole."""
        if self._text.startswith((")", "]"), last, end):
            outer = self._patterns.enclosing.search(
                self._text, max(start, first - _LOOK_BACK), first
            )
            return (outer.start(), last + 1) if outer else (first, last)
        return first, last

    def _refers(self, content: str, *, is_square: bool = False) -> bool:
        if (content, is_square) not in self._verdicts:
            self._verdicts[content, is_square] = self._is_reference(content, is_square)
        return self._verdicts[content, is_square]

    def _is_reference(self, content: str, is_square: bool) -> bool:
        patterns = self._patterns
        if is_square and (is_list_of_works(content) or _KEYS.fullmatch(content)):
            return True
        found = patterns.references.fullmatch(content)
        if not found or not found["work"] or patterns.names_a_group(content):
            return bool(found)
        is_attested = is_square or self._is_an_author(content)
        return is_attested and not patterns.not_name.search(content)

    def _is_an_author(self, content: str) -> bool:
        """The document must show it, since "(Paris, 2015)" has the same form."""
        name = content.split()[0]
        if name in self._reference_list:
            return True
        is_surname = is_rare(name.rstrip(","), self._language)
        return bool(is_surname or self._patterns.name_link.search(content)) and self._cites_by_name

    def _is_aside(self, first: int, last: int, sentence_start: int) -> bool:
        return Setting(self._text, (first, last), sentence_start, self._language).is_aside

    def _cuts_within(self, bracket: re.Match[str]) -> Iterator[Span]:
        """The references at either end of a bracket that also says something."""
        text = self._text
        first, last = bracket.span(1)
        breaks = list(_ITEM_BREAK.finditer(text, first, last))
        # Only a pointer is parted at a comma: "Author, Other, 2010" is one citation.
        for found in breaks:
            rest, item = text[first : found.start()], text[found.end() : last]
            if _stands_alone(rest) and self._is_item(item, found[0]):
                yield found.start(), last
                return
        for found in reversed(breaks):
            item, rest = text[first : found.start()], text[found.end() : last]
            if found[0][0] != "," and _stands_alone(rest) and self._refers(item):
                yield first, found.end()
                return

    def _is_item(self, item: str, separator: str) -> bool:
        if separator.startswith(","):
            found = self._patterns.references.fullmatch(item)
            return bool(found and not found["work"])
        return self._refers(item)

    @cached_property
    def _cites_by_name(self) -> bool:
        return self._patterns.names_a_group(self._text)

    @cached_property
    def _reference_list(self) -> frozenset[str]:
        """Its words, with and without a comma after them."""
        rows = (self._document.sentences.kind == Kind.REFERENCE).nonzero()[0].tolist()
        words = " ".join(map(self._document.sentence_text, rows)).replace(",", " ").split()
        return frozenset(words + [f"{word}," for word in words])


def _stands_alone(rest: str) -> bool:
    """A number or a name does. "(red line)" and "(for details)" mean nothing without a pointer."""
    return any(character.isdigit() or character.isupper() for character in rest[1:])
