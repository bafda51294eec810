"""A document's phrases: its terms, and its pairs of neighbouring terms."""

import numpy as np

from .....text.columns import Flags, Ints
from ...candidates import NO_ROW, Candidates
from ...vectors import Vectors


class Phrases:
    """Phrase t is the term t. The pairs follow the terms. What will be cut is left out."""

    def __init__(self, candidates: Candidates) -> None:
        tokens = candidates.document.tokens
        self.token: Ints = np.flatnonzero((candidates.token_row != NO_ROW) & ~candidates.is_aside)
        self.row: Ints = candidates.token_row[self.token]
        self.term: Ints = tokens.term[self.token].astype(np.int64)
        self.terms = terms = len(tokens.terms)
        paired = np.flatnonzero(self.row[1:] == self.row[:-1])
        pairs, pair = np.unique(
            self.term[paired] * terms + self.term[paired + 1], return_inverse=True
        )
        first, last = np.divmod(pairs, max(terms, 1))
        self.first: Ints = np.concatenate([np.arange(terms), first])
        """Each phrase's first term. A term is its own first and last."""
        self.last: Ints = np.concatenate([np.arange(terms), last])
        self.counts = Vectors.count(
            np.concatenate([self.row, self.row[paired]]),
            np.concatenate([self.term, terms + pair]),
            (len(candidates), len(self.first)),
        )
        self.is_pair: Flags = np.arange(len(self.first)) >= terms
        self.form = np.zeros(terms, np.intp)
        """For each term, the form in which it is first written."""
        used, first_form = np.unique(tokens.form_term, return_index=True)
        self.form[used] = first_form
        self.is_stop: Flags = tokens.form_is_stop[self.form]
        """For each term."""
        self.has_content: Flags = ~(self.is_stop[self.first] & self.is_stop[self.last])

    def __len__(self) -> int:
        return len(self.first)

    def counts_in(self, terms: Ints) -> Ints:
        """How often each phrase occurs in a run of terms, where -1 is a term of no phrase."""
        known = terms >= 0
        codes = (terms[:-1] * self.terms + terms[1:])[known[:-1] & known[1:]]
        pairs = (self.first * self.terms + self.last)[self.terms :]
        found = pairs.searchsorted(codes[np.isin(codes, pairs)]) + self.terms
        return np.bincount(np.concatenate([terms[known], found]), minlength=len(self))
