"""Guards against a small file that unpacks to a huge one."""

import re
import zlib
from collections.abc import Iterator

from .....text.limits import MEGABYTE, Limits

_STREAM = re.compile(rb"stream\r?\n(?=[\x08\x18\x28\x38\x48\x58\x68\x78])")
_TIGHTEST_PACKING = 1032
"""Deflate's greatest ratio."""


def check_unpacked_size(content: bytes, limits: Limits) -> None:
    """pdfium unpacks a stream whole, so sizes are measured first, until the rest must fit."""
    streams = sorted(_deflated_streams(content), key=len, reverse=True)
    unmeasured = sum(map(len, streams))
    unpacked = 0
    for stream in streams:
        if unpacked + unmeasured * _TIGHTEST_PACKING <= limits.max_unpacked_megabytes * MEGABYTE:
            return
        for size in _unpacked_sizes(stream):
            unpacked += size
            limits.check_unpacked_size(unpacked)
        unmeasured -= len(stream)


def _deflated_streams(content: bytes) -> Iterator[memoryview]:
    """All but the pictures, which are never unpacked."""
    position = 0
    while stream := _STREAM.search(content, position):
        start = stream.end()
        position = content.find(b"endstream", start) % (len(content) + 1)
        dictionary = content[max(start - 1000, 0) : start].rpartition(b" obj")[2]
        if not (b"/Image" in dictionary and b"/Width" in dictionary):
            yield memoryview(content)[start:position]


def _unpacked_sizes(packed: memoryview) -> Iterator[int]:
    step = 16 * MEGABYTE // _TIGHTEST_PACKING
    inflater = zlib.decompressobj()
    for start in range(0, len(packed), step):
        try:
            yield len(inflater.decompress(packed[start : start + step]))
        except zlib.error:
            return
        if inflater.eof:
            return
