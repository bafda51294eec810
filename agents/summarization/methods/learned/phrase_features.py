"""What the phrase model sees, for the phrases of the shortlisted sentences."""

import numpy as np

from .....text.columns import Floats, Ints
from .....text.mentions import NO_CONCEPT
from .evidence import Evidence
from .trees import Features
from .zones import ZONES

ABSTRACT_TOKENS = 200
"""The length of the abstract that the model speaks of."""
_BEST = 12


def phrase_features(evidence: Evidence, worth: Floats, wanted: Ints) -> Features:
    """`worth` is the sentence model's score for each sentence; `wanted` are phrase numbers."""
    phrases, usage, size = evidence.phrases, evidence.usage, len(evidence.candidates)
    counts = phrases.counts
    first, last = phrases.first[wanted], phrases.last[wanted]
    rank = np.empty(size)
    rank[np.argsort(-worth, kind="stable")] = np.arange(size)
    entry_rank = rank[counts.row]
    best_rank = np.full(len(phrases), float(size))
    np.minimum.at(best_rank, counts.column, entry_rank)
    first_row = np.full(len(phrases), size)
    np.minimum.at(first_row, counts.column, counts.row)
    last_row = np.zeros(len(phrases), int)
    np.maximum.at(last_row, counts.column, counts.row)
    weight = np.maximum(worth, 0.01) ** 3
    expected = counts.centroid(weight * ABSTRACT_TOKENS / (weight @ phrases.lengths or 1))
    keenest = weight**2
    stand_ins = counts.centroid(evidence.stands_in)
    spread = counts.spread
    zones = evidence.zone_spread.take(wanted, axis=1)
    content = ~phrases.is_stop
    features: dict[str, np.ndarray | float] = {
        "sentences": size,
        "kind": phrases.is_pair[wanted] * 4 + content[first] * 2 + content[last],
        "spread": spread[wanted],
        "share": spread[wanted] / size,
        "first_position": first_row[wanted] / size,
        "expected": expected[wanted],
        "expected_of_rarer_word": np.minimum(expected[first], expected[last]),
        "expected_of_commoner_word": np.maximum(expected[first], expected[last]),
        "expected_in_best": (counts.centroid(keenest / keenest.sum())[wanted] + 1e-4)
        / expected[wanted],
        "expected_anywhere": spread[wanted] / size / expected[wanted],
        "in_stand_ins": stand_ins[wanted],
        "last_position": last_row[wanted] / size,
        "bond": spread[wanted] / np.minimum(spread[first], spread[last]),
        "best_rank": best_rank[wanted],
        "among_best": counts.centroid(1.0 * (rank < _BEST))[wanted],
        "mean_worth": counts.column_sums(worth[counts.row])[wanted] / spread[wanted],
        "zones": (zones > 0).sum(axis=0),
        "in_title": evidence.in_title[wanted] * 4
        + (evidence.in_title[first] & content[first])
        + 1 * (evidence.in_title[last] & content[last]),
        "in_headings": np.minimum(evidence.in_headings[first], evidence.in_headings[last]),
        "appeal": usage.appeal[wanted],
        "appeal_of_words": usage.appeal[first] + usage.appeal[last],
        "commonness": usage.commonness[wanted],
    }
    features |= {f"in_{zone}": zones[place] for place, zone in enumerate(ZONES) if place}
    of_terms = _words(evidence, wanted[wanted < phrases.terms]) | _concepts(evidence)
    features |= {name: np.minimum(each[first], each[last]) for name, each in of_terms.items()}
    return features


def _words(evidence: Evidence, terms: Ints) -> dict[str, Floats]:
    candidates, phrases = evidence.candidates, evidence.phrases
    language, forms = candidates.language, candidates.document.tokens.forms
    written = [forms[form] for form in phrases.form[terms].tolist()]
    frequency, shape = np.zeros((2, phrases.terms))
    frequency[terms] = list(map(language.general_frequency, written))
    shape[terms] = list(map(_shape, written))
    return {"general_frequency": frequency, "shape": shape, "abbreviated": evidence.abbreviated}


def _shape(word: str) -> int:
    """A number, capitals, a name or small letters."""
    return 3 if word.islower() else 2 if word.istitle() else int(word.isupper())


def _concepts(evidence: Evidence) -> dict[str, Floats]:
    """A term has the weights of the concept that it helps to name, whatever its other names."""
    document = evidence.candidates.document
    mentions, term = document.mentions, document.tokens.term
    named = np.flatnonzero(mentions.concept != NO_CONCEPT)
    ends = term[np.concatenate([mentions.first_token[named], mentions.end_token[named] - 1])]
    concept = np.tile(mentions.concept[named], 2)
    features = {}
    for name, weight in evidence.concept_weights.items():
        features[name] = np.zeros(evidence.phrases.terms)
        np.maximum.at(features[name], ends, weight[concept])
    return features
