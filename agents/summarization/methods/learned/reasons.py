"""Why the default method chose a sentence, in words."""

from collections.abc import Iterator

import numpy as np

from .....text.columns import Ints
from .evidence import Evidence
from .zones import ZONES

_NAMED = 3
_CUE_REASONS = {
    "aim": "states an aim",
    "conclusion": "draws a conclusion",
    "result": "reports a result",
    "self_reference": "speaks of the work itself",
}


def explain(evidence: Evidence, row: int, phrases: Ints, branches: Ints) -> str:
    """`phrases` and `branches` are those that the sentence adds, most valuable first."""
    candidates = evidence.candidates
    reasons = [text for cue, text in _CUE_REASONS.items() if candidates.cues[cue][row]][:1]
    if row == 0:
        reasons.append("opens the document")
    elif evidence.zone[row] and evidence.zone[row - 1] != evidence.zone[row]:
        reasons.append(f"opens the {ZONES[evidence.zone[row]]}")
    own = evidence.phrases.counts.column[evidence.phrases.counts.entries(row)]
    if (evidence.in_title & evidence.phrases.has_content & ~evidence.phrases.is_pair)[
        own
    ].sum() > 1:
        reasons.append("shares words with the title")
    if added := list(_wordings(evidence, row, phrases))[:_NAMED]:
        reasons.append(f"adds {', '.join(f'“{words}”' for words in added)}")
    if candidates.placement and len(branches):
        labels = (
            candidates.placement.label(node, candidates.language.code) for node in branches[:2]
        )
        reasons.append(f"covers {' and '.join(labels)} in the ontology")
    return "; ".join(reasons) or "is the best of what still fits"


def _wordings(evidence: Evidence, row: int, wanted: Ints) -> Iterator[str]:
    """The content phrases as the sentence writes them, with no word twice."""
    phrases, document = evidence.phrases, evidence.candidates.document
    own = slice(*phrases.row.searchsorted([row, row + 1]))
    terms, tokens = phrases.term[own], phrases.token[own]
    said = set()
    for phrase in wanted.tolist():
        first, last = int(phrases.first[phrase]), int(phrases.last[phrase])
        if phrases.is_stop[[first, last]].any() or not said.isdisjoint((first, last)):
            continue
        step = int(phrases.is_pair[phrase])
        place = np.argmax((terms[: len(terms) - step] == first) & (terms[step:] == last))
        start, end = tokens[place], tokens[place + step]
        if start == end or (end == start + 1 and document.tokens.joined[end]):
            said |= {first, last}
            yield document.text[document.tokens.start[start] : document.tokens.end[end]]
