"""What each style asks of the selection."""

from collections.abc import Callable

import numpy as np

from ...bus.options import Style
from ...text.columns import Flags
from ...text.rhetoric import Role
from .candidates import Candidates
from .selection import Selection

_PARTS = (Role.AIM, Role.CONCLUSION, Role.RESULT, Role.METHOD)
"""In the order in which they get a sentence, should the length not allow one each."""


def _informative(selection: Selection, candidates: Candidates) -> None:
    selection.fill()


def _structured(selection: Selection, candidates: Candidates) -> None:
    """The best sentence for each part, then the best that remain of any of them."""
    parts = [_in_role(candidates, role) for role in _PARTS]
    for part in parts:
        selection.choose(part)
    selection.fill(np.any(parts, axis=0))
    selection.fill()


def _annotation(selection: Selection, candidates: Candidates) -> None:
    """The statements of purpose, or failing those the best that speaks of the work itself."""
    aims = _in_role(candidates, Role.AIM)
    if selection.choose(aims):
        selection.choose(aims)
    elif not selection.choose(candidates.speaks_of_the_work):
        selection.choose()


def _in_role(candidates: Candidates, role: Role) -> Flags:
    return np.array([each is role for each in candidates.roles])


STYLES: dict[Style, Callable[[Selection, Candidates], None]] = {
    "informative": _informative,
    "structured": _structured,
    "annotation": _annotation,
}
