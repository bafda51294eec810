"""Which sentences a summary chose, and which it should have."""

from collections import Counter
from collections.abc import Hashable, Sequence

import numpy as np

from ...text.document import Document
from ...text.languages import get_language
from ...text.rouge import ngrams, overlap, rouge_words
from ...text.summary import Summary
from .records import Record

Choice = set[tuple[str, int]]
"""Sentences, each as its document's id and its row."""


def chosen(summary: Summary, documents: Sequence[Document]) -> Choice:
    starts = {document.id: document.sentences.start for document in documents}
    return {
        (
            sentence.document,
            int(starts[sentence.document].searchsorted(sentence.spans[0][0], "right")) - 1,
        )
        for sentence in summary.sentences
    }


def ideal(record: Record, documents: Sequence[Document], words: int) -> Choice:
    """The record's own extract, or else the sentences that best match its references."""
    language = documents[0].language
    texts = {
        (document.id, row): document.sentence_text(row)
        for document in documents
        for row in np.flatnonzero(document.is_body).tolist()
    }
    grams = {key: _grams(text, language) for key, text in texts.items()}
    if record.extract and grams:
        extract = (_grams(text, language) for text in record.extract)
        return {max(grams, key=lambda key: overlap(grams[key], wanted)) for wanted in extract}
    lengths = {key: get_language(language).count_words(text) for key, text in texts.items()}
    references = [_grams(text, language) for text in record.references]
    return _best_extract(grams, lengths, references, words)


def _grams(text: str, language: str) -> Counter[Hashable]:
    words = rouge_words(text, language)
    return ngrams(words, 1) + ngrams(words, 2)


def _best_extract(
    grams: dict[tuple[str, int], Counter[Hashable]],
    lengths: dict[tuple[str, int], int],
    references: list[Counter[Hashable]],
    room: int,
) -> Choice:
    """Add the sentence that most raises the F-measure of words and word pairs, while one does."""
    extract: Choice = set()
    missing = [reference.copy() for reference in references]
    sizes = np.array([reference.total() for reference in references])
    shared, size, best = np.zeros(len(references)), 0, 0.0
    while fitting := [key for key in grams if key not in extract and lengths[key] <= room]:
        gains = np.array([[(grams[key] & rest).total() for rest in missing] for key in fitting])
        added = np.array([[grams[key].total()] for key in fitting])
        scores = ((shared + gains) / np.maximum(size + added + sizes, 1)).sum(axis=1)
        place = int(scores.argmax())
        if scores[place] <= best:
            break
        key, best = fitting[place], scores[place]
        extract.add(key)
        shared, size, room = shared + gains[place], size + grams[key].total(), room - lengths[key]
        missing = [rest - grams[key] for rest in missing]
    return extract
