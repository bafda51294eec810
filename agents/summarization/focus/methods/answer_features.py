"""What the model of answers sees of each word and pair of words."""

from collections.abc import Mapping

import numpy as np

from .....text.columns import Floats, Ints
from .....text.languages import get_language
from ..pool import Pool, Term
from ..relevance import Relevance

Appeal = Mapping[str, float]
"""For common English stems, the log of how much more answers use them than their sources do."""
APPEAL_LANGUAGE = "en"
_SHARPNESS = 6
_FLOOR = 1e-5


def phrase_features(relevance: Relevance, wanted: Ints, appeal: Appeal) -> dict[str, Floats]:
    """`guess` is a phrase's share of the words of the matching passages. The rest correct it."""
    pool = relevance.pool
    phrases = pool.phrases
    first, last = phrases.first[wanted], phrases.last[wanted]
    shares = {
        "sentence": _shares(pool, relevance.direct**_SHARPNESS),
        "paragraph": _shares(pool, relevance.passage(0.3) ** _SHARPNESS),
        "passage": _shares(pool, relevance.passage(1) ** _SHARPNESS),
        "stretch": _shares(pool, relevance.passage(3) ** _SHARPNESS),
        "anywhere": _shares(pool, np.ones(len(pool))),
    }
    guess = np.mean(list(shares.values()), axis=0) + _FLOOR
    of_word = np.zeros(len(pool.words.terms))
    of_word[phrases.first[~phrases.is_pair]] = guess[~phrases.is_pair]
    is_content = pool.counts.spread > 0
    features = {name: (share / guess)[wanted] for name, share in shares.items()}
    features |= {
        "guess": guess[wanted],
        "kind": phrases.is_pair[wanted] * 4 + is_content[first] * 2 + is_content[last],
        "spread": phrases.counts.spread[wanted],
        "bond": guess[wanted] / np.minimum(of_word[first], of_word[last]),
    }
    for name, trait in (
        _traits(relevance, np.union1d(first, last), appeal) | {"word": of_word}
    ).items():
        features[f"least_{name}"] = np.minimum(trait[first], trait[last])
        features[f"most_{name}"] = np.maximum(trait[first], trait[last])
    return features


def _shares(pool: Pool, weights: Floats) -> Floats:
    return pool.phrases.counts.centroid(weights / (weights @ pool.lengths or 1))


def _traits(relevance: Relevance, terms: Ints, appeal: Appeal) -> dict[str, Floats]:
    words, question = relevance.pool.words, relevance.query.question
    asked = {Term(question.language.code, stem) for stem in question.tokens.terms}
    table = np.zeros((4, len(words.terms)))
    for number in terms.tolist():
        term, form = words.terms[number], words.forms[number]
        table[:, number] = (
            term in asked,
            form.islower(),
            get_language(term.language).general_frequency(form),
            appeal.get(term.stem, 0) if term.language == APPEAL_LANGUAGE else 0,
        )
    return dict(zip(("asked", "lower_case", "frequency", "appeal"), table, strict=True))
