"""Trains the two tree models. The phrase model reads the sentence model's scores."""

from collections.abc import Sequence

import lightgbm
import numpy as np

from texminer.agents.summarization.budget import Budget
from texminer.agents.summarization.methods.learned.forecast import shortlist
from texminer.agents.summarization.methods.learned.phrase_features import (
    ABSTRACT_TOKENS,
    phrase_features,
)
from texminer.agents.summarization.methods.learned.sentence_features import sentence_features
from texminer.agents.summarization.methods.learned.trees import Forest
from texminer.agents.summarization.methods.learned.vocabulary import Vocabulary
from texminer.bus.options import DEFAULT_WORDS
from training.summaries.boosting import boost, table
from training.summaries.papers import Paper
from training.summaries.vocabulary import learn_vocabulary

_FOLDS = 4
_LONE_SAMPLE = 0.2
"""Most phrases occur once. This share of them is enough to learn from."""


def lend_vocabularies(papers: Sequence[Paper]) -> None:
    """Give each paper a vocabulary that was learned without it, as a user's document will have."""
    for fold in range(_FOLDS):
        others = [paper for place, paper in enumerate(papers) if place % _FOLDS != fold]
        vocabulary = Vocabulary(learn_vocabulary(others))
        for paper in papers[fold::_FOLDS]:
            if paper.uses_vocabulary:
                terms = paper.evidence.candidates.document.tokens.terms
                paper.evidence.usage = vocabulary.usage(paper.phrases, terms)


def train_sentences(papers: Sequence[Paper]) -> lightgbm.Booster:
    tables = [table(sentence_features(paper.evidence), len(paper.worth)) for paper in papers]
    return boost(
        list(sentence_features(papers[0].evidence)),
        np.concatenate(tables),
        np.concatenate([paper.worth for paper in papers]),
        objective="regression",
        num_iterations=128,
        learning_rate=0.11,
        min_data_in_leaf=150,
    )


def train_phrases(papers: Sequence[Paper], sentences: Forest) -> lightgbm.Booster:
    draw = np.random.default_rng(0).random
    tables, targets, weights, offsets = [], [], [], []
    features = {}
    for paper in papers:
        evidence, counts = paper.evidence, paper.phrases.counts
        worth = sentences.predict(sentence_features(evidence), len(paper.worth))
        listed = shortlist(evidence.candidates, worth, Budget(DEFAULT_WORDS))
        wanted, _ = counts.of_rows(listed)
        features = phrase_features(evidence, worth, wanted)
        chance = np.where(counts.spread[wanted] == 1, _LONE_SAMPLE, 1)
        kept = draw(len(wanted)) < chance
        tables.append(table(features, len(wanted))[kept])
        targets.append(paper.in_abstract[wanted[kept]])
        # The phrases that an abstract repeats many times would otherwise take all the trees' care.
        guess = np.asarray(features["expected"])[kept] * paper.abstract_tokens / ABSTRACT_TOKENS
        weights.append(1 / chance[kept] / (1 + guess / 2))
        offsets.append(np.log(guess))
    return boost(
        list(features),
        *map(np.concatenate, (tables, targets, weights, offsets)),
        objective="poisson",
        poisson_max_delta_step=0.3,
        num_iterations=64,
        learning_rate=0.18,
        min_data_in_leaf=200,
    )
