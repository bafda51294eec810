"""A method's scores over a set, each with its 95% interval."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from ...text.columns import Floats
from ...text.rouge import MEASURES

_RESAMPLES = 1000


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value * 100:.1f} ({self.low * 100:.1f}–{self.high * 100:.1f})"


class Outcome(NamedTuple):
    """How one summary did."""

    rouge: dict[str, float]
    right: int
    chosen: int
    ideal: int


class MethodScores(Struct, frozen=True):
    method: str
    records: int
    scores: dict[str, Estimate]
    """`rouge-1`, `-2`, `-l`, `-w` and `-s`; `macro-` and `micro-precision`, `-recall` and `-f`."""


def estimate(rows: Floats, statistic: Callable[[Floats], float] = np.mean) -> Estimate:
    """The bootstrap, with a fixed seed."""
    draw = np.random.default_rng(0).choice
    resampled = [statistic(draw(rows, len(rows))) for _ in range(_RESAMPLES)]
    low, high = np.percentile(resampled, [2.5, 97.5])
    return Estimate(float(statistic(rows)), float(low), float(high))


def method_scores(method: str, outcomes: Sequence[Outcome]) -> MethodScores:
    scores = {
        f"rouge-{name.lower()}": estimate(np.array([outcome.rouge[name] for outcome in outcomes]))
        for name in MEASURES
    }
    right, chosen, ideal = np.array([outcome[1:] for outcome in outcomes], float).T
    shares = {
        "precision": np.column_stack([right, chosen]),
        "recall": np.column_stack([right, ideal]),
        "f": np.column_stack([2 * right, chosen + ideal]),
    }
    for average, statistic in (("macro", _mean_of_shares), ("micro", _share_of_sums)):
        scores |= {f"{average}-{name}": estimate(rows, statistic) for name, rows in shares.items()}
    return MethodScores(method, len(outcomes), scores)


def _mean_of_shares(rows: Floats) -> float:
    return float(np.mean(rows[:, 0] / np.maximum(rows[:, 1], 1)))


def _share_of_sums(rows: Floats) -> float:
    return rows[:, 0].sum() / max(rows[:, 1].sum(), 1)
