"""Runs of words as numbers, so that a whole document is looked up in a few array operations.

A run's key is a polynomial hash (Karp and Rabin, 1987) of its lemmas written with no spaces
between them. So "sea wall", "sea-walls" and "seawall" have one key, as do two segmentations of a
Japanese compound. Punctuation counts as a letter, so no key reaches across it by accident.
"""

import math
import struct
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from ...text.columns import Ints
from ...text.languages import Language
from ...text.tokens import Tokens
from .grammar import grammar_of

Keys = np.ndarray[Any, np.dtype[np.uint64]]

_BASE = 0x9E3779B97F4A7C15
_MODULUS = 2**64
_PUNCTUATION = np.uint64(_BASE * ord("|") % _MODULUS)
_OTHER, _GENITIVE, _ARTICLE, _CONJUNCTION = range(4)
_CACHED_FORMS = 100_000


class Spelling:
    """The keys of one text's words."""

    def __init__(self, tokens: Tokens, language: Language) -> None:
        self._form = tokens.form
        rows = bytearray().join(map(_form_speller(language), tokens.forms))
        columns = np.frombuffer(rows, np.uint64).reshape(-1, 3).T
        self.form_key, self._form_shift, form_role = columns
        self._key, self._shift = self.form_key[tokens.form], self._form_shift[tokens.form]
        role = form_role.astype(np.int8)[tokens.form]
        articles = 1 + np.flatnonzero((role[1:] == _ARTICLE) & (role[:-1] == _GENITIVE))
        self._key[articles], self._shift[articles] = 0, 1
        self.is_silent = self._shift == 1
        """Words that count for nothing, and so neither start nor end a mention."""
        self.conjunctions: Ints = np.flatnonzero(role == _CONJUNCTION)
        self._breaks = np.flatnonzero(~tokens.joined)

    def expand(self, long_forms: Mapping[int, range], insets: list[int]) -> None:
        """Spell these forms, which are abbreviations, as the tokens that they stand for.

        `insets` are those in brackets after their long form. A term may run on across one, as
        in "rubble-mound (RM) breakwater".
        """
        for form, words in long_forms.items():
            self.form_key[form] = self.key_of(words)
            self._form_shift[form] = math.prod(map(self._shift.item, words)) % _MODULUS
        uses = np.flatnonzero(np.isin(self._form, list(long_forms)))
        self._key[uses] = self.form_key[self._form[uses]]
        self._shift[uses] = self._form_shift[self._form[uses]]
        self._key[insets], self._shift[insets], self.is_silent[insets] = 0, 1, True
        self._breaks = np.setdiff1d(self._breaks, [*insets, *(inset + 1 for inset in insets)])

    def runs(self, longest: int) -> Iterator[tuple[int, Keys]]:
        """For each length from 1 up, the key of the run that starts at each word."""
        inner_key, inner_shift = self._key.copy(), self._shift.copy()
        inner_key[self._breaks] += _PUNCTUATION * inner_shift[self._breaks]
        inner_shift[self._breaks] *= np.uint64(_BASE)
        keys = self._key
        for length in range(1, min(longest, len(keys)) + 1):
            yield length, keys
            keys = keys[:-1] * inner_shift[length:] + inner_key[length:]

    def key_of(self, words: Iterable[int]) -> int:
        """The key that these words would have side by side."""
        key = 0
        for word in words:
            key = (key * self._shift.item(word) + self._key.item(word)) % _MODULUS
        return key


@lru_cache(maxsize=16)
def _form_speller(language: Language) -> Callable[[str], bytes]:
    """Gives a form's key, the factor by which it shifts the key before it, and its role."""
    grammar = grammar_of(language)
    roles = (
        dict.fromkeys(grammar.genitives, _GENITIVE)
        | dict.fromkeys(grammar.articles, _ARTICLE)
        | dict.fromkeys(grammar.conjunctions, _CONJUNCTION)
    )

    @lru_cache(_CACHED_FORMS)
    def spell(form: str) -> bytes:
        word = grammar.respellings.get(form, form)
        lemma = word and language.lemma(word)
        key = 0
        for letter in lemma:
            key = (key + ord(letter)) * _BASE % _MODULUS
        return struct.pack("=3Q", key, pow(_BASE, len(lemma), _MODULUS), roles.get(form, _OTHER))

    return spell
