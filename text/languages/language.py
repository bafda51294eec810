"""What Texminer needs to know of a language."""

import re
from collections.abc import Sequence

import numpy as np
import Stemmer

from ..columns import Ints
from ..structure import SectionRole

_WORD = re.compile(r"(\w+)")
_SENTENCE = re.compile(r"\S.*?(?:[.!?](?=\s)|\Z)", re.DOTALL)


class Language:
    stop_words: frozenset[str] = frozenset()

    def __init__(self, code: str) -> None:
        self.code = code
        self._stemmer = Stemmer.Stemmer(code)

    def sentence_spans(self, paragraph: str) -> list[tuple[int, int]]:
        return [found.span() for found in _SENTENCE.finditer(paragraph)]

    def split_words(self, text: str) -> tuple[list[str], Ints, Ints]:
        """The words of a text, with their start and end offsets."""
        pieces = _WORD.split(text)
        bounds = np.fromiter(map(len, pieces), np.int32, len(pieces)).cumsum(dtype=np.int32)
        return pieces[1::2], bounds[:-1:2], bounds[1::2]

    def count_words(self, text: str) -> int:
        """The length that a summary's limit counts."""
        return len(text.split())

    def fold(self, word: str) -> str:
        return word.lower()

    def stems(self, words: Sequence[str]) -> list[str]:
        return self._stemmer.stemWords([self.fold(word) for word in words])

    def is_stop_word(self, word: str) -> bool:
        return self.fold(word) in self.stop_words

    def section_role(self, heading: str) -> SectionRole | None:
        name = self.fold(heading)
        return SectionRole(name) if name in tuple(SectionRole) else None
