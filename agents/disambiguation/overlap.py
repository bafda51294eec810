"""Lesk overlap: the words near a mention that speak for one of its candidates."""

from itertools import count
from typing import NamedTuple

import numpy as np

from ...text.columns import Floats, Ints
from ...text.document import Document
from .profiles import Profile

_REACH = 20
_OFFSETS = np.arange(-_REACH, _REACH + 1)
_NEARNESS = 0.4 + 0.6 * np.exp(-np.abs(_OFFSETS) / 6)
_TELLING = 0.15
_ROWS_AT_ONCE = 10_000


class Overlap(NamedTuple):
    weight: Floats
    own_sentence: Floats
    """The part of the weight that comes from the mention's sentence."""
    best_token: Ints
    """The word that counts most, or -1 where none counts for much."""


def lesk_overlap(
    document: Document, profiles: dict[int, Profile], mention: Ints, concept: Ints
) -> Overlap:
    """For each pair, the words near the mention that are in the concept's signature.

    A word counts once, and more when it is rare or close. The mention's own words do not count.
    """
    terms = document.tokens.terms
    number = dict(zip(terms, count()))
    rarities = {-1: 0.0} | {
        concept * len(terms) + number[stem]: profile.signature[stem]
        for concept, profile in profiles.items()
        for stem in profile.signature.keys() & number.keys()
    }
    keys = np.fromiter(rarities, np.int64, len(rarities))
    order = keys.argsort()
    table = keys[order], np.fromiter(rarities.values(), float, len(keys))[order]
    parts = [
        _overlap(document, *table, mention[rows], concept[rows])
        for first in range(0, len(mention), _ROWS_AT_ONCE)
        for rows in [slice(first, first + _ROWS_AT_ONCE)]
    ]
    return Overlap(*map(np.concatenate, zip(*parts, strict=True)))


def _overlap(
    document: Document, keys: Ints, rarities: Floats, mention: Ints, concept: Ints
) -> Overlap:
    tokens, mentions = document.tokens, document.mentions
    first, last = mentions.first_token[mention], mentions.end_token[mention] - 1
    places = first[:, None] + _OFFSETS
    term = tokens.term.take(places, mode="clip")
    is_telling = np.zeros(len(tokens.terms), bool)
    is_telling[keys[1:] % len(tokens.terms)] = True
    seen = is_telling[term] & (places >= 0) & (places < len(tokens))
    seen &= ~tokens.is_stop.take(places, mode="clip")
    seen &= (term != tokens.term[first, None]) & (term != tokens.term[last, None])
    row, column = seen.nonzero()
    wanted = concept[row].astype(np.int64) * len(tokens.terms) + term[row, column]
    found = keys.searchsorted(wanted, "right") - 1
    hit = keys[found] == wanted
    row, column, found = row[hit], column[hit], found[hit]
    is_same_sentence = (
        document.token_sentence[places[row, column]] == document.token_sentence[first[row]]
    )
    weight = rarities[found] * _NEARNESS[column] * np.where(is_same_sentence, 1, 0.6)
    falling = np.argsort(-weight, kind="stable")
    distinct = falling[np.unique((row * len(keys) + found)[falling], return_index=True)[1]]
    best_token = np.full(len(mention), -1)
    rows, strongest = np.unique(row[falling], return_index=True)
    best = falling[strongest]
    best_token[rows] = np.where(weight[best] >= _TELLING, places[rows, column[best]], -1)
    totals = np.bincount(row[distinct], weight[distinct], len(mention))
    own = np.bincount(row[distinct], (weight * is_same_sentence)[distinct], len(mention))
    return Overlap(totals.astype(float), own.astype(float), best_token)
