"""Whether a document belongs to an ontology's field: are its most frequent terms in it?"""

import numpy as np

from ..text.columns import Flags
from ..text.mentions import Concept, Domain, Mentions
from ..text.tokens import Tokens

DEFAULT_THRESHOLD = 0.5
_TERMS = 20


def check_domain(
    name: str,
    tokens: Tokens,
    within: Flags,
    concepts: tuple[Concept, ...],
    mentions: Mentions,
    threshold: float,
) -> Domain:
    edges = np.zeros(len(tokens) + 1, int)
    edges[mentions.first_token] += 1
    edges[mentions.end_token] -= 1
    other = within & ~tokens.is_stop & (edges.cumsum()[:-1] == 0)
    named = mentions.candidates[mentions.candidate_bounds[:-1]]
    counts = np.bincount(np.concatenate([named, len(concepts) + tokens.term[other]]))
    top = [term for term in np.argsort(-counts, kind="stable")[:_TERMS].tolist() if counts[term]]
    known = tuple(concepts[term].label for term in top if term < len(concepts))
    unknown = tuple(tokens.terms[term - len(concepts)] for term in top if term >= len(concepts))
    coverage = len(known) / max(len(top), 1)
    return Domain(
        name=name,
        coverage=coverage,
        accepted=coverage >= threshold,
        known_terms=known,
        unknown_terms=unknown,
    )
