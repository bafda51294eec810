"""How far each concept is a subject of the document, as an indexer would judge it."""

import numpy as np

from ...text.columns import Floats
from ...text.document import Document
from ...text.mentions import NO_CONCEPT, Concept
from ...text.structure import Kind, SectionRole
from .profiles import Profiles

_TITLE, _HEADING, _ABSTRACT, _ASIDE = 8.0, 2.0, 2.5, 0.4
_FRAME_SHARE = 0.02
_FRAME_DESCENDANTS = 50


def score_subjects(document: Document, profiles: Profiles) -> tuple[Concept, ...]:
    """Prominent, frequent and specific concepts come first. The best scores 1."""
    mentions, concepts = document.mentions, document.concepts
    is_tagged = mentions.concept != NO_CONCEPT
    sentence = document.token_sentence[mentions.first_token[is_tagged]]
    weight = np.bincount(
        mentions.concept[is_tagged], _prominence(document)[sentence], len(concepts)
    )
    scores = np.log1p(weight) ** 2 * _specificity(concepts, profiles)
    scores = (scores / (scores.max(initial=0) or 1)).round(3).tolist()
    return tuple(Concept(c.id, c.label, score) for c, score in zip(concepts, scores, strict=True))


def _prominence(document: Document) -> Floats:
    """What a mention is worth in each sentence."""
    sentences = document.sentences
    worth = np.where(document.is_body, 1.0, _ASIDE)
    worth[document.in_sections(SectionRole.ABSTRACT)] = _ABSTRACT
    is_heading = sentences.kind == Kind.HEADING
    worth[is_heading] = np.where(sentences.section[is_heading] == 0, _TITLE, _HEADING)
    return worth


def _specificity(concepts: tuple[Concept, ...], profiles: Profiles) -> Floats:
    """Low for everyday words and broad classes, and 0 for the frames at an ontology's top."""
    ontology = profiles.ontology
    numbers = profiles.numbers(concepts)
    below = ontology.descendant_count[numbers]
    rarity = np.array([profiles.label_rarity(concept.label) for concept in concepts])
    is_frame = (ontology.depth[numbers] == 0) & (
        below > max(_FRAME_SHARE * len(ontology), _FRAME_DESCENDANTS)
    )
    is_frame |= below > len(ontology) / 2
    return rarity * (1 - 0.6 * np.log1p(below) / np.log1p(len(ontology))) * ~is_frame
