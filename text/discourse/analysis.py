"""The discourse tags of a whole document."""

from itertools import pairwise

import numpy as np

from ..document import Document
from ..languages import Language, get_language
from ..rhetoric import Clause, Relation, Rhetoric, Role
from .clauses import Segmentation, Unit
from .cues import count_cues
from .markers import grammar_of
from .roles import assign_roles
from .wording import Wording

_OPENING_MARKS = "\"'“‘«¿¡"


def analyse(document: Document) -> tuple[Rhetoric, ...]:
    """For each sentence of the running text. A language with no markers gets only the roles."""
    language = get_language(document.language)
    sentences = np.flatnonzero(document.is_running_text)
    roles = assign_roles(document, sentences, count_cues(document))
    return tuple(
        _rhetoric(document, sentence, role, language)
        for sentence, role in zip(sentences.tolist(), roles, strict=True)
    )


def clauses_of(document: Document, sentence: int) -> tuple[Clause, ...]:
    """Empty in a language with no markers."""
    return _rhetoric(document, sentence, Role.BACKGROUND, get_language(document.language)).clauses


def _rhetoric(document: Document, sentence: int, role: Role, language: Language) -> Rhetoric:
    text, offset = document.sentence_text(sentence), int(document.sentences.start[sentence])
    if not grammar_of(language).markers or not len(wording := Wording(text, language)):
        return Rhetoric(sentence=sentence, role=role)

    def span(first: int, end: int) -> tuple[int, int]:
        start, stop = (_edge(text, wording, place) for place in (first, end))
        return offset + start, offset + len(text[:stop].rstrip())

    units = Segmentation(wording).units
    if not any(unit.is_nucleus for unit in units):
        units[0].is_nucleus, units[0].relation = True, None
    main = next(unit for unit in units if unit.is_nucleus)
    main.relation = main.relation or _relation_to_earlier(wording)
    bounds = pairwise([*(unit.first for unit in units), len(wording)])
    verb = _rheme_start(wording, units)
    return Rhetoric(
        sentence=sentence,
        role=role,
        clauses=tuple(
            Clause(*span(*each), unit.is_nucleus, unit.relation)
            for unit, each in zip(units, bounds, strict=True)
        ),
        theme=span(0, verb) if verb else None,
        rheme=None if verb is None else span(verb, len(wording)),
    )


def _edge(text: str, wording: Wording, place: int) -> int:
    """Where a token starts, with any quotation mark before it."""
    if place == len(wording):
        return len(text)
    return len(text[: wording.starts[place]].rstrip(_OPENING_MARKS)) if place else 0


def _relation_to_earlier(wording: Wording) -> Relation | None:
    connectives = wording.grammar.connectives.items()
    return next((relation for relation, words in connectives if wording.matches(words, 0)), None)


def _rheme_start(wording: Wording, units: list[Unit]) -> int | None:
    """The theme is all that stands before the main verb and its clitics, adverbs and negation."""
    verbs = (unit.finite_verb for unit in units if unit.is_nucleus)
    place = next((verb for verb in verbs if verb is not None), None)
    while place and wording.matches(wording.grammar.verb_group, place - 1):
        place -= 1
    return place
