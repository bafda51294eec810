"""Selection: a line for each viewpoint before a second for any, and nothing said twice."""

from collections.abc import Iterable

from ..budget import Budget
from .groups import Member
from .statements import Statement, dice
from .viewpoints import Viewpoint

_MISCELLANEOUS_BY_ROUND = (5, 1, 1)
"""In each round, every viewpoint gets one more line, and then so many miscellaneous ones."""
_SAME = 0.5
_CONTAINED = 0.8
_NOVELTY = 3.0


class Lines:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._room = budget.limit
        self._chosen: list[Member] = []

    def choose(
        self, groups: dict[Viewpoint, list[Member]], other_senses: list[Member]
    ) -> list[Member]:
        """The lines, in the order of their viewpoints."""
        regular = [group for name, group in groups.items() if name is not Viewpoint.MISCELLANEOUS]
        miscellaneous = groups.get(Viewpoint.MISCELLANEOUS, [])
        heads = [member for member in miscellaneous if member.statement.prominence]
        miscellaneous = heads if len(heads) >= _MISCELLANEOUS_BY_ROUND[0] else miscellaneous
        for count in _MISCELLANEOUS_BY_ROUND:
            for group in (*regular, *([member] for member in other_senses)):
                self._take_first(group)
            for _ in range(count):
                self._take_first(sorted(miscellaneous, key=self._staleness))
        return sorted(self._chosen, key=lambda member: list(Viewpoint).index(member.viewpoint))

    def cost(self, statement: Statement) -> int:
        return self._budget.cost(statement.quote.source.language.count_words(statement.text))

    def _take_first(self, members: Iterable[Member]) -> None:
        for member in members:
            statement = member.statement
            is_new = not any(_repeats(statement, each.statement) for each in self._chosen)
            if is_new and self.cost(statement) <= self._room:
                self._chosen.append(member)
                self._room -= self.cost(statement)
                return

    def _staleness(self, member: Member) -> float:
        likeness = max((dice(member.statement, e.statement) for e in self._chosen), default=0)
        return _NOVELTY * likeness - member.score


def _repeats(statement: Statement, chosen: Statement) -> bool:
    """Under whatever viewpoints: an abbreviation that the definition spells out is not given."""
    shared = len(statement.terms & chosen.terms)
    return dice(statement, chosen) >= _SAME or shared >= _CONTAINED * len(statement.terms)
