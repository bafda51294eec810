"""Parts of speech from a small network that sees five words at a time.

A word is the sum of its hashed features' vectors (Botha et al. 2017, "Natural Language
Processing with Small Feed-Forward Networks"), so it is worked out once and cached.
"""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from msgspec import Struct

from ..columns import Ints
from .frequency import checksum
from .memo import WordMemo
from .parts_of_speech import PartOfSpeech

if TYPE_CHECKING:
    from .language import Language

TAGS = tuple(PartOfSpeech)
CONTEXT = 2
"""Words seen on each side."""
_WINDOW = np.arange(2 * CONTEXT + 1)


class Relatives(Struct, frozen=True):
    """Forms whose frequency betrays a word's class: `tidally` shows `tidal` to be an adjective."""

    strip: str = "$"
    """A regular expression for the affixes that are taken off first."""
    forms: tuple[str, ...] = ()
    """`*` stands for what is left."""


def word_features(word: str, language: "Language") -> list[int]:
    """Checksums of a word's features, the word itself first. Every word has as many."""
    folded, relatives = language.fold(word), language.data("relatives", Relatives)
    zipf = language.frequencies.zipf
    own, base = zipf(folded), re.sub(relatives.strip, "", folded)
    features = [
        folded,
        _shape(word),
        word[-1:].lower(),
        *(folded[-length:] for length in (2, 3, 4)),
        *(folded[:length] for length in (1, 2, 3)),
        language.function_words.get(folded, ""),
        int(own),
    ]
    for form in relatives.forms:
        related = zipf(form.replace("*", base))
        features.append(max(round((related - own) * 1.5), -5) if related else "")
    return [checksum(f"{slot} {feature}") for slot, feature in enumerate(features)]


def _shape(word: str) -> str:
    kinds = ("X" if c.isupper() else "9" if c.isdigit() else "x" for c in word)
    return "".join(dict.fromkeys(kinds)) + ("." if len(word) == 1 else "")


class Tagger:
    def __init__(self, language: "Language") -> None:
        self._language = language
        with np.load(language.folder / "tagger.npz") as arrays:
            self._weights = dict(arrays)
        self._vectors = WordMemo(self._embed)

    def tag(self, words: Sequence[str], places: Ints) -> list[PartOfSpeech]:
        margin, width = [""] * CONTEXT, self._weights["embeddings"].shape[1]
        joined = b"".join(map(self._vectors.__getitem__, (*margin, *words, *margin)))
        vectors = np.frombuffer(joined, np.float32).reshape(-1, width)
        windows = vectors.take(places[:, None] + _WINDOW, 0).reshape(-1, len(_WINDOW) * width)
        hidden = np.maximum(windows @ self._weights["hidden"] + self._weights["bias"], 0)
        return [TAGS[best] for best in (hidden @ self._weights["output"]).argmax(1).tolist()]

    def _embed(self, word: str) -> bytes:
        """As bytes, which join much faster than small arrays stack."""
        table = self._weights["embeddings"]
        rows = [feature % len(table) for feature in word_features(word, self._language)]
        return table.take(rows, 0).sum(0, np.float32).tobytes()
