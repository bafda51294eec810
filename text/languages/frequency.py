"""How common words are in general language."""

from bisect import bisect_left
from collections.abc import Mapping
from pathlib import Path
from zlib import crc32

import numpy as np

_STEPS_PER_ZIPF = 20


def checksum(text: str) -> int:
    return crc32(text.encode("utf-8", "surrogatepass"))


class FrequencyTable:
    """Sorted checksums in place of words: five bytes an entry, and nothing to build on loading."""

    def __init__(self, path: Path) -> None:
        self._checksums, self._steps = memoryview(b""), b""
        if path.exists():
            with np.load(path) as arrays:
                self._checksums, self._steps = arrays["checksums"].data, arrays["steps"].tobytes()

    def zipf(self, folded_word: str) -> float:
        """The base-10 logarithm of a word's uses in a billion words; 0 if it is not listed."""
        key = checksum(folded_word)
        place = bisect_left(self._checksums, key)
        is_listed = place < len(self._steps) and self._checksums[place] == key
        return self._steps[place] / _STEPS_PER_ZIPF if is_listed else 0.0


def save_frequencies(path: Path, zipfs: Mapping[str, float]) -> None:
    # Of two words with one checksum, the more common is written last and stays.
    rising = sorted(zipfs, key=zipfs.__getitem__)
    steps = {checksum(word): round(zipfs[word] * _STEPS_PER_ZIPF) for word in rising}
    checksums, values = zip(*sorted(steps.items()), strict=True)
    np.savez(path, checksums=np.array(checksums, np.uint32), steps=np.array(values, np.uint8))
