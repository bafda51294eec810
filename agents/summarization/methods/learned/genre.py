"""News and encyclopedia text put their gist first. Papers, which taught the models, do not."""

import numpy as np

from .....text.columns import Floats
from .evidence import Evidence

_SHORT, _LONG = 1500, 4000
_SIGNS_OF_A_PAPER = 3
_DECAY = 0.3


def position_prior(evidence: Evidence) -> Floats:
    """A factor for each sentence's score: 1 throughout a paper, falling through a news story."""
    return np.arange(1, len(evidence.candidates) + 1) ** (-_DECAY * _front_loading(evidence))


def _front_loading(evidence: Evidence) -> float:
    """1 for a short text with no sign of a paper or report; 0 for a long one, or a paper."""
    candidates = evidence.candidates
    signs = (
        1.5 * np.count_nonzero(np.bincount(evidence.zone)[1:])
        + min(np.count_nonzero(candidates.cues["self_reference"]), 2)
        + min(np.count_nonzero(candidates.short_words < candidates.words) / 3, 1)
    )
    shortness = np.interp(candidates.words.sum(), (_SHORT, _LONG), (1, 0))
    return float(shortness * max(1 - signs / _SIGNS_OF_A_PAPER, 0))
