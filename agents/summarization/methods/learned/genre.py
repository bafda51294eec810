"""News and encyclopedia text put their gist first. Papers, which taught the models, do not."""

import numpy as np

from .....text.columns import Floats
from .....text.structure import Kind
from ...budget import Budget
from ...candidates import Candidates
from .zones import zones_of

_SHORT, _LONG = 1500, 4000
_SIGNS_OF_A_PAPER = 3
_ENCYCLOPEDIA = 0.7
_LIST_ITEM = 0.6
_SHARES = (0.12, 0.28)
_DECAYS = (0.2, 1.4)
_LENGTH_POWERS = (0.1, 0.8)
_OPENING_SUFFICES = 0.2
"""From this share of a news story on, the models choose no better than its order does."""


class Genre:
    def __init__(self, candidates: Candidates, budget: Budget) -> None:
        self._candidates = candidates
        self._zone = zones_of(candidates)
        words = candidates.words
        self._share = budget.limit / (words.sum() if budget.unit == "words" else len(words))
        self._front_loading = self._lack_of_signs()
        if self._front_loading < _ENCYCLOPEDIA and self._opens_like_an_encyclopedia():
            self._front_loading = _ENCYCLOPEDIA

    @property
    def is_told_by_its_opening(self) -> bool:
        return self._front_loading == 1 and self._share >= _OPENING_SUFFICES

    def prior(self) -> Floats:
        """A factor for each sentence's score: 1 throughout a paper, falling through a news story.

        The more of such a text a summary keeps, the closer it stays to the opening. Its short
        sentences are mostly asides and bits of speech, so they count for less.
        """
        words = self._candidates.words
        decay, power = (np.interp(self._share, _SHARES, each) for each in (_DECAYS, _LENGTH_POWERS))
        length = words / words.mean()
        length[0] = max(length[0], 1)
        falling = np.arange(1, len(words) + 1) ** -decay * length**power
        return falling**self._front_loading * self.list_discount()

    def list_discount(self) -> Floats:
        """A manual's lists are steps and options. A report's may be its aims or conclusions."""
        is_item = self._candidates.kind == Kind.LIST_ITEM
        return np.where(is_item & (self._zone == 0), _LIST_ITEM, 1.0)

    def _lack_of_signs(self) -> float:
        """1 for a short text with no sign of a paper or report; 0 for a long one, or a paper."""
        candidates = self._candidates
        roles = np.count_nonzero(np.bincount(self._zone)[1:])
        headings = np.count_nonzero(np.diff(candidates.section))
        self_references = np.count_nonzero(candidates.cues["self_reference"])
        cited = np.count_nonzero(candidates.short_words < candidates.words)
        signs = 1.5 * roles + min(headings / 2, 1.5) + min(self_references, 2) + min(cited / 3, 1)
        shortness = np.interp(candidates.words.sum(), (_SHORT, _LONG), (1, 0))
        return float(shortness * max(1 - signs / _SIGNS_OF_A_PAPER, 0))

    def _opens_like_an_encyclopedia(self) -> bool:
        """Before any heading, its first sentence defines its title."""
        candidates = self._candidates
        if self._zone.any() or candidates.section[0] or not candidates.cues["definition"][0]:
            return False
        counts = candidates.counts
        title = np.flatnonzero(candidates.title_terms & (counts.spread > 0))
        return bool(len(title) and np.isin(title, counts.column[counts.entries(0)]).all())
