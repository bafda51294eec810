"""The fuzzy method: a fuzzifier, IF-THEN rules, and a defuzzifier that gives the score."""

from enum import IntEnum

import numpy as np

from ....bus.options import Options
from ....text.columns import Floats
from ..candidates import Candidates
from ..selection import Ranking
from .surface import key_phrases, location, similarity_to, term_frequency


class Level(IntEnum):
    """Triangular fuzzy sets, with their peaks evenly spaced from 0 to 1."""

    VERY_LOW = 0
    LOW = 1
    MEDIUM = 2
    HIGH = 3
    VERY_HIGH = 4

    def membership(self, value: Floats) -> Floats:
        return np.maximum(1 - np.abs(value * Level.VERY_HIGH - self), 0)

    def or_beyond(self, value: Floats) -> Floats:
        """This level or a more extreme one; for medium, a higher one."""
        distance = value * Level.VERY_HIGH - self
        return np.clip(1 - distance if self < Level.MEDIUM else 1 + distance, 0, 1)

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


_RULES: tuple[tuple[dict[str, Level], Level], ...] = (
    ({"title similarity": Level.HIGH, "key phrases": Level.MEDIUM}, Level.VERY_HIGH),
    ({"keyword similarity": Level.HIGH, "key phrases": Level.MEDIUM}, Level.VERY_HIGH),
    ({"keyword similarity": Level.HIGH, "location": Level.HIGH}, Level.VERY_HIGH),
    ({"title similarity": Level.VERY_HIGH, "length": Level.MEDIUM}, Level.VERY_HIGH),
    ({"keyword similarity": Level.VERY_HIGH}, Level.HIGH),
    ({"title similarity": Level.MEDIUM, "location": Level.HIGH}, Level.HIGH),
    ({"key phrases": Level.HIGH, "length": Level.MEDIUM}, Level.HIGH),
    ({"location": Level.VERY_HIGH}, Level.HIGH),
    ({"keyword similarity": Level.MEDIUM}, Level.MEDIUM),
    ({"title similarity": Level.LOW, "key phrases": Level.VERY_LOW}, Level.LOW),
    ({"keyword similarity": Level.LOW}, Level.VERY_LOW),
    ({"length": Level.VERY_LOW}, Level.VERY_LOW),
)
_LONG_SENTENCE = 40
_IMPORTANCE = np.linspace(0, 1, 21)


def rank(candidates: Candidates, options: Options) -> Ranking:
    inputs = {
        "title similarity": similarity_to(candidates, candidates.title_terms),
        "keyword similarity": term_frequency(candidates),
        "key phrases": key_phrases(candidates),
        "location": location(candidates),
        "length": np.minimum(candidates.short_words / _LONG_SENTENCE, 1),
    }
    strengths = np.array(
        [
            np.min([is_.or_beyond(inputs[name]) for name, is_ in when.items()], 0)
            for when, _ in _RULES
        ]
    )
    # Each rule clips its output set, and the score is the centroid of the union.
    union = np.zeros((len(candidates), len(_IMPORTANCE)))
    for strength, (_, then) in zip(strengths, _RULES, strict=True):
        union = np.maximum(union, np.minimum(strength[:, None], then.membership(_IMPORTANCE)))

    def reason(row: int) -> str:
        rule = int(np.argmax(strengths[:, row] * [then + 1 for _, then in _RULES]))
        when, then = _RULES[rule]
        conditions = " and ".join(f"{name}: {level.label}" for name, level in when.items())
        return (
            f"if {conditions}, then importance: {then.label} (to degree {strengths[rule, row]:.2f})"
        )

    # A keyword similarity is always low or medium to some degree, so no union is empty.
    return Ranking(union @ _IMPORTANCE / union.sum(axis=1), reason)
