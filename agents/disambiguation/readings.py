"""How likely each candidate is from the mention's own words, before its context is weighed."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from ...knowledge.lexicon.everyday import Shares, everyday_shares, usual_share
from ...text.columns import Flags, Floats, Ints
from ...text.document import Document
from ...text.languages import PartOfSpeech
from .profiles import Profiles
from .syntax import Syntax

_ACRONYM_CHANCES = {2: 0.03, 3: 0.1}
"""By length, for an acronym that the document does not define."""
_MISCAST = 0.25


class Readings(NamedTuple):
    """One row for each candidate of each mention."""

    mention: Ints
    concept: Ints
    pairing: Ints
    """Rows with the same words and the same concept share a number."""
    chance: Floats
    is_miscast: Flags
    """The word is in a class, such as adjective, in which it seldom means the concept."""


def read_candidates(document: Document, profiles: Profiles, defined: Collection[str]) -> Readings:
    mentions, tokens = document.mentions, document.tokens
    mention = np.repeat(np.arange(len(mentions)), np.diff(mentions.candidate_bounds))
    token = mentions.first_token[mention]
    is_word = mentions.end_token[mention] == token + 1
    form = np.where(is_word, tokens.form[token], -1).astype(np.int64)
    pairs, pairing = np.unique(
        form * len(document.concepts) + mentions.candidates, return_inverse=True
    )
    forms, concepts = (column.tolist() for column in np.divmod(pairs, len(document.concepts)))
    shares = [
        {} if form < 0 else _shares(tokens.forms[form], document.concepts[c].id, profiles, defined)
        for form, c in zip(forms, concepts, strict=True)
    ]
    usual = np.array(list(map(usual_share, shares)))
    least = np.array([min(each.values(), default=1.0) for each in shares])
    chance = usual[pairing]
    rows = np.flatnonzero((least < _MISCAST * usual)[pairing])
    syntax = Syntax(document, profiles.language)
    classes = zip(pairing[rows].tolist(), syntax.word_classes(token[rows].tolist()), strict=True)
    chance[rows] = [shares[pair].get(tag, usual[pair]) for pair, tag in classes]
    return Readings(
        mention, mentions.candidates, pairing, chance, chance < _MISCAST * usual[pairing]
    )


def is_acronym(word: str) -> bool:
    return len(word) in _ACRONYM_CHANCES and word.isupper()


def _shares(word: str, iri: str, profiles: Profiles, defined: Collection[str]) -> Shares:
    if word in defined:
        return {}
    if is_acronym(word) and profiles.is_spelt_out(iri, word):
        return {PartOfSpeech.NOUN: _ACRONYM_CHANCES[len(word)]}
    return everyday_shares(profiles.ontology, iri, word, profiles.language)
