"""C-value and NC-value (Frantzi, Ananiadou and Mima 2000)."""

from collections import Counter
from itertools import combinations

import numpy as np

from ...text.columns import Floats, ints
from .candidates import NO_WORD
from .corpus import Corpus, Counts

_CONTEXT_SHARE = 0.2
_TERMS_FOR_CONTEXT = 200


def c_value(corpus: Corpus, counts: Counts) -> Floats:
    """Uses, less the mean uses of the longer candidates that hold it, by the log of its length.

    The length is counted one higher than published, or every single word would score 0.
    """
    rows = {key: row for row, key in enumerate(counts.keys)}
    holders, holders_uses = np.zeros(len(rows)), np.zeros(len(rows))
    for key, uses in zip(counts.keys, counts.uses.tolist(), strict=True):
        words = key.split()
        parts = {
            " ".join(words[first:end]) for first, end in combinations(range(len(words) + 1), 2)
        }
        inside = [rows[part] for part in parts if part != key and part in rows]
        holders[inside] += 1
        holders_uses[inside] += uses
    length = ints(key.count(" ") + 1 for key in counts.keys)
    return np.log2(length + 1) * (counts.uses - holders_uses / np.maximum(holders, 1))


def nc_value(corpus: Corpus, counts: Counts) -> Floats:
    """C-value, plus credit for standing beside the words that the best terms stand beside."""
    scores = c_value(corpus, counts)
    rows = {key: row for row, key in enumerate(counts.keys)}
    beside: Counter[tuple[int, str]] = Counter()
    for document in corpus:
        for side in (document.before, document.after):
            pairs = zip(
                document.key[side != NO_WORD].tolist(), side[side != NO_WORD].tolist(), strict=True
            )
            beside.update(
                (rows[document.keys[key]], document.lemmas[word])
                for key, word in pairs
                if document.keys[key] in rows
            )
    best = set(np.argsort(-scores, kind="stable")[:_TERMS_FOR_CONTEXT].tolist())
    terms_beside = Counter(word for row, word in beside if row in best)
    context = np.zeros(len(rows))
    for (row, word), times in beside.items():
        context[row] += times * terms_beside[word] / len(best)
    return (1 - _CONTEXT_SHARE) * scores + _CONTEXT_SHARE * context
