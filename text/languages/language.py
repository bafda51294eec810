"""What Texminer needs to know of a language. This class alone serves any that has no folder."""

import re
import threading
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import ClassVar, TypeVar

import msgspec
import numpy as np
import Stemmer

from ..columns import Ints
from ..structure import SectionRole
from .headings import HeadingPatterns, Headings
from .parts_of_speech import PartOfSpeech
from .sentences import SentenceRules, SentenceSplitter

T = TypeVar("T")
_WORD = re.compile(r"([^\W_]+)")
_CACHED_WORDS = 100_000


class WordLists(msgspec.Struct, frozen=True):
    function_words: dict[PartOfSpeech, str] = {}


class Language:
    folder: ClassVar[Path] = Path(__file__).parent / "generic"
    word_separator: ClassVar[str] = " "
    is_right_to_left = False

    def __init__(self, code: str) -> None:
        self.code = code
        self._stemmer_lock = threading.Lock()
        self._stemmer = Stemmer.Stemmer(code if code in ("en", "es") else "en", 0)
        self.lemma = lru_cache(_CACHED_WORDS)(self._lemma)
        """A word folded and without its inflection: a key to match on, not always a word."""

    def data(self, topic: str, shape: type[T]) -> T:
        """This language's `<topic>.toml`, or `shape()` if it has none."""
        return _read_topic(self.folder / f"{topic}.toml", shape)

    def sentence_spans(self, paragraph: str) -> list[tuple[int, int]]:
        """Trimmed spans that cover everything but the spaces between sentences."""
        spans = []
        for start, end in pairwise([0, *self._splitter.cuts(paragraph), len(paragraph)]):
            piece = paragraph[start:end].lstrip()
            if piece:
                spans.append((end - len(piece), end - len(piece) + len(piece.rstrip())))
        return spans

    def split_words(self, text: str) -> tuple[list[str], Ints, Ints]:
        """The words of a text, with their start and end offsets."""
        pieces = _WORD.split(text)
        bounds = np.fromiter(map(len, pieces), np.int32, len(pieces)).cumsum(dtype=np.int32)
        return pieces[1::2], bounds[:-1:2], bounds[1::2]

    def count_words(self, text: str) -> int:
        """The length that a summary's limit counts."""
        return len(text.split())

    def fold(self, word: str) -> str:
        """A word or phrase without the differences of spelling that a search should ignore."""
        return word.lower()

    def stems(self, words: Sequence[str]) -> list[str]:
        with self._stemmer_lock:
            return self._stemmer.stemWords([self.fold(word) for word in words])

    def lemmas(self, word: str, part_of_speech: PartOfSpeech) -> list[str]:
        """Folded forms under which a dictionary may list a word, the word itself first."""
        return list(dict.fromkeys([self.fold(word), self.lemma(word)]))

    def is_stop_word(self, word: str) -> bool:
        return word.lower() in self.function_words

    def parts_of_speech(self, words: Sequence[str]) -> list[PartOfSpeech]:
        """A tag for each word of one sentence."""
        return [self.function_words.get(word.lower(), PartOfSpeech.NOUN) for word in words]

    def section_role(self, heading: str) -> SectionRole | None:
        return self._headings.role(heading)

    def general_frequency(self, word: str) -> float:
        """How common a word is in general language, on the Zipf scale; 0 if unknown."""
        return 0.0

    @cached_property
    def function_words(self) -> dict[str, PartOfSpeech]:
        lists = self.data("words", WordLists).function_words
        return {word: tag for tag, words in lists.items() for word in words.split()}

    @cached_property
    def _splitter(self) -> SentenceSplitter:
        return SentenceSplitter(self.data("sentences", SentenceRules), self.function_words)

    @cached_property
    def _headings(self) -> Headings:
        return Headings(self.data("headings", HeadingPatterns), self.fold)

    def _lemma(self, word: str) -> str:
        return self.fold(word)


@cache
def _read_topic(path: Path, shape: type[T]) -> T:
    return msgspec.toml.decode(path.read_bytes(), type=shape) if path.exists() else shape()
