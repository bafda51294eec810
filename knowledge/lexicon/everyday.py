"""How often, in everyday use, an ontology's one-word labels mean their concepts.

A "groin" is seldom a coastal structure, and an adjectival "current" never a flow. The answer is
the share of a word's uses that fall to WordNet senses like the concept's definition. It is
cached with the ontology, so that reading a document does not open WordNet.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from ...text.languages import Language, PartOfSpeech
from ..cache import cached
from ..concepts import UNTAGGED, LabelKind
from ..ontology import Ontology
from .wordnet import LEXICON_LANGUAGES

Shares = dict[PartOfSpeech, float]

_EVERYDAY_ZIPF = 3.0


class EverydayUse(Struct, frozen=True):
    shares: dict[str, dict[str, Shares]]
    """By IRI and lemma, for common words and defined concepts only."""


def everyday_shares(ontology: Ontology, iri: str, word: str, language: Language) -> Shares:
    """By part of speech, how often the word means this concept. Empty if nothing is known."""
    return _everyday_use(ontology, language).shares.get(iri, {}).get(language.lemma(word), {})


def usual_share(shares: Shares) -> float:
    """The share for a noun, else for the word's likeliest class; 1 if nothing is known."""
    return shares.get(PartOfSpeech.NOUN, max(shares.values(), default=1.0))


@lru_cache(maxsize=32)
def _everyday_use(ontology: Ontology, language: Language) -> EverydayUse:
    key = (ontology.fingerprint, language.code)
    return cached(key, EverydayUse, lambda: _compile(ontology, language))


def _compile(ontology: Ontology, language: Language) -> EverydayUse:
    shares: dict[str, dict[str, Shares]] = {}
    for concept, word in _common_labels(ontology, language):
        from .alignment import shares_of_use  # brings scipy, which most glossaries never need

        if found := shares_of_use(ontology, concept, word, language):
            shares.setdefault(ontology.iri(concept), {})[language.lemma(word)] = found
    return EverydayUse(shares)


def _common_labels(ontology: Ontology, language: Language) -> Iterator[tuple[int, str]]:
    if language.code not in LEXICON_LANGUAGES:
        return
    for concept in range(len(ontology)):
        for label in ontology.tagged_labels(concept):
            word = label.text
            if (
                word.isalpha()
                and not word.isupper()
                and label.language in (language.code, UNTAGGED)
                and label.kind not in (LabelKind.INEXACT, LabelKind.ADJECTIVE)
                and language.general_frequency(word) >= _EVERYDAY_ZIPF
                and ontology.definitions(concept)
            ):
                yield concept, word
