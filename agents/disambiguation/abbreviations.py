"""The abbreviations that a document defines, after Schwartz and Hearst (2003)."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from ...text.document import Document
from ...text.languages import Language
from ...text.meanings import Abbreviation
from ...text.structure import Kind

_BRACKETED = re.compile(r"[(（]([^()（）\n]{2,100})[)）]")
_SEPARATOR = re.compile(r"[;,:，、：；،] ?")
_SHORT_FORM = re.compile(r"[^\W_][\w.&/-]{1,9}")
_ROMAN_NUMERAL = re.compile("[IVX]+")
_UNDEFINING_KINDS = (Kind.REFERENCE, Kind.CODE, Kind.FORMULA, Kind.FURNITURE)
_LONGEST_LONG_FORM = 12


class Definition(NamedTuple):
    abbreviation: Abbreviation
    long_tokens: range


def find_definitions(document: Document, language: Language) -> list[Definition]:
    """The first definition of each short form, in reading order."""
    finder = _Finder(document, language)
    found: dict[str, Definition] = {}
    for bracket in _BRACKETED.finditer(document.text):
        if definition := finder.definition(bracket):
            found.setdefault(definition.abbreviation.short, definition)
    return list(found.values())


def long_forms(definitions: list[Definition]) -> dict[str, range]:
    """The tokens that each short form stands for, whether it is singular or plural."""
    forms = {each.abbreviation.short: each.long_tokens for each in definitions}
    others = {_other_number(short): tokens for short, tokens in forms.items()}
    return others | forms


def _other_number(short: str) -> str:
    return short + "s" if _singular(short) == short else _singular(short)


def _singular(short: str) -> str:
    return short[:-1] if len(short) > 2 and short[-1] == "s" and short[-2].isupper() else short


class _Finder:
    def __init__(self, document: Document, language: Language) -> None:
        self._document, self._tokens, self._language = document, document.tokens, language

    def definition(self, bracket: re.Match[str]) -> Definition | None:
        """Reads "long (SHORT)", "long (SHORT; a citation)", "(long, SHORT)" and "SHORT (long)"."""
        first, *others = _SEPARATOR.split(bracket[1])
        start, end = bracket.span(1)
        if _is_short_form(first):
            return self._pair(start, start + len(first), bracket.start())
        if len(others) == 1 and _is_short_form(others[0]):
            return self._pair(end - len(others[0]), end, start + len(first), start)
        before = self._document.text[max(bracket.start() - 12, 0) : bracket.start()]
        short = before.rstrip().rpartition(" ")[2]
        if " " in first and _is_short_form(short) and not short.istitle():
            short_end = bracket.start() - len(before) + len(before.rstrip())
            return self._pair(short_end - len(short), short_end, start + len(first), start)
        return None

    def _pair(
        self, short_start: int, short_end: int, long_end: int, long_start: int | None = None
    ) -> Definition | None:
        document, tokens = self._document, self._tokens
        short = document.text[short_start:short_end]
        offsets = np.array([short_start, short_end, long_end], tokens.start.dtype)
        first_short, end_short, end = tokens.start.searchsorted(offsets).tolist()
        if not end or first_short == end_short or long_end - tokens.end.item(end - 1) > 2:
            return None
        sentence = document.token_sentence.item(first_short)
        if document.sentences.kind.item(sentence) in _UNDEFINING_KINDS:
            return None
        earliest = max(document.token_bounds.item(sentence), end - _LONGEST_LONG_FORM)
        if long_start is not None:
            earliest = max(earliest, end - int((tokens.start[earliest:end] >= long_start).sum()))
        words = tokens.words(earliest, end)
        length = self._long_form_length(short, words) if words and short not in words else 0
        if not length or not tokens.joined[end - length + 1 : end].all():
            return None
        start = tokens.start.item(end - length)
        long = document.text[start : tokens.end.item(end - 1)]
        if long_start not in (None, start) or long.lower().startswith(short.lower()):
            return None
        abbreviation = Abbreviation(short, long, sentence)
        return Definition(abbreviation, range(end - length, end))

    def _long_form_length(self, short: str, words: list[str]) -> int:
        """How many of the last words the short form stands for; 0 if none."""
        language = self._language
        is_stop = list(map(language.is_stop_word, words))
        if is_stop[-1] and len(words[-1]) > 1:
            return 0
        if short.isascii() and _is_caseless(words[-1]):
            return _caseless_run(words, is_stop) if short.isupper() else 0
        letters = [letter for letter in language.fold(_singular(short)) if letter.isalnum()]
        folded = list(map(language.fold, words))
        length = _by_initials(letters, folded, is_stop) or _by_letters(letters, folded, is_stop)
        return length if length <= min(len(letters) + 5, len(letters) * 2 + 1) else 0


def _is_short_form(text: str) -> bool:
    return (
        not text.islower()
        and text != text.lower()
        and _SHORT_FORM.fullmatch(text) is not None
        and not (text.istitle() and text.isalpha() and len(text) > 4)
        and not _ROMAN_NUMERAL.fullmatch(text)
    )


def _is_caseless(word: str) -> bool:
    return word.isalpha() and word.upper() == word.lower()


def _by_initials(letters: list[str], words: list[str], is_stop: list[bool]) -> int:
    """The initials in any order, since a translated name keeps its abbreviation."""
    initials = []
    for length, (word, stop) in enumerate(zip(words[::-1], is_stop[::-1], strict=True), 1):
        if not stop:
            initials.append(word[0])
            if len(initials) == len(letters):
                return length if Counter(initials) == Counter(letters) else 0
    return 0


def _by_letters(letters: list[str], words: list[str], is_stop: list[bool]) -> int:
    """The letters in order, the first of them opening a word that is no stop word."""
    text = " ".join(words)
    place = len(text)
    for letter in reversed(letters[1:]):
        place = text.rfind(letter, 0, place)
        if place < 0:
            return 0
    for word in reversed(range(text.count(" ", 0, max(place - 1, 0)) + 1 if place else 0)):
        if words[word][:1] == letters[0] and not is_stop[word]:
            return len(words) - word
    return 0


def _caseless_run(words: list[str], is_stop: list[bool]) -> int:
    """Arabic and Japanese terms share no letters with their Latin abbreviations."""
    length = 0
    while length < len(words) and _is_caseless(words[-1 - length]) and not is_stop[-1 - length]:
        length += 1
    return length
