"""Sentence boundaries in scripts that put spaces between words."""

import re
from collections.abc import Iterable

from msgspec import Struct

_STOP = re.compile(r"[.!?]+[\"'”’)\]]*\s+(?=\W*(\w+))")


class SentenceRules(Struct, frozen=True):
    leading_abbreviations: str = ""
    abbreviations: str = ""
    openers: str = ""


class SentenceSplitter:
    def __init__(self, rules: SentenceRules, function_words: Iterable[str]) -> None:
        self._leading = frozenset(rules.leading_abbreviations.split())
        self._abbreviations = frozenset(rules.abbreviations.split())
        self._openers = frozenset(rules.openers.split()).union(function_words)

    def cuts(self, text: str) -> list[int]:
        return [stop.end() for stop in _STOP.finditer(text) if self._ends(text, stop)]

    def _ends(self, text: str, stop: re.Match[str]) -> bool:
        start = stop.start()
        before = text[max(start - 20, 0) : start].rpartition(" ")[2].lstrip("([").lower()
        if before in self._leading or stop[1].islower():
            return False
        if before in self._abbreviations or (len(before) == 1 and before.isalpha()):
            return stop[1].lower() in self._openers
        return True
