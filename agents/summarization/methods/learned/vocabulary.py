"""What the training papers tell of single English terms and pairs."""

from itertools import count, repeat
from typing import NamedTuple

import numpy as np

from .....text.columns import Floats, Ints
from .phrases import Phrases

LANGUAGE = "en"


class Usage(NamedTuple):
    """Three numbers for each phrase; all are 0 for one that is not known."""

    weight: Floats
    """What it adds to the worth of a sentence that has it."""
    appeal: Floats
    """The log of how much more often abstracts take it up than its frequency would suggest."""
    commonness: Floats
    """The log of the number of papers that have it."""


class Entries(NamedTuple):
    """A vocabulary as it is stored."""

    stems: np.ndarray
    """UTF-8, one to a line, numbered from 1."""
    keys: Ints
    """Sorted; see `phrase_keys`."""
    usage: Floats


def phrase_keys(phrases: Phrases, numbers: Ints) -> Ints:
    """One integer for each phrase, from a number for each term."""
    return (numbers[phrases.first] << 32) + (numbers[phrases.last] + 1) * phrases.is_pair


class Vocabulary:
    def __init__(self, entries: Entries) -> None:
        self._numbers = dict(zip(entries.stems.tobytes().decode().split("\n"), count(1)))
        self._keys = entries.keys
        self._usage = entries.usage.astype(np.float32)

    def usage(self, phrases: Phrases, terms: list[str]) -> Usage:
        numbers = np.fromiter(map(self._numbers.get, terms, repeat(0)), np.int64, len(terms))
        keys = phrase_keys(phrases, numbers)
        # Keys in rising order are found much sooner.
        order = keys.argsort()
        place = np.empty_like(order)
        place[order] = self._keys[:-1].searchsorted(keys[order])
        return Usage(*(self._usage.take(place, axis=1) * (self._keys[place] == keys)))


def no_usage(phrases: Phrases) -> Usage:
    return Usage(*np.zeros((3, len(phrases))))
