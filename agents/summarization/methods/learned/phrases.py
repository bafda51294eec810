"""A document's phrases: its terms, and its pairs of neighbouring terms."""

import numpy as np

from .....text.columns import Flags, Floats, Ints
from ...candidates import NO_ROW, Candidates
from ...vectors import Vectors


class Phrases:
    """Phrase t is the term t. The pairs follow the terms. What will be cut is left out."""

    def __init__(self, candidates: Candidates) -> None:
        tokens = candidates.document.tokens
        self.token: Ints = np.flatnonzero((candidates.token_row != NO_ROW) & ~candidates.is_aside)
        self.row: Ints = candidates.token_row[self.token]
        self.term: Ints = tokens.term[self.token].astype(np.int64)
        self.lengths: Ints = np.bincount(self.row, minlength=len(candidates))
        self.terms = terms = len(tokens.terms)
        paired = np.flatnonzero(self.row[1:] == self.row[:-1])
        pairs, pair = np.unique(
            self.term[paired] * terms + self.term[paired + 1], return_inverse=True
        )
        self._pairs = np.append(pairs, terms**2)  # The last is no pair, and stops every search.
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
        self.form = np.full(terms, len(tokens.forms) - 1)
        """For each term, the form in which it is first written."""
        np.minimum.at(self.form, tokens.form_term, np.arange(len(tokens.forms)))
        self.is_stop: Flags = tokens.form_is_stop[self.form]
        """For each term."""
        self.has_content: Flags = ~(self.is_stop[self.first] & self.is_stop[self.last])

    def __len__(self) -> int:
        return len(self.first)

    def overlap(self, in_abstract: Ints) -> Floats:
        """How much of each sentence an abstract repeats. A document's best few are near 1."""
        # A summary gains from a phrase once, so one that is all over the document earns each of
        # its sentences less.
        credit = np.minimum(in_abstract / np.maximum(self.counts.spread, 1) ** 0.7, 1)
        # A shared pair shows that the abstract rewords this very sentence.
        credit *= np.where(self.has_content, 1, 0.3) * np.where(self.is_pair, 3, 1)
        overlap = self.counts.row_sums(credit[self.counts.column]) / (self.lengths + 8)
        return np.minimum(overlap / (np.sort(overlap)[-5:].mean() or 1), 1.5)

    def counts_in(self, terms: Ints) -> Ints:
        """How often each phrase occurs in a run of terms, where -1 is a term of no phrase."""
        known = terms >= 0
        codes = (terms[:-1] * self.terms + terms[1:])[known[:-1] & known[1:]]
        places = self._pairs.searchsorted(codes)
        found = places[self._pairs[places] == codes] + self.terms
        return np.bincount(np.concatenate([terms[known], found]), minlength=len(self))
