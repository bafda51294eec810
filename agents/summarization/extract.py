"""A summary while it is being chosen. It takes a sentence only if it fits and reads well there."""

from dataclasses import dataclass

from ...bus.options import Options
from .budget import Budget
from .candidates import Candidates


@dataclass(frozen=True)
class Quote:
    """A sentence as a summary gives it."""

    source: Candidates
    row: int
    spans: tuple[tuple[int, int], ...]
    text: str
    words: int
    score: float = 0.0
    why: str = ""

    @property
    def sentence(self) -> int:
        return int(self.source.sentence[self.row])


class Extract:
    """It may quote several documents, each through its own `Candidates`."""

    def __init__(self, budget: Budget, options: Options) -> None:
        self.budget = budget
        self.room = budget.limit
        self.quotes: list[Quote] = []
        """In the order in which they were taken."""
        self._verbatim = options.verbatim

    def offer(self, source: Candidates, row: int, score: float, why: str = "") -> list[Quote]:
        """Take a sentence with those that it leans on, or nothing. Gives what was taken."""
        sentences, sentence = source.document.sentences, source.sentence[row]
        spans = ((int(sentences.start[sentence]), int(sentences.end[sentence])),)
        text = " ".join(source.texts[row].split())
        quote = Quote(source, row, spans, text, int(source.words[row]), score, why)
        cost = self.budget.cost(quote.words)
        if cost > self.room or any(taken.text == text for taken in self.quotes):
            return []
        self.room -= cost
        self.quotes.append(quote)
        return [quote]
