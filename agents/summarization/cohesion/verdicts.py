"""A proposal or claim that its paragraph goes on to reject would mislead on its own."""

from typing import NamedTuple

from ....text.document import Document
from ....text.languages import get_language
from .rules import patterns_of

_REACH = 4
"""The most sentences from a claim to its rejection."""


class Dispute(NamedTuple):
    """Two sentences. Those between them are taken to spell the claim out."""

    claim: int
    rejection: int


def dispute_around(document: Document, sentence: int) -> Dispute | None:
    patterns, block = patterns_of(get_language(document.language)), document.sentences.block
    first, end = (int(block.searchsorted(block[sentence], side)) for side in ("left", "right"))
    for later in range(sentence, min(sentence + _REACH + 1, end)):
        if patterns.rejection.match(document.sentence_text(later).lower()):
            earlier = range(later - 1, max(later - _REACH, first) - 1, -1)
            claims = (
                e for e in earlier if patterns.claim.search(document.sentence_text(e).lower())
            )
            claim = next(claims, later - 1)
            return Dispute(claim, later) if first <= claim <= sentence else None
    return None
