"""A bounded cache of what is known about words."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
_CAPACITY = 100_000


class WordMemo(dict[str, T]):
    """Works out a missing word's value, and starts afresh when full.

    A hit is a plain look-up, which takes about half the time of `lru_cache`'s.
    """

    def __init__(self, work_out: Callable[[str], T]) -> None:
        self._work_out = work_out

    def __missing__(self, word: str) -> T:
        if len(self) >= _CAPACITY:
            self.clear()
        value = self[word] = self._work_out(word)
        return value
