"""Trains the model of the default answers: python -m training.answers DATA"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from benchmarks.corpora import Record, markdown, summary_set
from texminer import Texminer
from texminer.agents.summarization.candidates import Candidates
from texminer.agents.summarization.focus.methods.answer_features import (
    Appeal,
    phrase_features,
)
from texminer.agents.summarization.focus.methods.learned import PATH, save_model
from texminer.agents.summarization.focus.pool import Pool
from texminer.agents.summarization.focus.query import Query
from texminer.agents.summarization.focus.relevance import Relevance
from texminer.agents.summarization.focus.scope import searched
from texminer.bus.options import Options
from texminer.text.columns import Floats
from texminer.text.languages import get_language
from training.arguments import data_parser
from training.summaries.boosting import boost, splits_of, table

SETS = ("qmsum-en", "squality-en")
_ENGLISH = get_language("en")
_FEWEST_TEXTS = 20
"""Of each set. A stem in fewer belongs to one subject or genre, and gets no appeal."""
_ANSWER_TOKENS = 100
_SMOOTHING = 10
_SAMPLED_GUESS = 0.002
"""A phrase with a smaller guess is sampled in proportion."""


class Example(NamedTuple):
    set_name: str
    relevance: Relevance
    answers: list[list[str]]
    """The stems of each reference."""

    def uses(self) -> Floats:
        """Each phrase's share of an answer's words."""
        pool, counts = self.relevance.pool, Counter[tuple[str, ...]]()
        for stems in self.answers:
            counts.update([*zip(stems, strict=True), *pairwise(stems)])
        stems, phrases = [term.stem for term in pool.words.terms], pool.phrases
        ends = zip(
            phrases.first.tolist(), phrases.last.tolist(), phrases.is_pair.tolist(), strict=True
        )
        keys = ((stems[a], stems[b]) if is_pair else (stems[a],) for a, b, is_pair in ends)
        return np.array([counts.get(key, 0) for key in keys]) / sum(map(len, self.answers))


def read_examples(records: Iterable[tuple[str, Record]]) -> Iterator[Example]:
    miner = Texminer(ontology="none")

    @lru_cache(maxsize=1)
    def pool_of(content: bytes) -> Pool:
        document = miner.read(content, language="en")
        return Pool([Candidates(document, None, searched(document, None))])

    for name, record in records:
        pool = pool_of(markdown(record))
        query = Query(Options(query=record["query"]), (), pool.sources)
        answers = [_ENGLISH.stems(_ENGLISH.split_words(each)[0]) for each in record["references"]]
        yield Example(name, Relevance(pool, query), answers)


def learn_appeal(examples: Sequence[Example]) -> Appeal:
    used, expected, texts = Counter[str](), Counter[str](), Counter[tuple[str, str]]()
    for example in examples:
        words = example.relevance.pool.words
        used.update(example.answers[0])
        counts = np.bincount(words.term) * len(example.answers[0]) / len(words.term)
        expected.update({t.stem: n for t, n in zip(words.terms, counts.tolist(), strict=False)})
    for pool, name in {each.relevance.pool: each.set_name for each in examples}.items():
        texts.update((name, term.stem) for term in pool.words.terms)
    # A filler such as "um" is in one genre only, but answers plainly shun it.
    return {
        stem: round(float(np.log((used[stem] + _SMOOTHING) / (count + _SMOOTHING))), 2)
        for stem, count in sorted(expected.items())
        if all(texts[name, stem] >= _FEWEST_TEXTS for name in SETS)
        or used[stem] + 1 < count / _SMOOTHING
    }


def train(examples: Sequence[Example]) -> None:
    appeal, draw = learn_appeal(examples), np.random.default_rng(0).random
    tables, targets, weights, offsets = [], [], [], []
    features = {}
    for example in examples:
        wanted, _ = example.relevance.pool.phrases.counts.of_rows(example.relevance.is_relevant)
        features = phrase_features(example.relevance, wanted, appeal)
        guess = features["guess"]
        chance = np.minimum(guess / _SAMPLED_GUESS, 1)
        kept = draw(len(wanted)) < chance
        tables.append(table(features, len(wanted))[kept])
        targets.append(_ANSWER_TOKENS * example.uses()[wanted[kept]])
        # The commonest words would otherwise take all the trees' care.
        weights.append(1 / chance[kept] / (1 + _ANSWER_TOKENS * guess[kept]))
        offsets.append(np.log(_ANSWER_TOKENS * guess[kept]))
    booster = boost(
        list(features),
        *map(np.concatenate, (tables, targets, weights, offsets)),
        objective="poisson",
        poisson_max_delta_step=0.3,
        num_iterations=80,
        learning_rate=0.2,
        min_data_in_leaf=200,
    )
    save_model(PATH, appeal, splits_of(booster))


if __name__ == "__main__":
    data = data_parser(__doc__).parse_args().data
    train(list(read_examples((n, each) for n in SETS for each in summary_set(data, n, "train"))))
