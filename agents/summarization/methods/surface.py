"""What the classic methods share: plain features from 0 to 1, and turns among topics."""

from collections.abc import Callable

import numpy as np

from ....text.columns import Flags, Floats, Ints
from ....text.structure import SectionRole
from ..candidates import Candidates
from ..selection import Ranking

_KEY_CUES = {"self_reference": 1, "aim": 1, "conclusion": 1, "result": 0.5, "emphasis": 0.25}
_MINOR_CUES = ("example", "other_work", "pointer")
_NEAR = 10


def scaled(values: Floats) -> Floats:
    return values / (values.max(initial=0) or 1)


def opens_a_paragraph(candidates: Candidates) -> Flags:
    return np.diff(candidates.paragraph, prepend=-1) != 0


def location(candidates: Candidates) -> Floats:
    """Highest at the start of the text and in its conclusions, and at the start of a paragraph."""
    concludes = candidates.document.in_sections(SectionRole.CONCLUSIONS)[candidates.sentence]
    early = _NEAR / (_NEAR + np.arange(len(candidates)))
    return 0.8 * np.maximum(early, 0.8 * concludes) + 0.2 * opens_a_paragraph(candidates)


def key_phrases(candidates: Candidates) -> Floats:
    """Phrases such as "in conclusion" count for a sentence, and such as "for example" against."""
    cues = candidates.cues
    weight = sum(weight * (cues[cue] > 0) for cue, weight in _KEY_CUES.items())
    is_minor = np.any([cues[cue] for cue in _MINOR_CUES], axis=0)
    return np.minimum(np.asarray(weight) / 2, 1) * np.where(is_minor, 0.5, 1)


def term_frequency(candidates: Candidates) -> Floats:
    """How near a sentence's terms are to those of the whole text."""
    vectors = candidates.vectors
    return scaled(vectors.cosines(vectors.column_sums()))


def similarity_to(candidates: Candidates, terms: Flags | Floats) -> Floats:
    return scaled(candidates.vectors.cosines(terms * candidates.idf))


class ByTopic(Ranking):
    """Each sentence chosen from a topic lowers the rest of it, so that other topics get a turn."""

    def __init__(
        self, scores: Floats, reason: Callable[[int], str], topic: Ints, discount: float
    ) -> None:
        super().__init__(scores, reason)
        self._topic, self._discount = topic, discount

    def note_chosen(self, row: int) -> None:
        self.scores = self.scores * np.where(self._topic == self._topic[row], self._discount, 1)
