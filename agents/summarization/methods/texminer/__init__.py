"""The Texminer paper's method: weigh terms, class sentences in the ontology, apply its rules."""

import numpy as np

from .....bus.options import Options
from ...candidates import Candidates
from ...selection import Ranking
from ..surface import ByTopic
from .classes import NO_CLASS, classify
from .ranks import RANKS, rank_sentences
from .vector_space import term_weights
from .weighting import weighting_rules

_ONTOLOGY = 0.5
_DISCOUNT = 0.9


def rank(candidates: Candidates, options: Options) -> Ranking:
    terms = term_weights(candidates)
    classes = classify(candidates)
    rules = weighting_rules(candidates)
    meaning = (terms + _ONTOLOGY * classes.relevance) * (1 + sum(rules.values()))
    ranks = rank_sentences(candidates, meaning)
    factors = np.array([each.factor for each in RANKS])

    def reason(row: int) -> str:
        reasons = [RANKS[ranks[row]].reason, f"term weight {terms[row]:.2f}"]
        if candidates.placement and classes.node[row] != NO_CLASS:
            label = candidates.placement.label(classes.node[row], candidates.language.code)
            reasons.append(f"in the class “{label}”")
        return "; ".join(reasons + [f"has {rule}" for rule, bonus in rules.items() if bonus[row]])

    # A sentence in no class is a topic of its own.
    topic = np.where(classes.node == NO_CLASS, -1 - np.arange(len(candidates)), classes.node)
    return ByTopic(meaning * factors[ranks], reason, topic, _DISCOUNT)
