"""Whether a document belongs to an ontology's field: are its most frequent terms in it?

After Hípola et al., "Ontology-based text summarization: the case of Texminer", section 3.4.1.
The constants were chosen on the tuning half of `benchmarks/domain.py`.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from ..text.columns import Flags, Ints
from ..text.languages import Language
from ..text.mentions import Concept, Domain, Mentions
from ..text.tokens import Tokens

DEFAULT_THRESHOLD = 0.5
_MOST_TERMS = 20
_FEWEST_TERMS = 4
"""A shorter list is taken to be this long, so that one stray word does not make a field."""
_PHRASE_WEIGHT = 3
_GENERAL_WORD = 3.5
"""On the Zipf scale. A commoner word that the ontology lacks is general language: no evidence."""
_GENERAL_LABEL = 4.5
"""Nor is a one-word label commoner than this, such as "model": every field uses it."""
_CACHED_FORMS = 100_000


def check_domain(
    name: str,
    tokens: Tokens,
    language: Language,
    within: Flags,
    found: tuple[tuple[Concept, ...], Mentions],
    threshold: float,
) -> Domain:
    """A term is a concept that is mentioned, or else a stem. Concepts are numbered first."""
    concepts, mentions = found
    forms = tokens.forms
    is_word = mentions.end_token - mentions.first_token == 1
    word_forms, word_form = np.unique(
        tokens.form[mentions.first_token[is_word]], return_inverse=True
    )
    is_specific = [
        _frequency(forms[form], language) < _GENERAL_LABEL for form in word_forms.tolist()
    ]

    term = len(concepts) + tokens.term
    weight = (within & ~tokens.is_stop & ~_mentioned(mentions, len(tokens))).astype(np.int8)
    term[mentions.first_token] = mentions.candidates[mentions.candidate_bounds[:-1]]
    weight[mentions.first_token] = _PHRASE_WEIGHT
    weight[mentions.first_token[is_word]] = np.array(is_specific, bool)[word_form]

    known, unknown = [], []
    for number, token in _heaviest_first(term, weight):
        if number < len(concepts):
            known.append(_name_at(token, tokens, concepts, mentions))
        elif _frequency(word := forms[tokens.form.item(token)], language) < _GENERAL_WORD:
            unknown.append(word)
        if len(known) + len(unknown) == _MOST_TERMS:
            break
    coverage = len(known) / max(len(known) + len(unknown), _FEWEST_TERMS)
    return Domain(
        name=name,
        coverage=coverage,
        accepted=bool(known) and coverage >= threshold,
        known_terms=tuple(known),
        unknown_terms=tuple(unknown),
    )


def _mentioned(mentions: Mentions, token_count: int) -> Flags:
    edges = np.zeros(token_count + 1, np.int8)
    edges[mentions.first_token] = 1
    edges[mentions.end_token] -= 1
    return edges[:-1].cumsum() > 0


def _heaviest_first(term: Ints, weight: Ints) -> Iterator[tuple[int, int]]:
    """Each term that has weight, with its first token. Of equals, the earlier comes first."""
    counted = np.flatnonzero(weight)
    totals = np.bincount(term[counted], weight[counted])
    firsts = np.full(len(totals), len(term))
    np.minimum.at(firsts, term[counted], counted)
    firsts = np.sort(firsts[totals > 0])
    firsts = firsts[np.argsort(-totals[term[firsts]], kind="stable")]
    return zip(term[firsts].tolist(), firsts.tolist(), strict=True)


def _name_at(token: int, tokens: Tokens, concepts: tuple[Concept, ...], mentions: Mentions) -> str:
    """The label of the concept mentioned there, or the words if they may name several."""
    mention = int(mentions.first_token.searchsorted(token))
    concept, *others = mentions.candidates_of(mention).tolist()
    if others:
        return " ".join(tokens.words(token, mentions.end_token[mention]))
    return concepts[concept].label


@lru_cache(_CACHED_FORMS)
def _frequency(form: str, language: Language) -> float:
    """Numbers and symbols such as "Hs" count as the most general words of all."""
    if form[0].isdigit() or (len(form) < 3 and form.lower() != form.upper()):
        return np.inf
    return max(map(language.general_frequency, (form, language.lemma(form))))
