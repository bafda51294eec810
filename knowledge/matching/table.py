"""An ontology's labels in one language, compiled for matching."""

from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from ...text.columns import Ints, ints
from ...text.languages import Language
from ...text.tokens import tokenize
from ..index import bounds_of
from ..ontology import Ontology
from .grammar import grammar_of
from .spelling import Keys, Spelling
from .variants import Rank, Variant, variants_of

LONGEST_LABEL = 12
_LONGEST_ACRONYM = 8


class LabelTable(Struct, frozen=True, kw_only=True):
    """Key i is the spelling of the rows from `bounds[i]` up to `bounds[i + 1]`."""

    keys: bytes
    """Sorted 64-bit numbers."""
    bounds: Ints
    concept: Ints
    rank: Ints
    word_count: Ints
    gender: Ints
    cased_words: dict[int, tuple[str, ...]]
    """For the rows that have any, the words that must be written with their capitals."""


class _Row(NamedTuple):
    key: int
    rank: int
    concept: int
    cased_words: tuple[str, ...]
    word_count: int
    gender: int


def compile_table(ontology: Ontology, language: Language) -> LabelTable:
    variants = list(variants_of(ontology, language))
    tokens = tokenize("\n".join(variant.text for variant in variants), language)
    starts = np.cumsum([0, *(len(variant.text) + 1 for variant in variants)])
    bounds = np.searchsorted(tokens.start, starts)
    keys = _keys(Spelling(tokens, language), bounds).tolist()
    words, is_stop = tokens.words(0, len(tokens)), tokens.is_stop.tolist()
    capitals = _Capitals(variants)
    grammar = grammar_of(language)
    rows = set()
    for variant, key, (first, end) in zip(variants, keys, pairwise(bounds.tolist()), strict=True):
        own = words[first:end]
        cased = capitals.that_matter(variant, own, is_stop[first:end])
        if key and _is_distinctive(own, all(is_stop[first:end]) and not cased):
            rows.add(_Row(key, variant.rank, variant.concept, cased, len(own), grammar.gender(own)))
    return _table(sorted(rows))


def _keys(spelling: Spelling, bounds: Ints) -> Keys:
    """Each label's key; 0 for one that is empty or too long to be a term."""
    keys = np.zeros(len(bounds) - 1, np.uint64)
    word_counts = np.diff(bounds)
    for length, run_keys in spelling.runs(LONGEST_LABEL):
        labels = np.flatnonzero(word_counts == length)
        keys[labels] = run_keys[bounds[labels]]
    return keys


def _is_distinctive(words: list[str], is_stop_phrase: bool) -> bool:
    """False for stop words, numbers and single letters, which would tag at random."""
    letters = "".join(words)
    is_letter = len(letters) == 1 and letters.upper() != letters.lower()
    return not (is_stop_phrase or is_letter or letters.isdigit())


class _Capitals:
    """Capitals mean something only where the ontology does not use them throughout."""

    def __init__(self, variants: list[Variant]) -> None:
        labels = [variant for variant in variants if variant.rank <= Rank.SYNONYM]
        half = len(labels) / 2
        upper = [label.text for label in labels if label.text.isupper()]
        self._shouts = len(upper) > half and any(len(text) > _LONGEST_ACRONYM for text in upper)
        self._capitalises = sum(v.text[0].isupper() and not v.is_name for v in labels) > half

    def that_matter(
        self, variant: Variant, words: list[str], is_stop: list[bool]
    ) -> tuple[str, ...]:
        if self._shouts or variant.text.islower():
            return ()
        if variant.is_name and not self._capitalises:
            return tuple(word for word in words if not word.islower())
        # Beside another word, an acronym is plain in any case, unless it spells a stop word.
        ambiguous = (w for w, stop in zip(words, is_stop, strict=True) if stop or len(words) == 1)
        return tuple(filter(_is_acronym, ambiguous))


def _is_acronym(word: str) -> bool:
    if len(word) <= 2:
        return word != word.lower() and (word.isupper() or len(word) == 2)
    return len(word) <= _LONGEST_ACRONYM and word[1:] != word[1:].lower()


def _table(rows: list[_Row]) -> LabelTable:
    groups = [list(group) for _, group in groupby(rows, lambda row: row.key)]
    return LabelTable(
        keys=np.array([group[0].key for group in groups], np.uint64).tobytes(),
        bounds=bounds_of(groups),
        concept=ints(row.concept for row in rows),
        rank=ints(row.rank for row in rows),
        word_count=ints(row.word_count for row in rows),
        gender=ints(row.gender for row in rows),
        cased_words={place: row.cased_words for place, row in enumerate(rows) if row.cased_words},
    )
