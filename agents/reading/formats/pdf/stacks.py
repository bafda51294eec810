"""Gathers a page's lines into stacks, one line under another, and puts those in reading order."""

import numpy as np

from .line import Line, same_size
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
        recent = reversed(stacks[-_OPEN_STACKS:])
        stack = next((stack for stack in recent if _is_under(line, stack, body)), None)
        if stack is None:
            stacks.append(stack := [line])
        else:
            returns += stack is not latest
            stack.append(line)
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
    return line.overlaps(above) or abs(line.left - above.left) < 4 * line.size


def _reading_order(stacks: list[Stack]) -> list[int]:
    """A stack comes before those under it and those to its right. Where that leaves a choice,
    the order of drawing decides: it is usually the author's, and geometry alone cannot tell two
    columns from two pairs of columns, one above the other."""
    left = np.array([min(line.left for line in stack) for stack in stacks])[:, None]
    right = np.array([max(line.right for line in stack) for stack in stacks])[:, None]
    top = np.array([stack[0].baseline - 0.7 * stack[0].size for stack in stacks])[:, None]
    bottom = np.array([stack[-1].baseline for stack in stacks])[:, None]
    is_above = (left < right.T) & (left.T < right) & (bottom <= top.T)
    is_left = (top < bottom.T) & (top.T < bottom) & (right <= left.T)
    precedes = (is_above | is_left).astype(np.int32)
    waiting = precedes.sum(axis=0)
    order = []
    for _ in stacks:
        order.append(chosen := int(waiting.argmin()))
        waiting -= precedes[chosen]
        waiting[chosen] = 2 * len(stacks)
    return order
