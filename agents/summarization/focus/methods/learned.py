"""The default method: cover the words that a written answer would be likely to use.

The passages that match the question give a first guess at how often an answer uses each word and
pair of words. Boosted trees correct the guess. `training/answers.py` rebuilds them.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .....text.columns import Flags, Floats
from ...budget import Budget
from ...methods.learned.coverage import Coverage
from ...methods.learned.trees import Forest, Splits
from ...selection import Ranking
from ..relevance import Relevance
from .answer_features import Appeal, phrase_features

PATH = Path(__file__).with_name("answers.npz")
_PAIR_VALUE = 1.5
_EVENNESS = 3.0
_OVERHEAD = {"words": 8, "sentences": 40}
"""Words added to each sentence's length: a few against fragments, many where length is free."""
_DIRECTNESS, _PASSAGE = 0.1, 0.2
_EXACTNESS = 3
_FILLER = 0.15
"""A sentence that adds less than this share of what the best did would only fill space."""
_TOKENS_IN_A_SENTENCE, _LONGEST_ANSWER = 30, 8


class Model(NamedTuple):
    appeal: Appeal
    forest: Forest


class ExpectedAnswer(Ranking):
    def __init__(self, relevance: Relevance, among: Flags, budget: Budget) -> None:
        pool, model = relevance.pool, load_model()
        wanted, counts = pool.phrases.counts.of_rows(among)
        features = phrase_features(relevance, wanted, model.appeal)
        shares = features["guess"] * np.exp(model.forest.predict(features, len(wanted)))
        expected = shares * _TOKENS_IN_A_SENTENCE * min(max(budget.sentences, 2), _LONGEST_ANSWER)
        value = np.where(pool.phrases.is_pair[wanted], _PAIR_VALUE, 1.0)
        self._coverage = Coverage(counts, expected, _EVENNESS, value)
        nearness = 1 + _DIRECTNESS * relevance.direct + _PASSAGE * relevance.passage(1)
        nearness = np.where(relevance.is_flowing, nearness, relevance.direct**_EXACTNESS)
        self._prior = nearness / (pool.lengths + _OVERHEAD[budget.unit])
        self._floor = _FILLER * (self._coverage.gains() * self._prior * pool.quotable).max()
        super().__init__(self._scores(), relevance.reason)

    def note_chosen(self, row: int) -> None:
        self._coverage.add(row)
        self.scores = self._scores()

    def _scores(self) -> Floats:
        scores = self._coverage.gains() * self._prior
        return np.where(scores >= self._floor, scores, -np.inf)


def save_model(path: Path, appeal: Appeal, splits: Splits) -> None:
    np.savez_compressed(path, stems=list(appeal), appeal=list(appeal.values()), **splits._asdict())


@cache
def load_model() -> Model:
    with np.load(PATH) as arrays:
        appeal = dict(zip(arrays["stems"].tolist(), arrays["appeal"].tolist(), strict=True))
        return Model(appeal, Forest(Splits(*(arrays[name] for name in Splits._fields))))
