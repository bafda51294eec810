"""News and encyclopedia text put their gist first. Papers, which taught the models, do not."""

import numpy as np

from .....text.columns import Flags, Floats
from .....text.structure import Kind
from ...budget import Budget
from .evidence import ZONES, Evidence

_SHORT, _LONG = 1500, 4000
_SIGNS_OF_A_PAPER = 3
_LIST_ITEM = 0.6
_SHARES = (0.12, 0.28)
_DECAYS = (0.2, 1.4)
_LENGTH_POWERS = (0.1, 0.8)


def genre_prior(evidence: Evidence, budget: Budget) -> Floats:
    """A factor for each sentence's score: 1 throughout a paper, falling through a news story.

    The more of such a text a summary keeps, the closer it stays to the opening. Its short
    sentences are mostly asides and bits of speech, so they count for less.
    """
    words = evidence.candidates.words
    share = budget.limit / (words.sum() if budget.unit == "words" else len(words))
    decay, power = (np.interp(share, _SHARES, each) for each in (_DECAYS, _LENGTH_POWERS))
    length = words / words.mean()
    length[0] = max(length[0], 1)
    prior = (np.arange(1, len(words) + 1) ** -decay * length**power) ** front_loading(evidence)
    return np.where(_is_mere_item(evidence), _LIST_ITEM * prior, prior)


def _is_mere_item(evidence: Evidence) -> Flags:
    """A manual's lists are steps and options. A report's may be its aims or conclusions."""
    candidates = evidence.candidates
    is_item = candidates.document.sentences.kind[candidates.sentence] == Kind.LIST_ITEM
    return is_item & (evidence.zone == ZONES.index("body"))


def front_loading(evidence: Evidence) -> float:
    """1 for a short text with no sign of a paper or report; 0 for a long one, or a paper."""
    candidates = evidence.candidates
    roles = np.count_nonzero(np.bincount(evidence.zone)[1:])
    headings = np.count_nonzero(np.diff(evidence.section))
    self_references = np.count_nonzero(candidates.cues["self_reference"])
    citations = np.count_nonzero(candidates.short_words < candidates.words)
    signs = 1.5 * roles + min(headings / 2, 1.5) + min(self_references, 2) + min(citations / 3, 1)
    shortness = np.interp(candidates.words.sum(), (_SHORT, _LONG), (1, 0))
    loading = float(shortness * max(1 - signs / _SIGNS_OF_A_PAPER, 0))
    return max(loading, 0.7) if _opens_like_an_encyclopedia(evidence) else loading


def _opens_like_an_encyclopedia(evidence: Evidence) -> bool:
    """Before any heading, its first sentence defines its title."""
    candidates, phrases = evidence.candidates, evidence.phrases
    title = np.flatnonzero(evidence.in_title[: phrases.terms] & ~phrases.is_stop)
    opening = phrases.counts.column[phrases.counts.entries(0)]
    defines = evidence.section[0] == 0 and candidates.cues["definition"][0] > 0
    return bool(
        defines and len(title) and np.isin(title, opening).all() and not evidence.zone.any()
    )
