"""The default method: cover what an abstract would say, in as few words as possible.

One model scores each sentence. A second predicts, for each word and pair of words in the best
sentences, how often an abstract would use it. The next sentence is then always the one that adds
the most expected coverage for its length.
"""

from .....bus.options import Options
from ...budget import Budget
from ...candidates import Candidates
from ...selection import Ranking
from .forecast import forecast
from .ranking import LearnedRanking


def rank(candidates: Candidates, options: Options) -> Ranking:
    budget = Budget.of(options, [candidates])
    return LearnedRanking(forecast(candidates, budget), budget)
