"""Any language without a folder of its own."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from ...columns import Ints
from ..language import Language
from ..parts_of_speech import PartOfSpeech

_UNSPACED = frozenset({"wuu", "yue", "zh"})
_TRUNCATED_STEM = 6


class Generic(Language):
    """Its stop words are its most common words, and its stems are Snowball's or else prefixes."""

    folder = Path(__file__).parent

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.word_separator = "" if code in _UNSPACED else " "

    @cached_property
    def function_words(self) -> dict[str, PartOfSpeech]:
        words = self.data("common_words", dict[str, str]).get(self.code, "")
        return dict.fromkeys(words.split(), PartOfSpeech.X)

    def parts_of_speech_at(self, words: Sequence[str], places: Ints) -> list[PartOfSpeech]:
        """With no model, every content word counts as a noun."""
        return [
            PartOfSpeech.NUM
            if word[0].isdecimal()
            else self.function_words.get(self.fold(word), PartOfSpeech.NOUN)
            for word in map(words.__getitem__, places.tolist())
        ]

    def _stem(self, folded: str) -> str:
        if self._stemmer or not folded.isalpha():
            return super()._stem(folded)
        return folded[:_TRUNCATED_STEM]

    def _lemma(self, folded: str) -> str:
        return super()._stem(folded)
