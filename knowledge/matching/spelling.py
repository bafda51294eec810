"""Runs of words as numbers, so that a whole document is looked up in a few array operations.

A run's key is a polynomial hash (Karp and Rabin, 1987) of its lemmas written with no spaces
between them. So "sea wall", "sea-walls" and "seawall" have one key, as do two segmentations of a
Japanese compound. Punctuation counts as a letter, so no key reaches across it by accident.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import repeat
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


class Spelling:
    """The keys of one text's words."""

    def __init__(self, tokens: Tokens, language: Language) -> None:
        grammar = grammar_of(language)
        words = map(grammar.respellings.get, tokens.forms, tokens.forms)
        self.form_key, self._form_shift = _hashes(language.lemma_of_each(words))
        self._form = tokens.form
        self._key, self._shift = self.form_key[tokens.form], self._form_shift[tokens.form]
        form_roles = bytes(map(_roles(language).get, tokens.forms, repeat(_OTHER)))
        role = np.frombuffer(form_roles, np.uint8)[tokens.form]
        articles = 1 + np.flatnonzero((role[1:] == _ARTICLE) & (role[:-1] == _GENITIVE))
        self._key[articles], self._shift[articles] = 0, 1
        self.is_silent = self._shift == 1
        """Words that count for nothing, and so neither start nor end a mention."""
        self.conjunctions: Ints = np.flatnonzero(role == _CONJUNCTION)
        self._joined = tokens.joined.copy()

    def expand(self, long_forms: Mapping[int, range], insets: list[int]) -> None:
        """Spell these forms, which are abbreviations, as the tokens that they stand for.

        `insets` are those in brackets after their long form. A term may run on across one, as
        in "rubble-mound (RM) breakwater".
        """
        for form, words in long_forms.items():
            self.form_key[form] = self.key_of(words)
            self._form_shift[form] = self._shift_of(words)
        is_short = np.zeros(len(self.form_key), bool)
        is_short[list(long_forms)] = True
        uses = np.flatnonzero(is_short[self._form])
        self._key[uses] = self.form_key[self._form[uses]]
        self._shift[uses] = self._form_shift[self._form[uses]]
        self._key[insets], self._shift[insets], self.is_silent[insets] = 0, 1, True
        for inset in insets:
            self._joined[inset : inset + 2] = True

    def expand_run(self, short: range, long: range) -> None:
        """The same for one use of a short form of several words, such as "T-RFLP".

        Its last word makes up the difference, so that no part of it spells anything.
        """
        key, shift, last = self.key_of(long), self._shift_of(long), short[-1]
        self._shift[short.start : last] = 1
        self._key[last] = (key - self.key_of(short[:-1]) * shift) % _MODULUS
        self._shift[last] = shift
        self._joined[short.start + 1 : short.stop] = True

    def runs(self, longest: int) -> Iterator[tuple[int, Keys]]:
        """For each length from 1 up, the key of the run that starts at each word."""
        breaks = np.flatnonzero(~self._joined)
        inner_key, inner_shift = self._key.copy(), self._shift.copy()
        inner_key[breaks] += _PUNCTUATION * inner_shift[breaks]
        inner_shift[breaks] *= np.uint64(_BASE)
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

    def _shift_of(self, words: range) -> int:
        return math.prod(map(self._shift.item, words)) % _MODULUS


def _hashes(words: list[str]) -> tuple[Keys, Keys]:
    """Each word's key, and the factor by which it shifts the key of what comes before it."""
    letters = np.frombuffer("".join(words).encode("utf-32-le", "surrogatepass"), np.uint32)
    lengths = np.fromiter(map(len, words), np.intp, len(words))
    ends = lengths.cumsum()
    powers = np.full(lengths.max(initial=0) + 1, _BASE, np.uint64)
    powers[0] = 1
    powers = powers.cumprod()
    sums = np.zeros(len(letters) + 1, np.uint64)
    np.cumsum(letters * powers[ends.repeat(lengths) - np.arange(len(letters))], out=sums[1:])
    return sums[ends] - sums[ends - lengths], powers[lengths]


@lru_cache(maxsize=16)
def _roles(language: Language) -> dict[str, int]:
    grammar = grammar_of(language)
    return (
        dict.fromkeys(grammar.genitives, _GENITIVE)
        | dict.fromkeys(grammar.articles, _ARTICLE)
        | dict.fromkeys(grammar.conjunctions, _CONJUNCTION)
    )
