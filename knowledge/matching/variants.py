"""The ways of writing a concept that its labels imply."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from ...text.languages import Language
from ..concepts import ConceptKind, Label, LabelKind
from ..label_search import without_accents
from ..ontology import Ontology
from .adjectives import Adjectives
from .grammar import grammar_of

_QUALIFIED = re.compile(r"(.+?)(?: \(|（)([^()（）]+)[)）]")
_INVERTED = re.compile(r"([^,]+), ([^, ]+(?: [^, ]+)?)")
_INNER_STOP = re.compile(r"[.,](?= )")
_SWEEPING_DESCENDANTS = 500


class Rank(IntEnum):
    """Candidates come in this order. A label that fits, of either kind, rules out the rest."""

    PREFERRED = 0
    SYNONYM = 1
    REWRITTEN = 2
    DERIVED = 3


class Variant(NamedTuple):
    text: str
    concept: int
    rank: Rank
    is_name: bool
    """Whether its capitals may be those of a proper name."""


def variants_of(ontology: Ontology, language: Language) -> Iterator[Variant]:
    grammar = grammar_of(language)
    rewrites = [(re.compile(pattern), order) for pattern, order in grammar.rewrites]
    adjectives = Adjectives(ontology, language)

    def ranked(label: Label, is_name: bool) -> Iterator[tuple[str, Rank]]:
        if label.kind is LabelKind.ADJECTIVE:
            yield label.text, Rank.REWRITTEN
            return
        is_preferred = label.kind in (LabelKind.PREFERRED, LabelKind.NAME)
        yield label.text, Rank.PREFERRED if is_preferred else Rank.SYNONYM
        if grammar.accents_are_optional and not label.text.isascii():
            yield without_accents(label.text), Rank.REWRITTEN
        plain = list(_as_in_prose(label.text))
        yield from ((text, Rank.REWRITTEN) for text in plain)
        for text in () if is_name else plain or [label.text]:
            # The adjective of a one-word synonym mostly belongs to the word's other senses.
            if is_preferred or " " in text:
                yield from ((each, Rank.DERIVED) for each in adjectives.variants(text))
            for each in _reordered(text, rewrites):
                if not adjectives.is_adjective(each.rpartition(" ")[2]):
                    yield each, Rank.REWRITTEN

    for concept in range(len(ontology)):
        is_name = ontology.kind(concept) is ConceptKind.INDIVIDUAL
        is_sweeping = _is_sweeping(ontology, concept)
        for label in ontology.tagged_labels(concept):
            if label.tags_in(language.code) and (" " in label.text or not is_sweeping):
                for text, rank in ranked(label, is_name):
                    yield Variant(text, concept, rank, is_name)


def _is_sweeping(ontology: Ontology, concept: int) -> bool:
    """Whether it subsumes half of a large ontology, so that its one word says nothing."""
    return ontology.descendant_count[concept] > max(len(ontology) / 2, _SWEEPING_DESCENDANTS)


def _as_in_prose(label: str) -> Iterator[str]:
    """A thesaurus's "Banks (rivers)", "Groyne / groin" and "Engineering, coastal" as prose."""
    if qualified := _QUALIFIED.fullmatch(label):
        label, qualifier = qualified.groups()
        yield label
        if _abbreviates(qualifier, label):
            yield qualifier
    if " / " in label:
        yield from label.split(" / ")
    if inverted := _INVERTED.fullmatch(label):
        yield f"{inverted[2]} {inverted[1]}"
    if _INNER_STOP.search(label):
        yield _INNER_STOP.sub("", label)


def _reordered(label: str, rewrites: list[tuple[re.Pattern[str], str]]) -> Iterator[str]:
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
