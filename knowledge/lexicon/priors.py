"""How likely each sense is before the context is seen."""

from difflib import SequenceMatcher
from functools import lru_cache

import numpy as np

from ...text.columns import Floats, Ints
from ...text.languages import Language, get_language
from .passages import Candidates
from .space import get_space
from .wordnet import get_wordnet
from .words import WordSense

_CACHED_SENSES = 100_000
_USES_WEIGHT = 0.8
_COGNATE_WEIGHT = 3.0
_CHANCE_LIKENESS = 0.5


def english_priors(candidates: Candidates, uses: Ints) -> Floats:
    """Columns of evidence from SemCor's counts, the logarithm of the sense's share first."""
    share = candidates.shares(uses + 0.5 / (1 + candidates.rank))
    degree = get_space().degree[candidates.synset]
    return np.column_stack([np.log(share), np.log1p(uses), uses == 0, np.log1p(degree)])


def borrowed_prior(candidates: Candidates, language: Language) -> Floats:
    """A logarithm, for languages with no counts of their own.

    A word likely means a synset that English uses often and names with a cognate of that word.
    """
    return np.array([_borrowed(sense, language) for sense in candidates.senses])


@lru_cache(_CACHED_SENSES)
def _borrowed(sense: WordSense, language: Language) -> float:
    wordnet, word = get_wordnet(), language.fold(sense.lemma)
    names = wordnet.lemmas(sense.synset, get_language("en"))
    likeness = max(SequenceMatcher(None, word, name.lower()).ratio() for name in names)
    kinship = max(likeness - _CHANCE_LIKENESS, 0)
    return _USES_WEIGHT * np.log1p(sense.uses) + _COGNATE_WEIGHT * kinship
