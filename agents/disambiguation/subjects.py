"""How far each concept is a subject of the document."""

import numpy as np

from ...knowledge.ontology import Ontology
from ...text.columns import ints
from ...text.document import Document
from ...text.mentions import NO_CONCEPT, Concept


def score_subjects(document: Document, ontology: Ontology) -> tuple[Concept, ...]:
    chosen = document.mentions.concept
    counts = np.bincount(chosen[chosen != NO_CONCEPT], minlength=len(document.concepts))
    numbers = ints(ontology.number(concept.id) or 0 for concept in document.concepts)
    below = ontology.descendant_count[numbers]
    scores = np.log1p(counts) * (1 - np.log1p(below) / np.log1p(len(ontology)))
    scores[(ontology.depth[numbers] == 0) & (below > len(ontology) / 20)] = 0
    scores = (scores / (scores.max(initial=0) or 1)).round(3).tolist()
    return tuple(Concept(c.id, c.label, s) for c, s in zip(document.concepts, scores, strict=True))
