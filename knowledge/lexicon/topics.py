"""How well each sense fits what the words around it are about, in any language."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array

from ...text.columns import Floats, ints
from ...text.languages import get_language
from ...text.tokens import number_distinct
from ..index import bounds_of
from .passages import Candidates, Passage
from .space import RINGS, get_space, unit
from .wordnet import get_wordnet
from .words import WordSense

_WINDOWS = ((6, 2.5, 0.0), (60, 25.0, 0.5))
"""Words seen on each side, the distance at which one counts 1/e, and its worth past a full stop."""
_CACHED_SYNSETS = 50_000


def topic_features(passage: Passage, candidates: Candidates) -> Floats:
    """For each candidate: cosines of three contexts with three rings, and four Lesk overlaps."""
    space = get_space()
    stems = english_stems(passage)
    windows = [csr_array(_window(passage, candidates, *each) @ stems) for each in _WINDOWS]
    own = stems[ints(target.first for target in candidates.targets)]
    weights = np.sqrt(stems.sum(0))
    whole = weights @ space.stem_vectors - (own * weights).tocsr() @ space.stem_vectors
    contexts = unit(np.stack([*(window @ space.stem_vectors for window in windows), whole], 1))
    synsets, row = np.unique(candidates.synset, return_inverse=True)
    rings = np.stack([space.synset_vectors(synsets, ring) for ring in range(RINGS)], 2)
    cosines = (contexts[candidates.target] @ rings[row]).reshape(len(row), -1)
    glosses = space.bags[synsets], (space.neighbour_mean[synsets] @ space.bags).sqrt()
    overlaps = [
        np.log1p((gloss[row] * window[candidates.target]) @ space.rarity)
        for window in windows
        for gloss in glosses
    ]
    return np.column_stack([cosines, *overlaps])


def english_stems(passage: Passage) -> csr_array:
    """A row for each word: its own stem in English, else the stems of its likely translations."""
    numbers, language = get_space().stem_numbers, passage.language
    if language.code == "en":
        rows = [
            {} if language.is_stop_word(word) or stem not in numbers else {numbers[stem]: 1.0}
            for word, stem in zip(passage.words, passage.stems, strict=True)
        ]
    else:
        rows = [_translations(senses) for senses in passage.word_senses]
    return _matrix(rows, len(numbers))


def _matrix(rows: Sequence[Mapping[int, float]], columns: int) -> csr_array:
    values = np.fromiter((value for row in rows for value in row.values()), np.float32)
    places = ints(column for row in rows for column in row)
    return csr_array((values, places, bounds_of(list(map(list, rows)))), (len(rows), columns))


def _translations(senses: Sequence[WordSense]) -> dict[int, float]:
    weights: dict[int, float] = defaultdict(float)
    total = sum((sense.uses + 1) ** 0.5 for sense in senses)
    for sense in senses:
        stems = _naming_stems(sense.synset)
        for stem in stems:
            weights[stem] += (sense.uses + 1) ** 0.5 / total / len(stems)
    return weights


@lru_cache(_CACHED_SYNSETS)
def _naming_stems(synset: int) -> list[int]:
    english = get_language("en")
    words = english.split_words(" ".join(get_wordnet().lemmas(synset, english)[:2]))[0]
    stems = english.stems([word for word in words if not english.is_stop_word(word)])
    numbers = get_space().stem_numbers
    return [numbers[stem] for stem in stems if stem in numbers]


def _window(
    passage: Passage, candidates: Candidates, reach: int, decay: float, beyond_sentence: float
) -> csr_array:
    """The weight of each word for each target. Other uses of the target's word say nothing."""
    first = ints(target.first for target in candidates.targets)[:, None]
    last = ints(target.end - 1 for target in candidates.targets)[:, None]
    offsets = np.r_[-reach:0, 1 : reach + 1]
    wanted = np.where(offsets < 0, first, last) + offsets
    places = wanted.clip(0, len(passage) - 1)
    stem = number_distinct(passage.stems)[1]
    weights = np.exp(-np.abs(offsets) / decay) * (
        (places == wanted) & (stem[places] != stem[first])
    )
    weights *= np.where(passage.sentence[places] == passage.sentence[first], 1, beyond_sentence)
    bounds = np.arange(len(first) + 1) * len(offsets)
    columns = weights.ravel().astype(np.float32), places.ravel(), bounds
    return csr_array(columns, (len(first), len(passage)))
