"""What a query means: its words, as the library's languages would put them, and its concepts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ....knowledge.expansion import translations
from ....knowledge.question import Named, Question
from ....text.languages import Language
from ..store.indexing import concept_token, unaccented

_MOST_WORDS = 100
_MOST_PAIRS = 20
_LABEL_WEIGHT = 0.5


class Word(NamedTuple):
    """Its stems and translations count as one term, with one frequency (Pirkola, 1998)."""

    stems: tuple[str, ...]
    translations: tuple[str, ...] = ()
    weight: float = 1.0


class Topic(NamedTuple):
    """Words that name a concept."""

    words: tuple[int, ...]
    """Places among the query's words."""
    concepts: tuple[str, ...]
    """The tokens of the concepts that they may name."""


class Meaning(NamedTuple):
    words: tuple[Word, ...] = ()
    topics: tuple[Topic, ...] = ()
    pairs: tuple[tuple[int, int], ...] = ()
    """The places of words that were typed one after the other."""

    @property
    def groups(self) -> list[tuple[str, ...]]:
        """The tokens of each word, then of each topic."""
        words = [word.stems + word.translations for word in self.words]
        return words + [topic.concepts for topic in self.topics]

    @property
    def tokens(self) -> list[str]:
        return list(dict.fromkeys(token for group in self.groups for token in group))


def interpret(question: Question, languages: Sequence[Language]) -> Meaning:
    """`languages` are the library's. A concept's label in them finds untagged documents too."""
    others = [language for language in languages if language.code != question.language.code]
    words = _typed_words(question, others)
    pairs = tuple(pairwise(range(len(words))))[:_MOST_PAIRS]
    terms = unaccented(question.tokens.terms)
    translated = {stem for word in words.values() for stem in word.translations}
    spellings = []
    for named in question.named[:_MOST_WORDS]:
        labelled = [stem for stem in _label_stems(named, others) if stem not in translated]
        for stem in labelled:
            words.setdefault(stem, Word((stem,), weight=_LABEL_WEIGHT))
        typed = [terms[term] for term in question.tokens.term[named.first : named.end]]
        spellings.append(({*typed, *labelled}, concept_tokens(named)))
    topics = (
        Topic(tuple(place for place, stem in enumerate(words) if stem in stems), concepts)
        for stems, concepts in spellings
    )
    return Meaning(tuple(words.values()), tuple(dict.fromkeys(topics)), pairs)


def concept_tokens(named: Named) -> tuple[str, ...]:
    return tuple(concept_token(named.ontology.iri(concept)) for concept in named.concepts)


def _typed_words(question: Question, others: Sequence[Language]) -> dict[str, Word]:
    """By their stems. A query of nothing but stop words is taken at its word."""
    tokens = question.tokens
    content = np.flatnonzero(~tokens.is_stop | tokens.is_stop.all())[:_MOST_WORDS].tolist()
    repeats = Counter(tokens.term[content].tolist())
    phrases = (range(named.first, named.end) for named in question.named)
    idiomatic = {token for phrase in phrases if len(phrase) > 1 for token in phrase}
    words: dict[str, Word] = {}
    for token in content:
        term, [written] = tokens.term.item(token), tokens.words(token, token + 1)
        foreign = (language.stems([written])[0] for language in others)
        stems = tuple(dict.fromkeys(unaccented([tokens.terms[term], *foreign])))
        targets = () if token in idiomatic else others  # a "dique de abrigo" is no coat
        translated = dict.fromkeys(_translated_stems(written, question.language, targets))
        new = tuple(stem for stem in translated if stem not in stems)
        words.setdefault(stems[0], Word(stems, new, repeats[term] ** 0.5))
    return words


def _translated_stems(word: str, source: Language, targets: Iterable[Language]) -> Iterator[str]:
    for target in targets:
        for translation in translations(word, source, target):
            if len(stems := _content_stems(translation, target)) == 1:
                yield stems[0]


def _label_stems(named: Named, languages: Iterable[Language]) -> Iterator[str]:
    for language in languages:
        for concept in named.concepts:
            for label in named.ontology.labels(concept, language.code)[:1]:
                yield from _content_stems(label, language)


def _content_stems(text: str, language: Language) -> list[str]:
    terms = language.terms(language.split_words(text)[0])
    return unaccented(stem for stem, is_stop in terms if not is_stop)
