"""Sentence boundaries: each stop is judged by the words on either side of it."""

import re
from typing import TYPE_CHECKING

from msgspec import Struct

from .fullwidth_stops import fullwidth_cuts, has_fullwidth_stop

if TYPE_CHECKING:
    from .language import Language

_CANDIDATE = re.compile(
    r"""[.!?؟…।۔։።;]
    (?!,|[a-z](?![a-z]++[ ]))       # not in "e.g.," nor at the end of an address
    (?<!\d\.(?=\d))                 # not inside a number
    (?<![.!?؟…].) (?<!\.[ ]\.)      # only the first of a run of stops
    (?<![(\[]\?)                    # not a doubt, as in "[?]"
    (?<!;(?![ ][A-Z][a-z]+[ ]))     # a semicolon only before a capitalised word
    (?P<plain>(?<=\.)(?=[ ][A-Z]))?""",
    re.VERBOSE,
)
_STOP = re.compile(
    r"""(?P<stop>[.!?؟…।۔։።;][.!?؟…]*+(?:[ ]\.(?!\w))*+)
    (?P<closers>(?:["'”’»)\]\u200e\u200f]|\s[»”)](?!\w))*+)
    (?P<citation>
        (?:,?[ ]?\[\d[\da-h,;–\- ]{0,40}\](?:[–-](?=\[))?){1,20}+
        | [ ]?[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹,⁻–]{0,20}+(?=\s)
        | (?<!\d\.)\d{1,3}(?:[,–-][ ]?\d{1,3}){0,9}+(?=\s+[A-ZÁÉÍÓÚ])
    )?+
    (?=(?P<gap>\s*+)(?P<opening>[^\w.!?,;:]{0,8}+)(?P<next>\w[\w\u064b-\u0652]{0,39}))""",
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[\w.°%\u064b-\u0652]*")
_DOTTED_ACRONYM = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]{1,2}")
_LABEL = re.compile(r"\s*(?:[^\W\d]{3,12}\.? )?\(?(?:[A-Z]?\d{1,3}(?:\.\d{1,2})*|[IVX]{1,4}|[a-z])")
_NUMBERING = re.compile(r"\w*\d\w*|[IVX]+|[A-Z]")
_CODE_OR_ADDRESS = re.compile(r"[/@_\\=]|www\.|\w\(|\.\w+\.\w")
_ENUMERATOR = re.compile(r"\((?:[ivx]{1,4}|[a-z])\) [A-Z]")
_AFTERTHOUGHT = re.compile(r"[(\[][^()\[\]]{1,80}(?<![.!?])[)\]](?:[.,;]|\s*$)|\d{1,3}\.?\s*$|&")
"""What belongs to the sentence before it, such as a citation put after the stop."""
_UNSPACED_STOP = re.compile(r"(?<=[^\W\d]{2})[.!?]([^\W\d]{2,20}) ")
_LONGEST_LABEL = 20
_REACH = 200
"""How many characters around a stop are evidence about it."""
_KNOWN_WORD = 3.0
_COMMON_WORD = 3.8
"""The Zipf value from which a word is taken not to be an unlisted abbreviation."""


class SentenceRules(Struct, frozen=True):
    """Folded words without their last stop, separated by spaces."""

    leading_abbreviations: str = ""
    """They never end a sentence: `Dr.`, `e.g.`"""
    numbering_abbreviations: str = ""
    """They end none before a number: `Fig.`, `No.`"""
    abbreviations: str = ""
    """They end one only before a word that opens sentences: `al.`, `Inc.`"""
    openers: str = ""
    """Words, besides function words, that open sentences and are seldom part of a name."""
    name_endings: str = ""
    """Function words that also end dotted names, as in `example.it` and `values.all`."""


