"""A document's subjects in its own words, for when no ontology and no author names them."""

import numpy as np

from ...text.languages import PartOfSpeech
from .candidates import Candidates

_TERMS = 6
_CONSIDERED = 40
_LONGEST_UNIT = 2
_NOMINAL = {PartOfSpeech.NOUN, PartOfSpeech.PROPN, PartOfSpeech.ADJ}
_TITLE_BONUS, _PAIR_BONUS = 2, 3


def key_terms(candidates: Candidates) -> tuple[str, ...]:
    """The nouns and two-word noun phrases that it repeats most, with no word twice."""
    document, content = candidates.document, candidates.content_tokens
    tokens = document.tokens
    paired = content[:-1][(np.diff(content) == 1) & tokens.joined[content[1:]]]
    first, last = np.append(content, paired), np.append(content, paired + 1)
    codes = (tokens.term[first].astype(np.int64) * len(tokens.terms) + tokens.term[last]) * 2
    _, use, uses = np.unique(codes + last - first, return_index=True, return_counts=True)
    first, last = first[use], last[use]
    in_title = (
        candidates.title_terms[tokens.term[first]] & candidates.title_terms[tokens.term[last]]
    )
    weights = (uses - 1) * _TITLE_BONUS**in_title * _PAIR_BONUS ** (last - first)
    found, said = [], set()
    best = np.argsort(-weights, kind="stable")[: min(_CONSIDERED, int(np.count_nonzero(weights)))]
    for start, end in zip(first[best].tolist(), last[best].tolist(), strict=True):
        terms = set(tokens.term[start : end + 1].tolist())
        text = document.text[tokens.start[start] : tokens.end[end]]
        is_unit = text.islower() and len(text) <= _LONGEST_UNIT
        if not is_unit and said.isdisjoint(terms) and _is_noun_phrase(candidates, start, end):
            said |= terms
            found.append(text)
    return tuple(found[:_TERMS])


def _is_noun_phrase(candidates: Candidates, first: int, last: int) -> bool:
    document = candidates.document
    sentence = document.token_sentence[first]
    start, end = document.token_bounds[sentence : sentence + 2]
    tags = candidates.language.parts_of_speech(document.tokens.words(start, end))
    own = set(tags[first - start : last + 1 - start])
    return own <= _NOMINAL and own != {PartOfSpeech.ADJ}
