"""The default way to score senses: a log-linear model that was fitted to SemCor."""

import numpy as np
from msgspec import Struct

from ...text.columns import Floats
from .collocations import collocation_slots
from .passages import Candidates, Passage
from .priors import borrowed_prior, english_priors
from .storage import load
from .topics import topic_features

COLLOCATION_STEP = 0.05


class Ranker(Struct, frozen=True, kw_only=True):
    english: list[float]
    """The weights of the priors, then of the topic features."""
    portable: list[float]
    """The weights of the topic features beside a prior of weight 1, for the other languages."""
    collocations: bytes
    """Signed bytes, in units of `COLLOCATION_STEP`."""


def ranker_scores(passage: Passage, candidates: Candidates) -> Floats:
    ranker, topics = load("ranker", Ranker), topic_features(passage, candidates)
    if passage.language.code != "en":
        return borrowed_prior(candidates, passage.language) + topics @ ranker.portable
    features = np.hstack([english_priors(candidates, candidates.uses), topics])
    collocations = np.frombuffer(ranker.collocations, np.int8)
    votes = collocations[collocation_slots(passage, candidates)].sum(1)
    return features @ ranker.english + COLLOCATION_STEP * votes
