"""WordNet's synsets, their relations, and the words that name them."""

from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np
from msgspec import Struct

from ...text.columns import Ints
from ...text.languages import Language, PartOfSpeech
from ..index import Links
from .storage import load
from .words import Words, WordSense, WordTable

LEXICON_LANGUAGES = ("en", "es", "ar", "ja")
WORD_CLASSES = {
    PartOfSpeech.NOUN: "n",
    PartOfSpeech.VERB: "v",
    PartOfSpeech.ADJ: "a",
    PartOfSpeech.ADV: "r",
}


class Synsets(Struct, frozen=True, kw_only=True):
    offset: Ints
    word_class: str
    """One letter each: `n`, `v`, `a` or `r`."""
    supersense: Ints
    """The number of the lexicographer's file, such as 17 for `noun.object`."""
    hypernyms: Links
    related: Links
    """Parts, wholes, derivations, topics and the other pointers, in both directions."""


class Glosses(Struct, frozen=True, kw_only=True):
    """For each synset, the English stems of its lemmas, definition and examples, as a set."""

    stems: list[str]
    bags: Links


class WordNet:
    """Synsets are numbered from 0. A language that has no wordnet has no words."""

    def __init__(self) -> None:
        self.synsets = load("synsets", Synsets)
        self._words: dict[str, Words] = {}

    def __len__(self) -> int:
        return len(self.synsets.offset)

    @cached_property
    def glosses(self) -> Glosses:
        return load("glosses", Glosses)

    def words(self, language: Language) -> Words:
        """The language must be one of `LEXICON_LANGUAGES`."""
        if language.code not in self._words:
            table = load(f"words-{language.code}", WordTable)
            self._words[language.code] = Words(table, language, len(self))
        return self._words[language.code]

    def senses(
        self, text: str, language: Language, part_of_speech: PartOfSpeech | None = None
    ) -> list[WordSense]:
        """The senses of a word or phrase in any inflection, likeliest first."""
        if part_of_speech is None:
            found = [sense for tag in WORD_CLASSES for sense in self.senses(text, language, tag)]
            return sorted(found, key=lambda sense: -sense.uses)
        lemmas = _dictionary_forms(text, language, part_of_speech)
        by_lemma = [self.senses_of_lemma(lemma, language, part_of_speech) for lemma in lemmas]
        # "Waves" is a lemma too, but a far rarer one than "wave".
        return max(filter(None, by_lemma), key=_total_uses, default=[])

    def senses_of_lemma(
        self, lemma: str, language: Language, part_of_speech: PartOfSpeech
    ) -> list[WordSense]:
        if language.code not in LEXICON_LANGUAGES:
            return []
        wanted, classes = WORD_CLASSES.get(part_of_speech), self.synsets.word_class
        senses = self.words(language).senses(language.fold(lemma))
        return [sense for sense in senses if classes[sense.synset] == wanted]

    def lemmas(self, synset: int, language: Language) -> list[str]:
        """The synonyms that name a synset in a language, most used first."""
        if language.code not in LEXICON_LANGUAGES:
            return []
        senses = self.words(language).naming(synset)
        senses.sort(key=lambda sense: (-sense.uses, -language.general_frequency(sense.lemma)))
        return [sense.lemma for sense in senses]

    def name(self, synset: int) -> str:
        """The offset and word class, such as `09213565-n`."""
        return f"{self.synsets.offset[synset]:08}-{self.synsets.word_class[synset]}"

    def number(self, name: str) -> int:
        """The synset that `name` gave this for."""
        rows = np.flatnonzero(self.synsets.offset == int(name[:-2])).tolist()
        return next(row for row in rows if self.synsets.word_class[row] == name[-1])

    def ancestors(self, synset: int) -> list[int]:
        """Nearest first."""
        return self.synsets.hypernyms.reachable(synset)


@cache
def get_wordnet() -> WordNet:
    return WordNet()


def _total_uses(senses: list[WordSense]) -> int:
    return sum(sense.uses for sense in senses)


def _dictionary_forms(text: str, language: Language, tag: PartOfSpeech) -> Iterator[str]:
    """In a phrase, either the last word or the first may be inflected."""
    *before, last = text.split() or [""]
    for lemma in language.lemmas(last, tag):
        yield " ".join([*before, lemma])
    if before:
        for lemma in language.lemmas(before[0], tag):
            yield " ".join([lemma, *before[1:], last])
