"""The abbreviations that a document defines, after Schwartz and Hearst (2003)."""

import re
from typing import NamedTuple

from ...text.document import Document
from ...text.languages import Language
from ...text.meanings import Abbreviation
from ...text.structure import Kind

_SHORT_FORM = r"(?=[\w.&/-]{0,9}?[A-ZÀ-Þ])[^\W_][\w.&/-]{1,9}"
_SEPARATOR = "[;,:，、：；،]"
_LONG_FORM = r"[^()（）\n;,:，、：；،]{4,100}"
_BRACKETED = re.compile(
    rf"""[(（](?:
        (?P<first>{_SHORT_FORM})(?:[)）]|{_SEPARATOR})                    # long (SHORT; a citation)
        | (?P<long>{_LONG_FORM}){_SEPARATOR}\ ?(?P<last>{_SHORT_FORM})[)）]    # (long, SHORT)
        | (?:(?<=[A-Z]\ \()|(?<=[A-Z]s\ \())(?P<gloss>{_LONG_FORM})[)）;,]     # SHORT (long)
    )""",
    re.VERBOSE,
)
_SHORT_FORM_BEFORE = re.compile(rf"(?<![\w-])({_SHORT_FORM}) $")
_ROMAN_NUMERAL = re.compile("[IVX]+")
_UNDEFINING_KINDS = (Kind.REFERENCE, Kind.CODE, Kind.FORMULA, Kind.FURNITURE)


class Definition(NamedTuple):
    abbreviation: Abbreviation
    long_tokens: range


class _Pair(NamedTuple):
    """Offsets in the text. A long form before a bracket has no marked start."""

    short_start: int
    short_end: int
    long_start: int | None
    long_end: int


def find_definitions(document: Document, language: Language) -> list[Definition]:
    """The first definition of each short form, in reading order."""
    found: dict[str, Definition] = {}
    for pair in filter(None, map(_pair, _BRACKETED.finditer(document.text))):
        short = document.text[pair.short_start : pair.short_end]
        is_new = short not in found and _may_abbreviate(short)
        if is_new and (definition := _definition(document, language, short, pair)):
            found[short] = definition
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


def _pair(bracket: re.Match[str]) -> _Pair | None:
    if bracket["first"]:
        return _Pair(*bracket.span("first"), None, bracket.start())
    if bracket["last"]:
        return _Pair(*bracket.span("last"), *bracket.span("long"))
    before = _SHORT_FORM_BEFORE.search(
        bracket.string, max(bracket.start() - 11, 0), bracket.start()
    )
    return before and _Pair(*before.span(1), *bracket.span("gloss"))


def _may_abbreviate(short: str) -> bool:
    is_name = short.istitle() and short.isalpha() and len(short) > 4
    return not is_name and not _ROMAN_NUMERAL.fullmatch(short)


def _definition(
    document: Document, language: Language, short: str, pair: _Pair
) -> Definition | None:
    tokens = document.tokens
    end = int(tokens.start.searchsorted(tokens.start.dtype.type(pair.long_end)))
    if not end or pair.long_end - tokens.end.item(end - 1) > 2:
        return None
    sentence = document.token_sentence.item(end - 1)
    if document.sentences.kind.item(sentence) in _UNDEFINING_KINDS:
        return None
    first, earliest = end - 1, max(end - min(len(short) + 5, len(short) * 2 + 1), 0)
    while first > earliest and tokens.joined.item(first):
        first -= 1
    words = tokens.words(first, end)
    is_stop = tokens.is_stop[first:end].tolist()
    length = 0 if short in words else _long_form_length(short, words, is_stop, language)
    if not length:
        return None
    start = tokens.start.item(end - length)
    long = document.text[start : tokens.end.item(end - 1)]
    if pair.long_start not in (None, start) or long.lower().startswith(short.lower()):
        return None
    return Definition(Abbreviation(short, long, sentence), range(end - length, end))


def _long_form_length(short: str, words: list[str], is_stop: list[bool], language: Language) -> int:
    """How many of the last words the short form stands for; 0 if none."""
    if is_stop[-1] and len(words[-1]) > 1:
        return 0
    if short.isascii() and _is_caseless(words[-1]):
        return _caseless_run(words, is_stop) if short.isupper() else 0
    letters = list(filter(str.isalnum, language.fold(_singular(short))))
    folded = list(map(language.fold, words))
    initials, length = _initials(len(letters), folded, is_stop)
    if initials == letters:
        return length
    # A translated name keeps its abbreviation, so its initials may come in another order.
    shuffled = length if sorted(initials) == sorted(letters) else 0
    in_order = _by_letters(letters, folded, is_stop)
    return (shuffled or in_order) if len(letters) > 2 else (in_order or shuffled)


def _is_caseless(word: str) -> bool:
    return word.isalpha() and word.upper() == word.lower()


def _initials(count: int, words: list[str], is_stop: list[bool]) -> tuple[list[str], int]:
    """The initials of the last content words, and the number of words that those span."""
    content = [place for place, stop in enumerate(is_stop) if not stop][-count:]
    return [words[place][:1] for place in content], len(words) - min(content, default=len(words))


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