class SentenceSplitter:
    def __init__(self, language: "Language", rules: list[SentenceRules]) -> None:
        self._language = language
        self._leading = {word for each in rules for word in each.leading_abbreviations.split()}
        self._numbering = {word for each in rules for word in each.numbering_abbreviations.split()}
        self._abbreviations = {word for each in rules for word in each.abbreviations.split()}
        self._any_abbreviation = self._leading | self._numbering | self._abbreviations
        self._openers = {word for each in rules for word in each.openers.split()}
        self._name_endings = {word for each in rules for word in each.name_endings.split()}

    def cuts(self, text: str) -> list[int]:
        """The offsets at which sentences end, in order."""
        cuts = [0]
        for candidate in _CANDIDATE.finditer(text):
            at = candidate.start()
            if at >= cuts[-1] and (end := self._sentence_end(text, candidate, cuts[-1])):
                cuts.append(end)
        return sorted(cuts + fullwidth_cuts(text)) if has_fullwidth_stop(text) else cuts

    def _sentence_end(self, text: str, candidate: re.Match[str], start: int) -> int | None:
        at = candidate.start()
        if candidate.lastgroup and at > start + _LONGEST_LABEL:
            # Most stops stand between an ordinary word and a capital, and need no more thought.
            word = text[at - 8 : at].rpartition(" ")[2].lower()
            is_ordinary = len(word) > 2 and word.isalnum() and word.isascii()
            if word.endswith((")", "]")) or (is_ordinary and word not in self._any_abbreviation):
                return None if _is_in_parentheses(text, at) else at + 1
        stop = _STOP.match(text, at)
        if not stop or not self._ends_sentence(text, stop, start):
            return None
        # In "… fell. [12] found that", the citation is the next sentence's subject.
        is_cited_subject = stop["next"].isalpha() and stop["next"].islower()
        return stop.end("closers") if is_cited_subject else stop.end()

    def _ends_sentence(self, text: str, stop: re.Match[str], sentence_start: int) -> bool:
        at = stop.start()
        mark, closers, gap, following = stop.group("stop", "closers", "gap", "next")
        word = _word_before(text, at)
        if _is_in_parentheses(text, stop.end()) or _AFTERTHOUGHT.match(text, stop.end("gap")):
            return False
        if not gap and not self._is_missing_space(text, stop, word):
            return False
        if mark == ";":
            is_clause = at - sentence_start > 2 * _LONGEST_LABEL
            return is_clause and self._language.is_stop_word(following)
        if mark != "." or closers.strip(")]"):
            return not following.islower() or (not closers and _lacks_capitals(text, at))
        if at - sentence_start < _LONGEST_LABEL and _LABEL.fullmatch(text, sentence_start, at):
            return False
        verdict = self._after_abbreviation(text, stop, word)
        if verdict is not None:
            return verdict
        return self._after_ordinary_word(text, stop, word)

    def _after_ordinary_word(self, text: str, stop: re.Match[str], word: str) -> bool:
        at, following = stop.start(), stop["next"]
        if word.isdecimal() and len(word) <= 2:
            is_enumerator = len(word) == 1 and text.endswith((": ", "; "), 0, at - 1)
            return not (is_enumerator or following.isdecimal())
        if stop["gap"] and following.islower() and following.isalpha() and not stop["citation"]:
            is_item = _ENUMERATOR.match(text, stop.end("gap")) is not None
            is_stop = not stop["closers"] and (_lacks_capitals(text, at) or self._is_common(word))
            return is_item or is_stop
        return True

    def _after_abbreviation(self, text: str, stop: re.Match[str], word: str) -> bool | None:
        """Whether the sentence ends; none if `word` is no abbreviation here."""
        folded, following = self._language.fold(word), stop["next"]
        if folded in self._leading and not (word.isupper() and self._opens_sentence(text, stop)):
            return False
        if folded in self._numbering and (
            stop["citation"] or _NUMBERING.fullmatch(following) or following.islower()
        ):
            return False
        if folded in self._abbreviations or ("." in word and _DOTTED_ACRONYM.fullmatch(word)):
            return self._opens_sentence(text, stop)
        if len(folded) == 1 and word.isalpha():
            is_unit = text[max(stop.start() - 3, 0) : stop.start() - 1].strip().isdecimal()
            if is_unit or word.islower():
                return not following.islower()
            return self._opens_sentence(text, stop)
        return None

    def _opens_sentence(self, text: str, stop: re.Match[str]) -> bool:
        """Whether the next word has a capital only because a sentence starts there."""
        following, at = stop["next"], stop.start("next")
        if not following.istitle() or text.startswith(".", stop.end("next")):
            return False
        if "(" in stop["opening"]:
            return False
        in_lower_case = f" {following.lower()} "
        return self._is_opener(following) or in_lower_case in _around(text, at, 5 * _REACH)

    def _is_missing_space(self, text: str, stop: re.Match[str], word: str) -> bool:
        """Tells "It fell.The sea rose" from `3.5`, `example.org` and `pandas.DataFrame`."""
        following, at = stop["next"], stop.start()
        if stop["opening"].strip("¿¡") or following[0].isdecimal():
            return False
        before, after = text[max(at - 40, 0) : at], text[at : at + 40]
        if _CODE_OR_ADDRESS.search(before.rpartition(" ")[2] + after.partition(" ")[0]):
            return False
        if following.istitle():
            return (word.islower() and len(following) > 2) or self._is_opener(following)
        if following.isupper():
            return word.isupper() and len(word) > 3 and self._is_opener(following)
        if following.islower():
            return self._joins_words(text, at, word, following)
        is_caseless = following[0].isalpha() and following[0] == following[0].swapcase()
        return is_caseless and len(following) > 1 and len(word) > 2

    def _joins_words(self, text: str, at: int, word: str, following: str) -> bool:
        """Tells "it fell.the sea" from `os.path` and `example.it`."""
        frequency = self._language.general_frequency
        is_known = len(word) > 2 and word.isalpha() and frequency(word) >= _KNOWN_WORD
        if not (is_known or (len(word) == 2 and self._language.is_stop_word(word))):
            return False
        if self._ends_no_name(following):
            return True
        # Any other word counts only where the writer shows the habit, and never leaves a space.
        nearby = _around(text, at, _REACH)
        is_habit = ". " not in nearby and any(
            map(self._ends_no_name, _UNSPACED_STOP.findall(nearby))
        )
        is_word = len(following) > 3 and frequency(following) >= _COMMON_WORD
        return is_habit and (is_word or self._is_opener(following))

    def _ends_no_name(self, word: str) -> bool:
        return self._is_opener(word) and word not in self._name_endings

    def _is_opener(self, word: str) -> bool:
        return self._language.is_stop_word(word) or self._language.fold(word) in self._openers

    def _is_common(self, word: str) -> bool:
        is_plain = len(word) > 4 and word.isalpha() and word.islower()
        return is_plain and self._language.general_frequency(word) >= _COMMON_WORD


def _word_before(text: str, at: int) -> str:
    token = text[max(at - 24, 0) : at].rpartition(" ")[2]
    if token.isalpha():
        return token
    backwards = _LAST_WORD.match(token[::-1])
    return backwards[0][::-1].lstrip(".") if backwards else ""


def _around(text: str, at: int, reach: int) -> str:
    return text[max(at - reach, 0) : at + reach]


def _lacks_capitals(text: str, at: int) -> bool:
    """Whether the text nearby is written in lower case, bar the odd name or acronym."""
    nearby = _around(text, at, _REACH)
    return not text[0].isupper() and not re.search(r"[.!?] [A-Z]", nearby)


def _is_in_parentheses(text: str, at: int) -> bool:
    opened = text.rfind("(", max(at - _REACH, 0), at)
    if opened < 0 or text.find(")", opened, at) >= 0:
        return False
    closed = text.find(")", at, opened + _REACH)
    return closed >= 0 and text.find("(", at, closed) < 0
