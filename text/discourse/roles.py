"""Each sentence's role in the argument, from its words, its cue phrases and where it stands.

A language with a `roles.npz` has a linear model of stems and pairs of stems. The cues, the roles of
sections and the order of an abstract serve every language.
"""

from collections.abc import Sequence
from functools import cache
from itertools import repeat
from pathlib import Path

import numpy as np

from ..columns import Floats, Ints
from ..document import Document
from ..languages import Language, get_language
from ..rhetoric import Role
from ..structure import SectionRole
from .cues import CUES

ROLES = tuple(Role)
MODEL_FILE = "roles.npz"
ORDER_FILE = Path(__file__).with_name("abstract_order.npz")
PLACES = 8
"""The first, second and last sentence of an abstract, and five stretches of the rest."""

# Log-odds of background, aim, method, result and conclusion.
_SECTIONS = {
    SectionRole.ABSTRACT: (0, 0, 0, 0, 0),
    SectionRole.INTRODUCTION: (2, -0.5, 0, -0.5, -1),
    SectionRole.OBJECTIVES: (0, 2.5, 0, -1, -1),
    SectionRole.METHODS: (0, -1.5, 3, 0, -1),
    SectionRole.RESULTS: (0, -1.5, 0, 2.5, 0),
    SectionRole.DISCUSSION: (0.5, -1, -0.5, 1, 0.5),
    SectionRole.CONCLUSIONS: (0, -0.5, 0, 0.5, 3),
}
_OTHER_SECTION = (1.25, -1, 0, 0, -0.5)
_CUES = {
    "self_reference": (-1, 1.5, 0, 0, 0),
    "author": (-1, 0, 0, 0, 0),
    "aim": (0, 2.5, 0, 0, 0),
    "method": (0, 0, 1, 0, 0),
    "result": (0, 0, 0, 1.25, 0.5),
    "conclusion": (0, 0, 0, 0.5, 3),
    "gap": (0.75, 0, 0, 0, 0),
    "definition": (0.5, 0, 0, 0, 0),
    "other_work": (1, 0, 0, 0, 0),
    "outlook": (0, 0, 0, 0, 1),
}
_CUE_WEIGHTS = np.array([_CUES.get(cue, (0,) * len(ROLES)) for cue in CUES])
_CUES_BESIDE_WORDS = np.array([0.3, 0.4, 0.3, 0.3, 0.7])
"""The model has seen most of the cues itself, but has seen no conclusions."""


def assign_roles(document: Document, sentences: Ints, cues: Ints) -> list[Role]:
    """`cues` is `count_cues` of the whole document."""
    priors = np.array([_SECTIONS.get(each.role, _OTHER_SECTION) for each in document.sections])
    scores = priors[document.sentences.section].astype(float)
    abstract = np.flatnonzero(document.is_running_text & document.in_sections(SectionRole.ABSTRACT))
    scores[abstract] += _abstract_order()[places(len(abstract))]
    signs = np.minimum(cues, 1.0) @ _CUE_WEIGHTS
    if model := _model_of(get_language(document.language)):
        signs = signs * _CUES_BESIDE_WORDS + model.scores(document)
    return [ROLES[best] for best in (scores + signs)[sentences].argmax(axis=1).tolist()]


def places(count: int) -> Ints:
    """For each sentence of an abstract, which of the `PLACES` it has."""
    place = 3 + (PLACES - 3) * np.arange(count) // max(count, 1)
    place[1:2], place[-1:], place[:1] = 1, 2, 0
    return place


class WordModel:
    """A feature is a stem, or two in a row: `first * width + second`, with 0 for no second."""

    def __init__(self, stems: Sequence[str], features: Ints, weights: Floats) -> None:
        self._numbers = {stem: number for number, stem in enumerate(stems, 1)}
        # A table with a cell for every pair is a few megabytes, and far quicker than a search.
        self._place = np.zeros((len(stems) + 1) ** 2, np.int16)
        self._place[features] = np.arange(1, len(features) + 1)
        self._weights = np.ascontiguousarray(weights.T)

    def scores(self, document: Document) -> Floats:
        """Sentences by roles. Each sentence's features make a vector of length one."""
        sentence, feature = self.features(document)
        place = self._place.take(feature)
        known = np.flatnonzero(place)
        sentence, weights = sentence[known], self._weights.take(place[known] - 1, axis=1)
        size = len(document.sentences)
        sums = np.column_stack([np.bincount(sentence, column, size) for column in weights])
        return sums / np.sqrt(np.maximum(np.bincount(sentence, minlength=size), 1))[:, None]

    def features(self, document: Document) -> tuple[Ints, Ints]:
        """Each use of a known stem or of a pair of them, and the sentence that has it."""
        tokens, sentence = document.tokens, document.token_sentence
        known = map(self._numbers.get, tokens.terms, repeat(0))
        stem = np.fromiter(known, np.int64, len(tokens.terms))[tokens.term]
        single = stem * (len(self._numbers) + 1)
        word = np.flatnonzero(stem)
        pair = np.flatnonzero(tokens.joined[1:] & (stem[:-1] > 0) & (stem[1:] > 0))
        return sentence[np.append(word, pair)], np.append(
            single[word], single[pair] + stem[pair + 1]
        )


@cache
def _model_of(language: Language) -> WordModel | None:
    path = language.folder / MODEL_FILE
    if not path.exists():
        return None
    with np.load(path) as arrays:
        return WordModel(
            arrays["stems"].tolist(), arrays["features"], arrays["weights"].astype(float)
        )


@cache
def _abstract_order() -> Floats:
    with np.load(ORDER_FILE) as arrays:
        return arrays["weights"]
