"""Relational adjectives in labels: "tidal" for the tide, "tide range" for the tidal range."""

from collections.abc import Iterator
from functools import cache

from ...text.languages import Language
from ..concepts import LabelKind
from ..ontology import Ontology
from .grammar import grammar_of

_SHORTEST_NOUN = 5
"""An ending on a shorter noun too often makes another word: port and portal, sign and signal."""
_EVERYDAY_FREQUENCY = 4.0
"""A commoner adjective has drifted from its noun: organ and organic, nature and natural."""
_LONGEST_LABEL = 4


class Adjectives:
    """Pairs of noun and adjective, from the ontology, the language's list and its endings."""

    def __init__(self, ontology: Ontology, language: Language) -> None:
        self._language = language
        self._grammar = grammar_of(language)
        self._listed = {noun: words.split() for noun, words in self._grammar.adjectives.items()}
        self._vocabulary: set[str] = set()
        for concept in range(len(ontology)):
            labels = ontology.tagged_labels(concept)
            labels = [label for label in labels if label.tags_in(language.code)]
            for label in labels:
                self._vocabulary.update(label.text.lower().split())
                if label.kind is LabelKind.ADJECTIVE:
                    self._listed.setdefault(labels[0].text.lower(), []).append(label.text.lower())
        self._attested = cache(self._attested_adjectives)
        self._nouns: dict[str, list[str]] = {}
        for noun in sorted(self._vocabulary | self._listed.keys()):
            for adjective in self._attested(noun):
                self._nouns.setdefault(adjective, []).append(noun)

    def variants(self, label: str) -> Iterator[str]:
        """The label with one noun made an adjective, or one adjective a noun."""
        words = label.lower().split()
        if len(words) == 1:
            yield from self._adjectives(words[0]) if label[1:].islower() else ()
        elif len(words) <= _LONGEST_LABEL:
            for place in range(len(words)):
                yield from map(" ".join, self._exchanged(words, place))

    def is_adjective(self, word: str) -> bool:
        return word.lower() in self._nouns

    def _exchanged(self, words: list[str], place: int) -> Iterator[list[str]]:
        before, word, after = words[:place], words[place], words[place + 1 :]
        genitive = self._grammar.adjective_stands_for
        if not genitive:
            nouns = self._nouns.get(word, []) if after else []
            yield from ([*before, other, *after] for other in self._attested(word) + nouns)
        elif before:
            yield from ([*before, genitive, noun, *after] for noun in self._nouns.get(word, ()))
            phrase = [w for w in before if w not in self._grammar.articles]
            if phrase and self._grammar.respellings.get(phrase[-1], phrase[-1]) == genitive:
                yield from ([*phrase[:-1], other, *after] for other in self._attested(word))

    def _attested_adjectives(self, noun: str) -> list[str]:
        return [
            adjective
            for adjective in self._adjectives(noun)
            if adjective in self._vocabulary or self._language.general_frequency(adjective)
        ]

    def _adjectives(self, word: str) -> list[str]:
        noun = self._language.lemma(word)
        listed = self._listed.get(word) or self._listed.get(noun, [])
        if len(noun) < _SHORTEST_NOUN:
            return listed
        endings = self._grammar.adjective_endings
        ending = max(filter(noun.endswith, endings), key=len, default=None)
        made = (
            [noun.removesuffix(ending) + new for new in endings[ending].split()] if ending else []
        )
        frequency = self._language.general_frequency
        return listed + [word for word in made if frequency(word) < _EVERYDAY_FREQUENCY]
