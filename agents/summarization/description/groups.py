"""Classification into viewpoints, and the order of each viewpoint's statements."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....text.columns import Floats
from .statements import Statement, dice
from .viewpoints import Viewpoint

_SIMILAR = 0.35
_COMMON_WORDS, _RANK, _BREVITY = 0.5, 0.35, 0.15
_FIRST_SAY = 4
"""How much more rank counts for a definition, and where common words mean nothing."""
_BY_PATTERN, _PROMINENCE = 1.0, 0.5
_BY_WORDING_ALONE = (Viewpoint.DEFINITION, Viewpoint.ABBREVIATION, Viewpoint.SYNONYM)
"""A sentence with the words of a definition is no definition."""


class Member(NamedTuple):
    statement: Statement
    viewpoint: Viewpoint
    score: float
    why: str


def classify(statements: Sequence[Statement]) -> dict[Viewpoint, list[Member]]:
    """Statements come in the order of their documents' rank. Each group has its best first."""
    models = [
        (statement, viewpoint)
        for statement in statements
        for viewpoint in statement.viewpoints
        if viewpoint not in _BY_WORDING_ALONE
    ]
    places: dict[Viewpoint, list[int]] = {viewpoint: [] for viewpoint in Viewpoint}
    for place, statement in enumerate(statements):
        for viewpoint in statement.viewpoints or [_by_similarity(statement, models)]:
            places[viewpoint].append(place)
    return {
        viewpoint: _ranked([statements[place] for place in own], np.array(own), viewpoint)
        for viewpoint, own in places.items()
        if own
    }


def _by_similarity(statement: Statement, models: list[tuple[Statement, Viewpoint]]) -> Viewpoint:
    nearest = max(models, key=lambda model: dice(statement, model[0]), default=None)
    is_near = statement.prominence and nearest and dice(statement, nearest[0]) >= _SIMILAR
    return nearest[1] if nearest and is_near else Viewpoint.MISCELLANEOUS


def _ranked(group: list[Statement], places: Floats, viewpoint: Viewpoint) -> list[Member]:
    uses = Counter(term for statement in group for term in statement.terms)
    common = [sum(uses[term] - 1 for term in each.terms) / len(each.terms) ** 0.5 for each in group]
    goes_by_rank = viewpoint in (Viewpoint.DEFINITION, Viewpoint.MISCELLANEOUS)
    scores = (
        _COMMON_WORDS * _scaled(np.array(common))
        + _RANK * _scaled(-np.log1p(places)) * (_FIRST_SAY if goes_by_rank else 1)
        + _BREVITY * _scaled(-np.array([len(each.quote.text) for each in group]))
        + [_BY_PATTERN * bool(s.viewpoints) + _PROMINENCE * s.prominence for s in group]
    )
    members = (
        Member(statement, viewpoint, float(score), _reason(statement, viewpoint, len(group)))
        for statement, score in zip(group, scores, strict=True)
    )
    ranked = sorted(members, key=lambda member: -member.score)
    if viewpoint is not Viewpoint.DEFINITION:
        return ranked
    # A definition in passing serves only where no sentence sets out to give one.
    return [each for each in ranked if each.statement.is_plain_definition] or ranked[:1]


def _scaled(values: Floats) -> Floats:
    return (values - values.min()) / (np.ptp(values) or 1)


def _reason(statement: Statement, viewpoint: Viewpoint, rivals: int) -> str:
    if viewpoint is Viewpoint.MISCELLANEOUS:
        return "fits no viewpoint, and is least like the other lines"
    how = "has a pattern of" if statement.viewpoints else "resembles a sentence on"
    return f"{how} {viewpoint}" + f", and was chosen among {rivals}" * (rivals > 1)
