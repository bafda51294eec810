"""Gathers a page's lines into stacks, one line under another, and puts those in reading order."""

import numpy as np

from .line import Line, overlap, same_size
from .typography import Typography

Stack = list[Line]

_OPEN_STACKS = 4
"""A page may be drawn row by row across this many columns."""
_MOST_TO_ORDER = 300
"""Ordering is quadratic. A page with more stacks, such as a map, stays as it was drawn."""


def read_stacks(lines: list[Line], body: Typography) -> list[Stack]:
    stacks: list[Stack] = []
    returns = 0
    latest = None
    for line in lines:
        for stack in stacks[: -_OPEN_STACKS - 1 : -1]:
            if _is_under(line, stack, body):
                returns += stack is not latest
                stack.append(line)
                break
        else:
            stacks.append(stack := [line])
        latest = stack
    if not 1 < len(stacks) <= _MOST_TO_ORDER:
        return stacks
    if returns > len(lines) / 4:
        stacks.sort(key=lambda stack: (stack[0].left // (5 * body.size), stack[0].baseline))
    return [stacks[number] for number in _reading_order(stacks)]


def _is_under(line: Line, stack: Stack, body: Typography) -> bool:
    above = stack[-1]
    step = line.baseline - above.baseline
    if step < 0.6 * line.size or not same_size(line.size, above.size):
        return False
    if len(stack) > 1:
        pitch = (above.baseline - stack[0].baseline) / (len(stack) - 1)
    else:
        pitch = max(body.pitch / body.size, 1.3) * line.size
    if step > 1.2 * pitch:
        return False
    return overlap(line, above) or abs(line.left - above.left) < 4 * line.size


def _reading_order(stacks: list[Stack]) -> list[int]:
    """A stack comes before those under it and those to its right. Where that leaves a choice,
    the order of drawing decides: it is usually the author's, and geometry alone cannot tell two
    columns from two pairs of columns, one above the other."""
    boxes = [
        (
            min([line.left for line in stack]),
            max([line.right for line in stack]),
            stack[0].baseline - 0.7 * stack[0].size,
            stack[-1].baseline,
        )
        for stack in stacks
    ]
    left, right, top, bottom = np.array(boxes).T[:, :, None]
    is_before, is_above = right <= left.T, bottom <= top.T
    in_column, in_row = ~(is_before | is_before.T), ~(is_above | is_above.T)
    follows = ((in_column & is_above) | (in_row & is_before)).T
    order: list[int] = []
    unseen = np.ones(len(stacks), bool)

    def place(stack: int) -> None:
        unseen[stack] = False
        for earlier in (follows[stack] & unseen).nonzero()[0].tolist():
            if unseen[earlier]:
                place(earlier)
        order.append(stack)

    for stack in range(len(stacks)):
        if unseen[stack]:
            place(stack)
    return order
