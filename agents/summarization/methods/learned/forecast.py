"""Runs the two models over a document."""

from typing import NamedTuple

import numpy as np

from .....text.columns import Flags, Floats, Ints
from ...budget import Budget
from ...candidates import NO_ROW, Candidates
from ...vectors import Vectors
from .evidence import Evidence
from .model import load_model
from .phrase_features import phrase_features
from .phrases import Phrases
from .sentence_features import sentence_features
from .vocabulary import LANGUAGE, no_usage

_SHORTEST_LIST, _LONGEST_LIST = 40, 400
_LISTED_PER_CHOICE = 4


class Forecast(NamedTuple):
    """What an abstract of the document would be likely to say."""

    evidence: Evidence
    worth: Floats
    """For each sentence, how much of it the abstract would repeat."""
    prior: Floats
    """For each sentence, the factor that the genre gives it."""
    listed: Flags
    phrases: Ints
    """The phrases of the listed sentences."""
    counts: Vectors
    """Sentences by those phrases. The rows that are not listed are empty."""
    expected: Floats
    """For each of those phrases, how often the abstract would use it."""


def forecast(candidates: Candidates, budget: Budget, prior: Floats) -> Forecast:
    model, phrases = load_model(), Phrases(candidates)
    if candidates.language.code == LANGUAGE:
        usage = model.vocabulary.usage(phrases, candidates.document.tokens.terms)
    else:
        usage = no_usage(phrases)
    evidence = Evidence(candidates, phrases, usage)
    worth = model.sentences.predict(sentence_features(evidence), len(candidates))
    # Where the authors wrote an abstract, it has an equal say with the models.
    known = evidence.in_abstract
    if known is not None:
        worth = (worth + phrases.overlap(known)) / 2
    listed = shortlist(candidates, worth * prior, budget)
    wanted, counts = phrases.counts.of_rows(listed)
    features = phrase_features(evidence, worth, wanted)
    expected = features["expected"] * np.exp(model.phrases.predict(features, len(wanted)))
    if known is not None:
        expected = (expected + known[wanted]) / 2
    return Forecast(evidence, worth, prior, listed, wanted, counts, expected)


def shortlist(candidates: Candidates, worth: Floats, budget: Budget) -> Flags:
    """The best sentences, and those that they may need."""
    size = min(max(_SHORTEST_LIST, _LISTED_PER_CHOICE * budget.sentences), _LONGEST_LIST)
    best = np.argsort(np.where(candidates.quotable, -worth, np.inf), kind="stable")[:size]
    text = " ".join([candidates.texts[row] for row in best[: size // 2].tolist()])
    needed = [each.sentence for short, each in candidates.abbreviations.items() if short in text]
    rows = np.append(best, candidates.row_of[needed])
    listed = np.zeros(len(candidates), bool)
    listed[rows[rows != NO_ROW]] = True
    return listed
