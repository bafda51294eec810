"""The terms that stand beside a term in the passages that describe it."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..candidates import Candidates
from ..key_terms import key_terms
from .senses import Witness

_TERMS = 8
_DOCUMENTS = 10
_CONCEPT_WEIGHT = 2
_COMMON_WORD = 4.8
"""On the Zipf scale."""


def related_terms(term: str, witnesses: Sequence[Witness]) -> tuple[str, ...]:
    """The concepts in its sentences, and the noun phrases that its paragraphs repeat."""
    language = witnesses[0].uses.source.language
    votes: Counter[str] = Counter()
    for witness in witnesses[:_DOCUMENTS]:
        source, rows = witness.uses.source, [each.quote.row for each in witness.statements]
        document, blocks = source.document, source.paragraph
        for column in source.concepts.column[np.isin(source.concepts.row, rows)].tolist():
            if (concept := document.concepts[column]).id not in witness.uses.concepts:
                votes[concept.label] += _CONCEPT_WEIGHT
        passages = Candidates(document, None, source.sentence[np.isin(blocks, blocks[rows])])
        votes.update(t for t in key_terms(passages) if language.general_frequency(t) < _COMMON_WORD)
    found, said = [], [set(language.stems(language.split_words(term)[0]))]
    for name, _ in votes.most_common():
        stems = set(language.stems(language.split_words(name)[0]))
        if not any(stems <= earlier for earlier in said):
            found.append(name)
            said.append(stems)
    return tuple(found[:_TERMS])
