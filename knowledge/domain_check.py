"""Whether a document belongs to an ontology's field: are its most frequent terms in it?

After Hípola et al., "Ontology-based text summarization: the case of Texminer", section 3.4.1.
The constants were chosen on the tuning half of `benchmarks/domain.py`.
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from ..text.columns import Flags, Ints
from ..text.languages import Language
from ..text.mentions import Concept, Domain, Mentions
from ..text.tokens import Tokens

DEFAULT_THRESHOLD = 0.5
_MOST_TERMS = 20
_FEWEST_TERMS = 5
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
    frequency = np.fromiter(map(_frequency_in(language), tokens.forms), float, len(tokens.forms))
    is_phrase = mentions.end_token - mentions.first_token > 1
    is_specific = frequency[tokens.form[mentions.first_token]] < _GENERAL_LABEL
    is_word = (frequency < _GENERAL_WORD) & ~tokens.form_is_stop

    term = len(concepts) + tokens.term
    weight = (is_word[tokens.form] & within & ~_mentioned(mentions, len(tokens))).astype(int)
    term[mentions.first_token] = mentions.candidates[mentions.candidate_bounds[:-1]]
    weight[mentions.first_token] = np.where(is_phrase, _PHRASE_WEIGHT, is_specific)

    known, unknown = [], []
    for token in _heaviest(term, weight):
        if term[token] < len(concepts):
            known.append(concepts[term[token]].label)
        else:
            unknown.append(tokens.forms[tokens.form[token]])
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


def _heaviest(term: Ints, weight: Ints) -> list[int]:
    """The first token of each of the terms that weigh most. Of equals, the earlier comes first."""
    counted = np.flatnonzero(weight)
    terms, firsts = np.unique(term[counted], return_index=True)
    totals = np.bincount(term[counted], weight[counted])[terms]
    return counted[firsts[np.lexsort((firsts, -totals))[:_MOST_TERMS]]].tolist()


@lru_cache(maxsize=16)
def _frequency_in(language: Language) -> Callable[[str], float]:
    @lru_cache(_CACHED_FORMS)
    def frequency(form: str) -> float:
        """Numbers and symbols such as "Hs" count as the most general words of all."""
        is_symbol = len(form) < 3 and form.lower() != form.upper()
        if is_symbol or form[0].isdigit():
            return np.inf
        return max(map(language.general_frequency, (form, language.lemma(form))))

    return frequency
