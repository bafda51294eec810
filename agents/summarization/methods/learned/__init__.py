"""The default method: cover what an abstract would say, in as few words as possible.

One model scores each sentence. A second predicts, for each word and pair of words in the best
sentences, how often an abstract would use it. The next sentence is then always the one that adds
the most expected coverage for its length.
"""

from .....bus.options import Options
from ...budget import Budget
from ...candidates import Candidates
from ...selection import Ranking
from .. import lead
from .forecast import forecast
from .genre import Genre
from .ranking import LearnedRanking


def rank(candidates: Candidates, options: Options) -> Ranking:
    budget = Budget.of(options, [candidates])
    genre = Genre(candidates, budget)
    if genre.is_told_by_its_opening and candidates.placement is None:
        scores = lead.rank(candidates, options).scores * genre.list_discount()
        return Ranking(
            scores, lambda row: f"is sentence {row + 1} of a text that puts its gist first"
        )
    return LearnedRanking(forecast(candidates, budget, genre.prior()), budget)
