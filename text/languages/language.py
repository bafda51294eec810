"""What Texminer needs to know of a language."""

import threading
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import compress, pairwise
from pathlib import Path
from typing import ClassVar, TypeVar

import msgspec
import numpy as np
import Stemmer

from ..columns import Ints
from ..structure import SectionRole
from .frequency import FrequencyTable
from .headings import HeadingPatterns, Headings
from .inflection import Inflection, InflectionRules
from .memo import WordMemo
from .parts_of_speech import PartOfSpeech
from .sentences import SentenceRules, SentenceSplitter
from .tagger import Tagger
from .words import split_words

T = TypeVar("T")
_ENGLISH = Path(__file__).parent / "english"
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200c\u200d\u2060"))
_FEWEST_MARKERS = 3
_INFLECTS_LIKE = {PartOfSpeech.PROPN: PartOfSpeech.NOUN, PartOfSpeech.AUX: PartOfSpeech.VERB}


class WordLists(msgspec.Struct, frozen=True):
    """Words separated by spaces."""

    markers: str = ""
    """The commonest words."""
    rivals: str = ""
    """The commonest words of languages that share some of the markers."""
    function_words: dict[PartOfSpeech, str] = {}


class Language:
    """A subclass names its folder of data, and overrides what data cannot express."""

    folder: ClassVar[Path]
    word_separator = " "
    stems_are_lemmas = False

    def __init__(self, code: str) -> None:
        self.code = code
        self._stemmer_lock = threading.Lock()
        self._terms = WordMemo(self._term)
        self._lemmas = WordMemo(lambda word: self._lemma(self.fold(word)))
        self._zipfs = WordMemo(lambda word: self.frequencies.zipf(self.fold(word)))

    def data(self, topic: str, shape: type[T]) -> T:
        """This language's `<topic>.toml`, or `shape()` if it has none."""
        return _read_topic(self.folder, topic, shape)

    def recognises(self, text: str) -> bool:
        """Whether a text is plainly in this language. False leaves the question open."""
        markers, rivals = self._markers
        words = text.lower().split()
        return len(markers.intersection(words)) >= _FEWEST_MARKERS and rivals.isdisjoint(words)

    def sentence_spans(self, paragraph: str) -> list[tuple[int, int]]:
        """Trimmed spans that cover everything but the spaces between sentences."""
        spans = []
        for start, end in pairwise([0, *self._splitter.cuts(paragraph), len(paragraph)]):
            if piece := paragraph[start:end].lstrip():
                first = end - len(piece)
                spans.append((first, first + len(piece.rstrip())))
        return spans

    def split_words(self, text: str) -> tuple[list[str], Ints, Ints]:
        """The words of a text, with their start and end offsets."""
        return split_words(text)

    def count_words(self, text: str) -> int:
        """The length that a summary's limit counts."""
        return len(text.split() if self.word_separator else self.split_words(text)[0])

    def fold(self, word: str) -> str:
        """A word or phrase without the differences of spelling that a search should ignore."""
        if word.isascii():
            return word.lower()
        folded = unicodedata.normalize("NFKC", word).lower()
        return folded if folded.isalpha() else folded.translate(_INVISIBLE)

    def stems(self, words: Iterable[str]) -> list[str]:
        return [self._terms[word][0] for word in words]

    def is_stop_word(self, word: str) -> bool:
        """Whether a word is a function word."""
        return self._terms[word][1]

    def terms(self, words: Sequence[str]) -> list[tuple[str, bool]]:
        """Each word's stem and whether it is a stop word, in one look-up."""
        return list(map(self._terms.__getitem__, words))

    def lemma(self, word: str) -> str:
        """A word folded and without its number or clitics: the key that labels match on."""
        return self._terms[word][0] if self.stems_are_lemmas else self._lemmas[word]

    def lemma_of_each(self, words: Iterable[str]) -> list[str]:
        if self.stems_are_lemmas:
            return self.stems(words)
        return list(map(self._lemmas.__getitem__, words))

    def is_plural(self, noun: str) -> bool:
        return self.lemma(noun) != self.fold(noun)

    def lemmas(self, word: str, part_of_speech: PartOfSpeech) -> list[str]:
        """Folded forms under which a dictionary may list a word, the word itself first."""
        tag = _INFLECTS_LIKE.get(part_of_speech, part_of_speech)
        folded = self.fold(word)
        return list(dict.fromkeys([folded, *self._dictionary_forms(folded, tag)]))

    def parts_of_speech(self, words: Sequence[str]) -> list[PartOfSpeech]:
        """A tag for each word of one sentence. Punctuation may be given, but is not needed."""
        is_word = [word.isalnum() or any(map(str.isalnum, word)) for word in words]
        kept = list(compress(words, is_word))
        tags = iter(self.parts_of_speech_at(kept, np.arange(len(kept))))
        return [next(tags) if each else PartOfSpeech.PUNCT for each in is_word]

    def parts_of_speech_at(self, words: Sequence[str], places: Ints) -> list[PartOfSpeech]:
        """The tags of `words[places]` alone. The rest are context; none may be punctuation."""
        return self._tagger.tag(words, places)

    def section_role(self, heading: str) -> SectionRole | None:
        """The role that a heading announces, in this language or in English."""
        return self._headings.role(heading)

    def general_frequency(self, word: str) -> float:
        """How common a word is in general language, on the Zipf scale; 0 if unknown."""
        return self._zipfs[word]

    @cached_property
    def frequencies(self) -> FrequencyTable:
        return FrequencyTable(self.folder / "frequencies.npz")

    @cached_property
    def function_words(self) -> dict[str, PartOfSpeech]:
        """Folded, each with its most frequent part of speech."""
        lists = self.data("words", WordLists).function_words
        return {self.fold(word): tag for tag, words in lists.items() for word in words.split()}

    def _term(self, word: str) -> tuple[str, bool]:
        folded = self.fold(word)
        return self._stem(folded), folded in self.function_words

    def _stem(self, folded: str) -> str:
        with self._stemmer_lock:
            return (self._stemmer and self._stemmer.stemWord(folded)) or folded

    def _lemma(self, folded: str) -> str:
        return self._inflection.singular(folded)

    def _dictionary_forms(self, folded: str, tag: PartOfSpeech) -> list[str]:
        return self._inflection.candidates(folded, tag)

    def _with_english(self, topic: str, shape: type[T]) -> list[T]:
        """Technical writing in any language borrows English headings and abbreviations."""
        folders = dict.fromkeys([self.folder, _ENGLISH])
        return [_read_topic(folder, topic, shape) for folder in folders]

    @cached_property
    def _markers(self) -> tuple[frozenset[str], frozenset[str]]:
        lists = self.data("words", WordLists)
        return frozenset(lists.markers.split()), frozenset(lists.rivals.split())

    @cached_property
    def _stemmer(self) -> Stemmer.Stemmer | None:
        try:
            return Stemmer.Stemmer(self.code, 0)
        except KeyError:  # Snowball has no stemmer for this language
            return None

    @cached_property
    def _splitter(self) -> SentenceSplitter:
        return SentenceSplitter(self, self._with_english("sentences", SentenceRules))

    @cached_property
    def _headings(self) -> Headings:
        return Headings(self._with_english("headings", HeadingPatterns), self.fold)

    @cached_property
    def _inflection(self) -> Inflection:
        return Inflection(self.data("inflection", InflectionRules), self.frequencies.zipf)

    @cached_property
    def _tagger(self) -> Tagger:
        return Tagger(self)


@cache
def _read_topic(folder: Path, topic: str, shape: type[T]) -> T:
    path = folder / f"{topic}.toml"
    return msgspec.toml.decode(path.read_bytes(), type=shape) if path.exists() else shape()
