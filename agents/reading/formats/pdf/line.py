"""A line of text and its place on the page."""

from typing import Protocol

from msgspec import Struct

Direction = tuple[int, int]
"""The way a line runs across the page, as a unit vector."""
UPRIGHT: Direction = (1, 0)
DOWNWARD: Direction = (0, -1)


class Line(Struct, eq=False, gc=False):
    """Measured in points as its reader sees it: `left` is where reading starts, on a turned or
    right-to-left page too, and `baseline` grows downwards."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    fonts: tuple[str, ...]
    """At its start, middle and end."""
    direction: Direction = UPRIGHT
    lead: int = 0
    """How many characters are in the first font, if the line goes on in another."""
    gaps: tuple[int, ...] = ()
    """The offsets of the spaces that are wide enough to part the cells of a table."""

    @property
    def font(self) -> str:
        first, middle, last = self.fonts
        return first if first == last else middle


class _Wide(Protocol):
    @property
    def left(self) -> float: ...
    @property
    def right(self) -> float: ...


def overlap(one: _Wide, other: _Wide) -> bool:
    """Whether two lines or paragraphs share any of the page's width."""
    return one.left < other.right and other.left < one.right


def same_size(one: float, other: float) -> bool:
    return one == other or abs(one - other) < 0.06 * max(one, other)
