"""How common words are in general language."""

from bisect import bisect_left
from collections.abc import Mapping
from pathlib import Path
from zlib import crc32

import numpy as np

_STEPS_PER_ZIPF = 20
_LOW_BITS = 17


def checksum(text: str) -> int:
    return crc32(text.encode("utf-8", "surrogatepass"))


class FrequencyTable:
    """Sorted checksums in place of words: five bytes an entry, and no dictionary to build."""

    def __init__(self, path: Path) -> None:
        checksums, self._steps = np.zeros(0, np.uint32), b""
        if path.exists():
            with np.load(path) as arrays:
                checksums, self._steps = arrays["checksums"], arrays["steps"].tobytes()
        self._checksums = checksums.data
        # Checksums are spread evenly, so their top bits narrow a search to a few entries.
        floors = np.arange(0, 1 << 32, 1 << _LOW_BITS).astype(np.uint32)
        self._bounds = np.append(np.searchsorted(checksums, floors), len(checksums)).data

    def zipf(self, folded_word: str) -> float:
        """The base-10 logarithm of a word's uses in a billion words; 0 if it is not listed."""
        key = checksum(folded_word)
        checksums, bucket = self._checksums, key >> _LOW_BITS
        end = self._bounds[bucket + 1]
        place = bisect_left(checksums, key, self._bounds[bucket], end)
        is_listed = place < end and checksums[place] == key
        return self._steps[place] / _STEPS_PER_ZIPF if is_listed else 0.0


def save_frequencies(path: Path, zipfs: Mapping[str, float]) -> None:
    # Of two words with one checksum, the more common is written last and stays.
    rising = sorted(zipfs, key=zipfs.__getitem__)
    steps = {checksum(word): round(zipfs[word] * _STEPS_PER_ZIPF) for word in rising}
    checksums, values = zip(*sorted(steps.items()), strict=True)
    np.savez(path, checksums=np.array(checksums, np.uint32), steps=np.array(values, np.uint8))
