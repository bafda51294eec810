"""A training paper, and what its abstract says of its sentences and phrases."""

from texminer.agents.summarization.methods.learned.evidence import Evidence
from texminer.agents.summarization.methods.learned.phrases import Phrases
from texminer.agents.summarization.methods.learned.vocabulary import no_usage
from training.summaries.examples import Example


class Paper:
    def __init__(self, example: Example) -> None:
        self.uses_vocabulary = example.uses_vocabulary
        self.phrases = Phrases(example.candidates)
        self.evidence = Evidence(example.candidates, self.phrases, no_usage(self.phrases))
        self.in_abstract = self.evidence.counts_in_text(example.abstract)
        """For each phrase, how often the abstract has it."""
        self.abstract_tokens = len(example.candidates.language.split_words(example.abstract)[0])
        self.worth = self.phrases.overlap(self.in_abstract)
