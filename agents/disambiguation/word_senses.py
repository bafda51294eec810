"""The WordNet sense of every content word in the running text."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from ...knowledge.lexicon import LEXICON_LANGUAGES, get_wordnet
from ...knowledge.lexicon.passages import Passage
from ...knowledge.lexicon.senses import choose_senses
from ...text.document import Document
from ...text.languages import Language
from ...text.meanings import Sense
from ...text.structure import Kind

_PASSAGE_WORDS = 3000
"""About the length of the texts that the ranker learnt from."""


def word_senses(document: Document, language: Language) -> Iterator[Sense]:
    if language.code not in LEXICON_LANGUAGES:
        return
    wordnet, tokens = get_wordnet(), document.tokens
    for runs in _passages(document):
        passage = Passage([tokens.words(run.start, run.stop) for run in runs], language)
        token = np.concatenate(runs)
        targets = list(passage.targets(tokens.joined[token].tolist()))
        for (first, end, _), sense in zip(targets, choose_senses(passage, targets), strict=True):
            span = tokens.start.item(token[first]), tokens.end.item(token[end - 1])
            yield Sense(*span, wordnet.name(sense.synset), wordnet.words(language).key(sense))


def _passages(document: Document) -> Iterator[list[range]]:
    """The tokens of each sentence, in groups of bounded size."""
    bounds, sentences = document.token_bounds.tolist(), document.sentences
    is_label = np.isin(sentences.kind, (Kind.HEADING, Kind.CAPTION)) & ~sentences.foreign
    runs = (
        range(first, min(first + _PASSAGE_WORDS, bounds[row + 1]))
        for row in np.flatnonzero(document.is_running_text | is_label).tolist()
        for first in range(bounds[row], bounds[row + 1], _PASSAGE_WORDS)
    )
    return (list(group) for _, group in groupby(runs, lambda run: run.start // _PASSAGE_WORDS))
