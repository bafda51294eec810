"""Each decision about a mention, in words."""

from collections.abc import Mapping

from ...text.document import Document
from ...text.mentions import NO_CONCEPT
from .concepts import Choices
from .readings import is_acronym

_SELDOM = 0.5


def explain(
    document: Document, choices: Choices, long_forms: Mapping[str, range]
) -> tuple[str, ...]:
    rows = range(len(document.mentions))
    return tuple(_reason(document, choices, long_forms, row) for row in rows)


def _reason(document: Document, choices: Choices, long_forms: Mapping[str, range], row: int) -> str:
    mentions, tokens = document.mentions, document.tokens
    words = tokens.words(mentions.first_token[row], mentions.end_token[row])
    if row in choices.idioms:
        return f'part of the phrase "{choices.idioms[row]}"'
    if choices.concept[row] == NO_CONCEPT:
        label = document.concepts[choices.best[row]].label
        doubt = "undefined acronym" if is_acronym(words[0]) else "an everyday word"
        return f'{doubt}, and too little here points to "{label}"'
    if choices.was_weighed[row]:
        rivals = [c for c in mentions.candidates_of(row).tolist() if c != choices.best[row]]
        over = ", ".join(f'"{_rival_name(document, rival, choices.best[row])}"' for rival in rivals)
        return _evidence(document, choices, row) + (f"; preferred to {over}" if over else "")
    if short := next((word for word in words if word in long_forms), None):
        return f"the document defines {short}"
    return "the only concept with this name"


def _rival_name(document: Document, rival: int, winner: int) -> str:
    concept = document.concepts[rival]
    return concept.id if concept.label == document.concepts[winner].label else concept.label


def _evidence(document: Document, choices: Choices, row: int) -> str:
    token = choices.telling_token.item(row)
    if token >= 0:
        return f'"{document.tokens.words(token, token + 1)[0]}" stands nearby'
    return "the usual sense" if choices.chance[row] > _SELDOM else "the rest of the document fits"
