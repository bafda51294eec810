"""A summary's length: a ceiling in words or in sentences."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

from ...bus.options import DEFAULT_WORDS, Options
from .candidates import Candidates

_WORDS_IN_A_SENTENCE = 24


class Budget(NamedTuple):
    limit: int
    unit: Literal["words", "sentences"] = "words"

    @classmethod
    def of(cls, options: Options, sources: Sequence[Candidates]) -> Self:
        """A ratio is a share of the words of the sentences that may be quoted."""
        if options.sentences:
            return cls(options.sentences, "sentences")
        if options.ratio:
            return cls(int(options.ratio * sum(int(each.words.sum()) for each in sources)))
        return cls(options.words or DEFAULT_WORDS)

    @property
    def sentences(self) -> int:
        """About how many sentences it has room for."""
        return self.limit // _WORDS_IN_A_SENTENCE if self.unit == "words" else self.limit

    def cost(self, words: int) -> int:
        """What a sentence of so many words takes from the limit."""
        return words if self.unit == "words" else 1

    def too_small(self, needed: int) -> str:
        """The note for a summary that had room for nothing."""
        return f"No sentence fits the length. The smallest that would work is {needed} {self.unit}."
