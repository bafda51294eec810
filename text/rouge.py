"""ROUGE (Lin 2004), as F1. In English, -1, -2 and -L equal those of `rouge-score` with stemming."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache
from statistics import fmean

import Stemmer

from .languages import get_language

Words = Sequence[str]
_LONGEST_UNSTEMMED = 3
_RUN_WEIGHT = 1.2
_LONGEST_SKIP = 4
_ARABIC_FOLDS = str.maketrans("أإآىة", "ااايه", "".join(map(chr, range(0x64B, 0x653))) + "ـ")


def rouge_words(text: str, language: str) -> list[str]:
    """Kept apart from Texminer's own stems, so that scores stay comparable with published ones."""
    text = text.lower()
    if language == "ja":
        return get_language(language).split_words(text)[0]
    if language == "en":
        words = re.findall(r"[a-z0-9]+", text)
    else:
        words = re.findall(r"\w+", unicodedata.normalize("NFC", text).translate(_ARABIC_FOLDS))
    stem = _stemmer(language)
    return [stem(word) if len(word) > _LONGEST_UNSTEMMED else word for word in words]


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    if language == "en":
        from nltk.stem.porter import PorterStemmer

        return lru_cache(100_000)(PorterStemmer().stem)
    try:
        return Stemmer.Stemmer(language).stemWord
    except KeyError:
        return str


def ngrams(words: Words, size: int) -> Counter[Hashable]:
    return Counter(zip(*(words[shift:] for shift in range(size)), strict=False))


def f_measure(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def overlap(summary: Counter[Hashable], reference: Counter[Hashable]) -> float:
    return _f_of((summary & reference).total(), summary.total(), reference.total())


def _f_of(shared: float, summary: int, reference: int) -> float:
    return f_measure(shared / summary, shared / reference) if shared else 0.0


def rouge_1(summary: Words, reference: Words) -> float:
    return overlap(ngrams(summary, 1), ngrams(reference, 1))


def rouge_2(summary: Words, reference: Words) -> float:
    return overlap(ngrams(summary, 2), ngrams(reference, 2))


def rouge_l(summary: Words, reference: Words) -> float:
    """The longest common subsequence, with a row of its table held in the bits of one integer."""
    places: Counter[str] = Counter()
    for place, word in enumerate(reference):
        places[word] |= 1 << place
    row = full = (1 << len(reference)) - 1
    for word in summary:
        matched = row & places[word]
        row = ((row + matched) | (row - matched)) & full
    return _f_of(len(reference) - row.bit_count(), len(summary), len(reference))


def rouge_w(summary: Words, reference: Words) -> float:
    """The longest common subsequence, where an unbroken run counts for more than its words."""
    above = [(0.0, 0)] * (len(reference) + 1)
    for word in summary:
        row = [(0.0, 0)]
        for place, other in enumerate(reference):
            if word == other:
                score, run = above[place]
                row.append((score + (run + 1) ** _RUN_WEIGHT - run**_RUN_WEIGHT, run + 1))
            else:
                row.append((max(above[place + 1][0], row[place][0]), 0))
        above = row
    return _f_of(above[-1][0] ** (1 / _RUN_WEIGHT), len(summary), len(reference))


def rouge_s(summary: Words, reference: Words) -> float:
    """Pairs of words in order, with at most four words between them."""
    return overlap(_skip_pairs(summary), _skip_pairs(reference))


def _skip_pairs(words: Words) -> Counter[Hashable]:
    gaps = range(1, _LONGEST_SKIP + 2)
    return Counter(pair for gap in gaps for pair in zip(words, words[gap:], strict=False))


MEASURES = {"1": rouge_1, "2": rouge_2, "L": rouge_l, "W": rouge_w, "S": rouge_s}


def rouge(
    summary: str, references: Sequence[str], language: str, measures: str = "12LWS"
) -> dict[str, float]:
    """Each measure from 0 to 1, averaged over the references."""
    words = rouge_words(summary, language)
    others = [rouge_words(reference, language) for reference in references]
    return {name: fmean(MEASURES[name](words, other) for other in others) for name in measures}
