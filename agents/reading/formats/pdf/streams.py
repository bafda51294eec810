"""Guards against a small file that unpacks to a huge one."""

import base64
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from .....text.limits import MEGABYTE, Limits

_START, _END = re.compile(rb"stream\r?\n"), b"endstream"
_TIGHTEST_PACKING = 1032
"""Deflate's greatest ratio."""
_STEP = 16 * MEGABYTE // _TIGHTEST_PACKING
_MOST_DEFLATIONS = 16


class _Stream(NamedTuple):
    data: memoryview
    is_ascii85: bool
    deflations: int

    @property
    def greatest_size(self) -> int:
        packed = len(self.data) * (4 if self.is_ascii85 else 1)  # "z" stands for four zeros
        return packed * _TIGHTEST_PACKING**self.deflations


def check_unpacked_size(content: bytes, limits: Limits) -> None:
    """pdfium unpacks a stream whole, so sizes are measured first, until the rest must fit."""
    streams = sorted(_streams(content), key=lambda stream: -stream.greatest_size)
    unmeasured = sum(stream.greatest_size for stream in streams)
    unpacked = 0

    def counted(pieces: Iterable[bytes]) -> Iterator[bytes]:
        nonlocal unpacked
        for piece in pieces:
            unpacked += len(piece)
            limits.check_unpacked_size(unpacked)
            yield piece

    for stream in streams:
        if unpacked + unmeasured <= limits.max_unpacked_megabytes * MEGABYTE:
            return
        pieces = _from_ascii85(stream.data) if stream.is_ascii85 else [stream.data]
        for _ in range(stream.deflations):
            pieces = counted(_inflated(pieces))
        for _ in pieces:
            pass
        unmeasured -= stream.greatest_size


def _streams(content: bytes) -> Iterator[_Stream]:
    """All but the pictures, which are never unpacked. One that names no filter is tried too."""
    position = 0
    while stream := _START.search(content, position):
        start = stream.end()
        end = content.find(_END, start) % (len(content) + 1)
        dictionary = content[max(start - 1000, position) : start].rpartition(b" obj")[2]
        if not (b"/Image" in dictionary and b"/Width" in dictionary):
            is_ascii85 = b"/ASCII85" in dictionary or b"/A85" in dictionary
            deflations = min(max(dictionary.count(b"/Fl"), 1), _MOST_DEFLATIONS)
            yield _Stream(memoryview(content)[start:end], is_ascii85, deflations)
        position = end + len(_END)


def _from_ascii85(data: memoryview) -> list[bytes]:
    try:
        return [base64.a85decode(bytes(data).partition(b"~")[0])]
    except ValueError:
        return []


def _inflated(pieces: Iterable[bytes | memoryview]) -> Iterator[bytes]:
    """It takes every piece, even after a fault or the end, so that they are all counted."""
    inflater = zlib.decompressobj()
    for piece in pieces:
        with suppress(zlib.error):
            for start in range(0, len(piece), _STEP):
                if not inflater.eof:
                    yield inflater.decompress(piece[start : start + _STEP])
