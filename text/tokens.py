"""A text's words as columns. Each distinct form is stemmed and looked up once."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cached_property
from itertools import count
from operator import itemgetter
from typing import TypeVar

import numpy as np
from msgspec import Struct

from .columns import Flags, Ints
from .languages.language import Language
from .languages.words import phrase_breaks

T = TypeVar("T", bound=Hashable)


class Tokens(Struct, frozen=True, kw_only=True, dict=True):
    """One row for each word; punctuation has none. The tables of forms and terms are its own."""

    start: Ints
    end: Ints
    form: Ints
    joined: Flags
    """No punctuation that ends a phrase stands between this word and the one before."""
    forms: list[str]
    """The distinct words, as written."""
    form_term: Ints
    form_is_stop: Flags
    terms: list[str]
    """The distinct stems."""

    def __len__(self) -> int:
        return len(self.start)

    @cached_property
    def term(self) -> Ints:
        return self.form_term[self.form]

    @cached_property
    def is_stop(self) -> Flags:
        return self.form_is_stop[self.form]

    @cached_property
    def form_set(self) -> frozenset[str]:
        return frozenset(self.forms)

    def words(self, first: int, end: int) -> list[str]:
        return [self.forms[form] for form in self.form[first:end].tolist()]


def tokenize(text: str, language: Language) -> Tokens:
    words, start, end = language.split_words(text)
    forms, form = number_distinct(words)
    stems_and_stops = language.terms(forms)
    terms, form_term = number_distinct([stem for stem, _ in stems_and_stops])
    breaks = phrase_breaks(text)
    breaks = breaks[
        np.searchsorted(start, breaks, "right") == np.searchsorted(end, breaks, "right")
    ]
    joined = np.ones(len(words) + 1, bool)
    joined[0] = joined[np.searchsorted(start, breaks)] = False
    return Tokens(
        start=start,
        end=end,
        form=form,
        joined=joined[:-1],
        forms=forms,
        form_term=form_term,
        form_is_stop=np.fromiter(map(itemgetter(1), stems_and_stops), bool, len(forms)),
        terms=terms,
    )


def number_distinct(items: list[T]) -> tuple[list[T], Ints]:
    """The distinct items in order of first use, and each item's place among them."""
    numbers: defaultdict[T, int] = defaultdict(count().__next__)
    places = np.fromiter(map(numbers.__getitem__, items), np.int32, len(items))
    return list(numbers), places
