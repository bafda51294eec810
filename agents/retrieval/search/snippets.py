"""Where in a document a query is answered."""

from itertools import repeat
from typing import NamedTuple

import numpy as np

from ....knowledge.ontologies import Ontologies
from ....text.columns import Floats, Ints, ints
from ....text.document import Document
from ..store.indexing import APPARATUS_WEIGHT, concept_token, is_apparatus, lineage, unaccented

_SNIPPET_WORDS = 45
_FULL_SENTENCE = 8
"""A sentence with fewer words says less, however well it matches."""


class Snippet(NamedTuple):
    text: str
    span: tuple[int, int]
    page: int | None
    highlights: tuple[tuple[int, int], ...]


class Matches:
    """The runs of a document's tokens that match a query's terms or concepts."""

    def __init__(
        self, document: Document, weights: dict[tuple[str, ...], float], ontologies: Ontologies
    ) -> None:
        self._document = document
        tokens, mentions = document.tokens, document.mentions
        columns = {token: column for column, group in enumerate(weights) for token in group}
        by_term = ints(map(columns.get, unaccented(tokens.terms), repeat(-1)))[tokens.term]
        by_concept = _concept_columns(document, columns, ontologies)[mentions.concept]
        words, named = np.flatnonzero(by_term >= 0), np.flatnonzero(by_concept >= 0)
        self._first: Ints = np.concatenate([words, mentions.first_token[named]])
        self._end: Ints = np.concatenate([words + 1, mentions.end_token[named]])
        self._column: Ints = np.concatenate([by_term[words], by_concept[named]])
        self._weights = np.fromiter(weights.values(), float, len(weights))

    def sentence_scores(self) -> Floats:
        """The weight of the distinct things that each sentence matches."""
        document = self._document
        matched = np.zeros((len(document.sentences), len(self._weights)), bool)
        matched[document.token_sentence[self._first], self._column] = True
        scores = matched @ self._weights
        return np.where(is_apparatus(document), APPARATUS_WEIGHT * scores, scores)

    def snippet(self) -> Snippet:
        document = self._document
        fullness = np.minimum(np.diff(document.token_bounds) / _FULL_SENTENCE, 1)
        fitness = np.where(document.is_running_text, 1, 0.3) * fullness
        sentence = int(np.argmax((self.sentence_scores() + 1e-3) * fitness))
        start, end = self._window(sentence)
        starts, ends = document.tokens.start[self._first], document.tokens.end[self._end - 1]
        inside = (starts >= start) & (ends <= end)
        before = "…" if start > document.sentences.start[sentence] else ""
        after = "…" if end < document.sentences.end[sentence] else ""
        shift = len(before) - start
        return Snippet(
            f"{before}{document.text[start:end]}{after}",
            (start, end),
            document.page_of(sentence),
            _merged(starts[inside] + shift, ends[inside] + shift),
        )

    def _window(self, sentence: int) -> tuple[int, int]:
        """The whole sentence, or the part of a long one that has the most matches."""
        document = self._document
        start, end = int(document.sentences.start[sentence]), int(document.sentences.end[sentence])
        first, last = document.token_bounds[sentence : sentence + 2].tolist()
        if last - first <= _SNIPPET_WORDS:
            return start, end
        weights = np.bincount(self._first, self._weights[self._column], last)[first:last]
        totals = np.convolve(weights, np.hanning(_SNIPPET_WORDS) + 4, "valid")
        opening = first + int(np.argmax(totals))
        closing = opening + _SNIPPET_WORDS
        return (
            start if opening == first else int(document.tokens.start[opening]),
            end if closing == last else int(document.tokens.end[closing - 1]),
        )


def _concept_columns(document: Document, columns: dict[str, int], ontologies: Ontologies) -> Ints:
    """For each of the document's concepts, the nearest wanted one at or above it, or -1.

    One more -1 stands last, for mentions that have no concept.
    """
    ontology = next((each for each in ontologies if each.name == document.domain.name), None)
    lineages = (
        lineage(ontology, concept.id) if ontology else [concept_token(concept.id)]
        for concept in document.concepts
    )
    nearest = (next((columns[t] for t in tokens if t in columns), -1) for tokens in lineages)
    return np.array([*nearest, -1])


def _merged(starts: Ints, ends: Ints) -> tuple[tuple[int, int], ...]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(zip(starts.tolist(), ends.tolist(), strict=True)):
        if merged and start <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return tuple(merged)
