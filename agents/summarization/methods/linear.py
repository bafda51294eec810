"""The linear model: B(U) = a₁k₁ + a₂k₂ + a₃k₃ + a₄k₄, with weights that the user may set."""

import numpy as np

from ....bus.options import Options
from ....text.columns import Floats
from ....text.structure import Kind
from ..candidates import Candidates
from ..selection import Ranking
from .surface import key_phrases, location, similarity_to, term_frequency

_WEIGHTS = (1, 1, 1, 1)


def rank(candidates: Candidates, options: Options) -> Ranking:
    factors = {
        "location": location(candidates),
        "term frequency": term_frequency(candidates),
        "key phrases": key_phrases(candidates),
        "prominent terms": similarity_to(candidates, _prominent_terms(candidates)),
    }
    parts = np.column_stack(list(factors.values())) * (options.weights or _WEIGHTS)

    def reason(row: int) -> str:
        return " + ".join(f"{name} {x:.2f}" for name, x in zip(factors, parts[row], strict=True))

    return Ranking(parts.sum(axis=1), reason)


def _prominent_terms(candidates: Candidates) -> Floats:
    """The title's terms count fully; those of the headings and the first paragraph, a little."""
    document = candidates.document
    sentences, tokens = document.sentences, document.tokens
    is_prominent = (sentences.kind == Kind.HEADING) | (sentences.block == candidates.paragraph[0])
    uses = np.bincount(tokens.term, is_prominent[document.token_sentence], len(tokens.terms))
    return np.maximum(candidates.title_terms, 0.25 * (uses > 0))
