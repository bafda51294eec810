"""The ways of writing a concept that its labels imply."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from ...text.languages import Language
from ..concepts import UNTAGGED, ConceptKind, LabelKind
from ..ontology import Ontology
from .grammar import grammar_of

_QUALIFIED = re.compile(r"(.+?)(?: \(|（)([^()（）]+)[)）]")
_INVERTED = re.compile(r"([^,]+), ([^, ]+(?: [^, ]+)?)")
_INNER_STOP = re.compile(r"[.,](?= )")
_SWEEPING_DESCENDANTS = 500


class Rank(IntEnum):
    """Where two concepts are written alike, only those of the best rank are candidates."""

    LABEL = 0
    VARIANT = 1


class Variant(NamedTuple):
    text: str
    concept: int
    rank: Rank
    is_name: bool
    """Whether its capitals may be those of a proper name."""


def variants_of(ontology: Ontology, language: Language) -> Iterator[Variant]:
    rewrites = [(re.compile(pattern), order) for pattern, order in grammar_of(language).rewrites]
    for concept in range(len(ontology)):
        is_name = ontology.kind(concept) is ConceptKind.INDIVIDUAL
        for label in ontology.tagged_labels(concept):
            if label.language not in (language.code, UNTAGGED) or label.kind is LabelKind.INEXACT:
                continue
            if _is_sweeping(ontology, concept) and " " not in label.text:
                continue
            rank = Rank.VARIANT if label.kind is LabelKind.ADJECTIVE else Rank.LABEL
            yield Variant(label.text, concept, rank, is_name)
            for text in _rewritten(label.text, rewrites):
                yield Variant(text, concept, Rank.VARIANT, is_name)


def _is_sweeping(ontology: Ontology, concept: int) -> bool:
    """Whether it subsumes half of a large ontology, so that its one word says nothing."""
    return ontology.descendant_count[concept] > max(len(ontology) / 2, _SWEEPING_DESCENDANTS)


def _rewritten(label: str, rewrites: list[tuple[re.Pattern[str], str]]) -> Iterator[str]:
    if qualified := _QUALIFIED.fullmatch(label):
        label, qualifier = qualified.groups()
        yield label
        if _abbreviates(qualifier, label):
            yield qualifier
    if inverted := _INVERTED.fullmatch(label):
        yield f"{inverted[2]} {inverted[1]}"
    if _INNER_STOP.search(label):
        yield _INNER_STOP.sub("", label)
    for pattern, order in rewrites:
        if found := pattern.fullmatch(label):
            yield order.format(*found.groups())


def _abbreviates(qualifier: str, label: str) -> bool:
    """True of "mean sea level (MSL)", and not of "Georgia (USA)"."""
    letters = iter(label.upper())
    return (
        qualifier.isupper()
        and qualifier[0] == label[0].upper()
        and all(letter in letters for letter in qualifier)
    )
