"""Terms that share a part across "and": "rubble-mound and vertical breakwaters"."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...text.tokens import Tokens
from .dictionary import Candidates
from .spelling import Spelling

_LONGEST_CONJUNCT = 3
_LEFT, _RIGHT = -1, 1


class Phrase(NamedTuple):
    first: int
    end: int
    candidates: Candidates


def elided_phrases(
    phrases: list[Phrase],
    tokens: Tokens,
    spelling: Spelling,
    candidates_for: Callable[[list[int]], Candidates],
) -> list[Phrase]:
    """The conjuncts that name a concept once they borrow words from the phrase beside them."""
    conjunctions = set(spelling.conjunctions.tolist())
    taken = {place for first, end, _ in phrases for place in range(first, end)}

    def is_free(place: int) -> bool:
        return 0 <= place < len(tokens) and place not in taken and not tokens.is_stop[place]

    def conjunct_at(edge: int, side: int, phrase: Phrase) -> Phrase | None:
        own: list[int] = []
        best = None
        for place in range(edge, edge + side * _LONGEST_CONJUNCT, side):
            if not is_free(place) or (own and not tokens.joined[max(place, place - side)]):
                break
            own = sorted([*own, place])
            found = next(filter(None, map(candidates_for, _completions(own, phrase, side))), ())
            if found and found != phrase.candidates:
                best = Phrase(own[0], own[-1] + 1, found)
        return best

    elided = []
    for phrase in phrases:
        if phrase.end in conjunctions and tokens.joined[phrase.end : phrase.end + 2].all():
            conjunct = conjunct_at(phrase.end + 1, _RIGHT, phrase)
            # In "wave height and period estimates", "period" may as well belong to what follows.
            if conjunct and not (is_free(conjunct.end) and tokens.joined[conjunct.end]):
                elided.append(conjunct)
                taken.update(range(conjunct.first, conjunct.end))
        if phrase.first - 1 in conjunctions and tokens.joined[phrase.first]:
            edge = phrase.first - 2
            while conjunct := conjunct_at(edge, _LEFT, phrase):
                elided.append(conjunct)
                taken.update(range(conjunct.first, conjunct.end))
                edge = conjunct.first - 1
                if tokens.joined[conjunct.first]:
                    break
    return elided


def _completions(own: list[int], phrase: Phrase, side: int) -> Iterator[list[int]]:
    """The conjunct with each part of the phrase that it may share, the longest first."""
    if side == _LEFT:
        return (own + list(range(cut, phrase.end)) for cut in range(phrase.first + 1, phrase.end))
    return (list(range(phrase.first, cut)) + own for cut in range(phrase.end - 1, phrase.first, -1))
