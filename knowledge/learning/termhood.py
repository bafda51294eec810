"""How far each candidate is a term of the corpus's field."""

from collections import defaultdict
from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from ...text.columns import Floats
from .c_value import c_value, nc_value
from .corpus import Corpus, Counts
from .rules import listed, rules_of

Ranking = Literal["default", "c-value", "nc-value", "frequency"]

# The weights are on the scale of the score: powers of ten of frequency.
_UNKNOWN_ZIPF = 2.0
_ENOUGH_CONTRAST = 2.0
"""A hundred times its general frequency makes a word technical. More says only that it is rare."""
_PHRASE = 1.0
"""A phrase is rarer in general language than its words are."""
_SINGLE_USE = 0.5
_NAME_USE = 0.3
"""However often a person or a place is named, the field's own terms come first."""
_SPREAD = 0.2
_TECHNICAL_WORDS = 0.4
_REPEATED_PHRASE = 0.4
"""Chance repeats a word more easily than a phrase."""
_EVERYDAY, _EVERYDAY_ZIPF = 0.6, 3.8
_LINK, _EMPTY_NOUN, _EXTRA_WORD = 1.0, 0.5, 0.3
_FLOOR = 5.0
"""Keeps the scores of all but hopeless candidates above 0."""


class _Wording(NamedTuple):
    zipf: float
    least_contrast: float
    """Of its words, the least technical one's."""
    length: int
    links: int
    empty_nouns: int


def contrast(corpus: Corpus, counts: Counts) -> Floats:
    """Frequent here and rare elsewhere, standing whole, spread out, and made of technical words."""
    zipf, least_contrast, length, links, empty_nouns = np.array(_wordings(corpus, counts)).T
    uses = (counts.uses + counts.whole_uses) / 2
    against_general = _zipf(uses, corpus) - zipf + _PHRASE * (length > 1)
    use = np.log10(np.maximum(uses - _SINGLE_USE, 0.1))
    is_name = counts.capitalised_uses == counts.uses
    score = (
        _FLOOR
        + np.minimum(against_general, _ENOUGH_CONTRAST)
        + np.where(is_name, np.minimum(use, _NAME_USE), use)
        + _SPREAD * np.log2(counts.documents)
        + _TECHNICAL_WORDS * np.minimum(least_contrast, _ENOUGH_CONTRAST)
        + _REPEATED_PHRASE * np.maximum(use, 0) * (length > 1) * ~is_name
        - _EVERYDAY * np.maximum(zipf - _EVERYDAY_ZIPF, 0) * (length == 1)
        - _LINK * (links > 0)
        - _EMPTY_NOUN * empty_nouns
        - _EXTRA_WORD * np.maximum(length - 2, 0)
    )
    return np.where(empty_nouns == length, 0, score)


def _wordings(corpus: Corpus, counts: Counts) -> list[_Wording]:
    language, rules = corpus.language, rules_of(corpus.language)
    inner = {*rules.links.split(), *rules.determiners.split()}
    empty = listed(language, rules.empty_nouns)
    word_uses: defaultdict[str, int] = defaultdict(int)
    for key, uses in zip(counts.keys, counts.uses.tolist(), strict=True):
        for word in key.split():
            word_uses[word] = max(word_uses[word], uses)
    general = {word: max(corpus.general_frequency(word), _UNKNOWN_ZIPF) for word in word_uses}
    here = _zipf(np.fromiter(word_uses.values(), float), corpus).tolist()
    contrasts = {word: zipf - general[word] for word, zipf in zip(word_uses, here, strict=True)}

    def wording(key: str) -> _Wording:
        words = key.split()
        content = [word for word in words if word not in inner] or words
        return _Wording(
            zipf=sum(map(general.__getitem__, content)) / len(content),
            least_contrast=min(map(contrasts.__getitem__, content)),
            length=len(content),
            links=len(words) - len(content),
            empty_nouns=sum(word in empty for word in content),
        )

    return list(map(wording, counts.keys))


def _zipf(uses: Floats, corpus: Corpus) -> Floats:
    """The logarithm of uses in a billion words."""
    return np.log10(uses / corpus.word_count) + 9


def frequency(corpus: Corpus, counts: Counts) -> Floats:
    return counts.uses.astype(float)


RANKINGS: dict[Ranking, Callable[[Corpus, Counts], Floats]] = {
    "default": contrast,
    "c-value": c_value,
    "nc-value": nc_value,
    "frequency": frequency,
}
