"""Fits the word vectors and the sense ranker to SemCor. Build the lexicon first.

python -m training.senses DATA
"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from benchmarks.corpora import Record
from benchmarks.sense_sets import answer_for, documents, labelled
from texminer.knowledge.lexicon.collocations import SLOT_BITS, collocation_slots
from texminer.knowledge.lexicon.passages import Candidates, Target
from texminer.knowledge.lexicon.priors import english_priors
from texminer.knowledge.lexicon.ranker import COLLOCATION_STEP, Ranker
from texminer.knowledge.lexicon.storage import save
from texminer.knowledge.lexicon.topics import topic_features
from texminer.text.columns import Flags, Floats, Ints, ints
from training.arguments import data_parser
from training.stem_vectors import stem_vectors

_NAME_KEYS = ("person%1:03:00::", "group%1:03:00::", "location%1:03:00::")
_EPOCHS = 3
_LEARNING_RATE = 0.05
_NEGLIGIBLE_ERROR = 0.02


class Example(NamedTuple):
    """One document's candidates."""

    candidates: Candidates
    is_right: Flags
    priors: Floats
    topics: Floats
    slots: Ints

    def loss(self, scores: Floats) -> tuple[float, Floats]:
        """The negative log chance of a right answer, and its slope along each score."""
        rows = self.candidates
        chances = rows.shares(
            np.exp(scores - np.maximum.reduceat(scores, rows.starts)[rows.target])
        )
        right = (chances + 1e-12) * self.is_right
        return -np.log(np.add.reduceat(right, rows.starts)).sum(), chances - rows.shares(right)


def example_of(records: list[Record]) -> Example:
    passage, all_targets, all_answers = labelled(records, "en")
    targets: list[Target] = []
    is_right: list[bool] = []
    for target, answers in zip(all_targets, all_answers, strict=True):
        hits = [answer_for(sense, passage.language) in answers for sense in target.senses]
        # SemCor files every proper name under one of three nouns.
        if len(hits) > 1 and any(hits) and answers[0] not in _NAME_KEYS:
            targets.append(target)
            is_right += hits
    candidates = Candidates(targets)
    # WordNet's counts come from SemCor. Less this document's, they are what a new text would meet.
    here = Counter(sense for sense, right in zip(candidates.senses, is_right, strict=True) if right)
    uses = np.maximum(candidates.uses - ints(map(here.__getitem__, candidates.senses)), 0)
    return Example(
        candidates,
        np.array(is_right),
        english_priors(candidates, uses),
        topic_features(passage, candidates),
        collocation_slots(passage, candidates),
    )


def fit_weights(examples: list[Example], features: Callable[[Example], Floats]) -> Floats:
    tables = list(map(features, examples))
    spread = np.vstack(tables).std(0)

    def objective(weights: Floats) -> tuple[float, Floats]:
        total, slope = weights @ weights / 2, weights.copy()
        for example, table in zip(examples, tables, strict=True):
            loss, errors = example.loss(table @ (weights / spread))
            total, slope = total + loss, slope + errors @ table / spread
        return total, slope

    start = np.zeros(len(spread))
    return minimize(objective, start, jac=True, method="L-BFGS-B", tol=1e-5).x / spread


def fit_collocations(examples: list[Example], base_scores: list[Floats]) -> Floats:
    """AdaGrad on what the other features get wrong, one document at a step."""
    weights, squares = np.zeros(2**SLOT_BITS), np.ones(2**SLOT_BITS)
    random = np.random.default_rng(0)
    for place in np.concatenate([random.permutation(len(examples)) for _ in range(_EPOCHS)]):
        example = examples[place]
        _, errors = example.loss(base_scores[place] + weights[example.slots].sum(1))
        rows = np.abs(errors) > _NEGLIGIBLE_ERROR
        slots, slopes = example.slots[rows].ravel(), errors[rows].repeat(example.slots.shape[1])
        np.add.at(squares, slots, slopes**2)
        np.add.at(weights, slots, -_LEARNING_RATE * slopes / np.sqrt(squares[slots]))
    return weights


def fit_ranker(examples: list[Example]) -> Ranker:
    def all_features(example: Example) -> Floats:
        return np.hstack([example.priors, example.topics])

    english = fit_weights(examples, all_features)
    portable = fit_weights(examples, lambda each: np.hstack([each.priors[:, :1], each.topics]))
    collocations = fit_collocations(examples, [all_features(each) @ english for each in examples])
    return Ranker(
        english=english.round(4).tolist(),
        portable=(portable[1:] / portable[0]).round(4).tolist(),
        collocations=(collocations / COLLOCATION_STEP).round().astype(np.int8).tobytes(),
    )


def main() -> None:
    semcor = list(documents(data_parser(__doc__).parse_args().data, "semcor-en"))
    save("vectors", stem_vectors(" ".join(r["tokens"]) for records in semcor for r in records))
    save("ranker", fit_ranker(list(map(example_of, semcor))))


if __name__ == "__main__":
    main()
