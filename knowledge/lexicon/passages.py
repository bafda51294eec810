"""A stretch of text as the choice of senses sees it, and the words in it that have senses."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from ...text.columns import Floats, Ints, ints
from ...text.languages import Language, PartOfSpeech
from .wordnet import LEXICON_LANGUAGES, WORD_CLASSES, get_wordnet
from .words import WordSense

_LONGEST_LEMMA = 4
_LOOKED_UP_AS = {PartOfSpeech.PROPN: PartOfSpeech.NOUN} | {tag: tag for tag in WORD_CLASSES}


class Target(NamedTuple):
    """The words from `first` up to `end`, and the senses that they may have."""

    first: int
    end: int
    senses: Sequence[WordSense]


class Passage:
    def __init__(self, sentences: Sequence[Sequence[str]], language: Language) -> None:
        self.language = language
        self.words = list(chain.from_iterable(sentences))
        self.tags = list(chain.from_iterable(map(language.parts_of_speech, sentences)))
        self.sentence: Ints = np.repeat(np.arange(len(sentences)), ints(map(len, sentences)))

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def stems(self) -> list[str]:
        return self.language.stems(self.words)

    @cached_property
    def word_senses(self) -> list[list[WordSense]]:
        """The senses of each word taken alone; none for a function word."""
        pairs = list(zip(self.words, self.tags, strict=True))
        senses = {pair: self._senses(*pair) for pair in dict.fromkeys(pairs)}
        return list(map(senses.__getitem__, pairs))

    def targets(self, joined: Sequence[bool] | None = None) -> Iterator[Target]:
        """The content words, longest lemma first. No lemma spans a word that is not `joined`."""
        first = 0
        while first < len(self) and self.language.code in LEXICON_LANGUAGES:
            end = first + 1
            while end < min(first + _LONGEST_LEMMA, len(self)) and self._runs_on(end, joined):
                end += 1
            target = self._phrase(first, end) or Target(first, first + 1, self.word_senses[first])
            if target.senses:
                yield target
            first = target.end

    def _runs_on(self, word: int, joined: Sequence[bool] | None) -> bool:
        return self.sentence[word] == self.sentence[word - 1] and (joined is None or joined[word])

    def _senses(self, word: str, tag: PartOfSpeech) -> list[WordSense]:
        if tag not in _LOOKED_UP_AS or len(word.encode()) < 2 or not word.isalpha():
            return []
        wordnet, language = get_wordnet(), self.language
        senses = wordnet.senses(word, language, _LOOKED_UP_AS[tag])
        return senses if senses or language.is_stop_word(word) else wordnet.senses(word, language)

    def _phrase(self, first: int, last_end: int) -> Target | None:
        wordnet, language, tags = get_wordnet(), self.language, self.tags
        separators = (" ", "-") if language.word_separator else ("",)
        openings = language.lemmas(self.words[first], tags[first])
        opens_lemma = wordnet.words(language).opens_lemma
        for end in range(last_end, first + 1, -1):
            if not any(tag in _LOOKED_UP_AS for tag in tags[first:end]):
                continue
            for separator in separators:
                second = language.fold(self.words[first + 1])[:2]
                if any(opens_lemma(opening + separator + second) for opening in openings):
                    text = separator.join(self.words[first:end])
                    tag = None if separator == "-" else self._phrase_tag(first, end)
                    senses = wordnet.senses(text, language, tag)
                    # "Work in" is a lemma, but rarely more than a verb and a preposition.
                    if senses and (senses[0].uses or tags[end - 1] is not PartOfSpeech.ADP):
                        return Target(first, end, senses)
        return None

    def _phrase_tag(self, first: int, end: int) -> PartOfSpeech:
        """The class that a phrase must have: a verb for "give up", an adverb for "at last"."""
        opening, closing = self.tags[first], self.tags[end - 1]
        if opening is PartOfSpeech.VERB:
            return opening
        if opening not in _LOOKED_UP_AS or opening is PartOfSpeech.ADV:
            return PartOfSpeech.ADV
        is_adjective = closing is PartOfSpeech.VERB or opening is closing is PartOfSpeech.ADJ
        return PartOfSpeech.ADJ if is_adjective else PartOfSpeech.NOUN


class Candidates:
    """One row for each sense of each target."""

    def __init__(self, targets: Sequence[Target]) -> None:
        self.targets = targets
        self.senses = [sense for target in targets for sense in target.senses]
        sizes = ints(len(target.senses) for target in targets)
        self.starts: Ints = sizes.cumsum() - sizes
        self.target: Ints = np.repeat(np.arange(len(targets)), sizes)
        self.synset = ints(sense.synset for sense in self.senses)
        self.uses = ints(sense.uses for sense in self.senses)
        self.rank: Ints = np.arange(len(self.senses)) - self.starts[self.target]

    def shares(self, weights: Floats) -> Floats:
        """Each row's part of its target's total."""
        return weights / np.add.reduceat(weights, self.starts)[self.target]

    def best(self, scores: Floats) -> Ints:
        """The row that wins for each target. A tie goes to the likelier sense."""
        return np.lexsort((-scores, self.target))[self.starts]
