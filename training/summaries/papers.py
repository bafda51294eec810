"""A training paper, and what its abstract says of its sentences and phrases."""

import numpy as np

from texminer.agents.summarization.methods.learned.evidence import Evidence
from texminer.agents.summarization.methods.learned.phrases import Phrases
from texminer.agents.summarization.methods.learned.vocabulary import no_usage
from texminer.text.columns import Floats
from training.summaries.examples import Example


class Paper:
    def __init__(self, example: Example) -> None:
        self.uses_vocabulary = example.uses_vocabulary
        self.phrases = Phrases(example.candidates)
        self.evidence = Evidence(example.candidates, self.phrases, no_usage(self.phrases))
        self.in_abstract = self.evidence.counts_in_text(example.abstract)
        """For each phrase, how often the abstract has it."""
        self.abstract_tokens = len(example.candidates.language.split_words(example.abstract)[0])
        self.lengths = np.bincount(self.phrases.row, minlength=len(example.candidates))
        self.worth = self._worth()
        """For each sentence; the best few of a paper are near 1."""

    def _worth(self) -> Floats:
        phrases = self.phrases
        counts = phrases.counts
        # A summary gains from a phrase once, so one that is all over the paper earns each of its
        # sentences less.
        credit = np.minimum(self.in_abstract / np.sqrt(np.maximum(counts.spread, 1)), 1)
        credit *= np.where(phrases.has_content, 1, 0.3)
        overlap = counts.row_sums(credit[counts.column]) / (self.lengths + 8)
        return np.minimum(overlap / (np.sort(overlap)[-5:].mean() or 1), 1.5)
