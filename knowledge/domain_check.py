"""Whether a document belongs to an ontology's field: are its most frequent terms in it?

After Hípola et al., "Ontology-based text summarization: the case of Texminer", section 3.4.1.
The constants were chosen on the tuning half of `benchmarks/domain.py`.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..text.columns import Flags, Ints
from ..text.languages import Language
from ..text.mentions import Concept, Domain, Mentions
from ..text.tokens import Tokens
from .lexicon.everyday import everyday_shares, usual_share
from .ontology import Ontology

DEFAULT_THRESHOLD = 0.5
_MOST_TERMS = 20
_FEWEST_TERMS = 4
"""A shorter list is taken to be this long, so that one stray word does not make a field."""
_FEWEST_WITH_A_TECHNICAL_TERM = 2
"""But "quay wall" is no stray word."""
_USUALLY, _SURELY = 0.5, 0.8
_PHRASE_WEIGHT = 3
_GENERAL_WORD = 3.5
"""On the Zipf scale. A commoner word that the ontology lacks is general language: no evidence."""
_GENERAL_LABEL = 4.5
"""Nor is a one-word label commoner than this, such as "model": every field uses it."""


class _Term(NamedTuple):
    words: list[str]
    candidates: list[Concept]

    @property
    def name(self) -> str:
        """The concept's label, or the words if they name several concepts or none."""
        return self.candidates[0].label if len(self.candidates) == 1 else " ".join(self.words)


def check_domain(
    ontology: Ontology,
    tokens: Tokens,
    language: Language,
    within: Flags,
    found: tuple[tuple[Concept, ...], Mentions],
    threshold: float,
) -> Domain:
    terms = list(islice(_main_terms(tokens, language, within, *found), _MOST_TERMS))
    known = [term for term in terms if term.candidates]

    def is_meant(term: _Term, least_share: float) -> bool:
        """False for a word that often means something else, as "groin" and "trunk" do."""
        return len(term.words) > 1 or any(
            usual_share(everyday_shares(ontology, concept.id, term.words[0], language))
            >= least_share
            for concept in term.candidates
        )

    # `is_meant` is asked last, so that few documents outside the field need everyday senses.
    counted = max(len(terms), _FEWEST_TERMS)
    if len(terms) < counted and any(_is_rare(t, language) and is_meant(t, _SURELY) for t in known):
        counted = max(len(terms), _FEWEST_WITH_A_TECHNICAL_TERM)
    if len(known) / counted >= threshold and not any(is_meant(t, _USUALLY) for t in known):
        known = []
    return Domain(
        name=ontology.name,
        coverage=len(known) / counted,
        accepted=bool(known) and len(known) / counted >= threshold,
        known_terms=tuple(term.name for term in known),
        unknown_terms=tuple(" ".join(term.words) for term in terms if term not in known),
    )


def _main_terms(
    tokens: Tokens,
    language: Language,
    within: Flags,
    concepts: tuple[Concept, ...],
    mentions: Mentions,
) -> Iterator[_Term]:
    """The concepts mentioned and the other stems, most frequent first, less the general ones."""
    forms = tokens.forms
    is_word = mentions.end_token - mentions.first_token == 1
    word_forms, word_form = np.unique(
        tokens.form[mentions.first_token[is_word]], return_inverse=True
    )
    is_specific = [_is_rarer(forms[form], _GENERAL_LABEL, language) for form in word_forms.tolist()]

    term = len(concepts) + tokens.term
    weight = (within & ~tokens.is_stop & ~_mentioned(mentions, len(tokens))).astype(np.int8)
    term[mentions.first_token] = mentions.candidates[mentions.candidate_bounds[:-1]]
    weight[mentions.first_token] = _PHRASE_WEIGHT
    weight[mentions.first_token[is_word]] = np.array(is_specific, bool)[word_form]

    for number, token in _heaviest_first(term, weight):
        if number < len(concepts):
            mention = int(mentions.first_token.searchsorted(token))
            candidates = [concepts[each] for each in mentions.candidates_of(mention).tolist()]
            yield _Term(tokens.words(token, mentions.end_token[mention]), candidates)
        elif _is_rarer(word := forms[tokens.form.item(token)], _GENERAL_WORD, language):
            yield _Term([word], [])


def _is_rare(term: _Term, language: Language) -> bool:
    general = _GENERAL_WORD if len(term.words) == 1 else _GENERAL_LABEL
    return any(_is_rarer(word, general, language) for word in term.words)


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


def _is_rarer(form: str, zipf: float, language: Language) -> bool:
    """Numbers and symbols such as "Hs" count as the most general words of all."""
    if form[0].isdigit() or (len(form) < 3 and form.lower() != form.upper()):
        return False
    frequency = language.general_frequency
    return frequency(language.lemma(form)) < zipf and frequency(form) < zipf
