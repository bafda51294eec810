"""How large a document may be. Past a limit it is refused before the work is done."""

from typing import Annotated

from msgspec import Meta, Struct

from ..errors import DocumentError

MEGABYTE = 1_000_000
_Positive = Annotated[int, Meta(gt=0)]


class Limits(Struct, frozen=True, kw_only=True):
    max_megabytes: _Positive = 100
    max_words: _Positive = 1_000_000
    max_unpacked_megabytes: _Positive = 400
    max_nesting: _Positive = 200

    @property
    def max_bytes(self) -> int:
        return self.max_megabytes * MEGABYTE

    def check_size(self, size: int) -> None:
        _check(size, self.max_megabytes, MEGABYTE, "is over {:,} MB", "max_megabytes")

    def check_words(self, words: int) -> None:
        _check(words, self.max_words, 1, "has over {:,} words", "max_words")

    def check_unpacked_size(self, size: int) -> None:
        limit = self.max_unpacked_megabytes
        _check(size, limit, MEGABYTE, "unpacks to over {:,} MB", "max_unpacked_megabytes")

    def check_nesting(self, depth: int) -> None:
        _check(depth, self.max_nesting, 1, "nests over {:,} levels deep", "max_nesting")


def _check(amount: int, limit: int, unit: int, fault: str, setting: str) -> None:
    if amount > limit * unit:
        message = f"The document {fault.format(limit)}. Split it, or raise the setting {setting}."
        raise DocumentError(message, "too-large")
