"""Refusals that come before parsing, while a huge document has cost no memory."""

from ...errors import DocumentError
from ...text.limits import Limits

_PIECES_PER_WORD = 5
_CHUNK = 1 << 20


def check_pieces(count: int, name: str, limits: Limits) -> None:
    """Lines and tags take memory even when they hold no words."""
    most = _PIECES_PER_WORD * limits.max_words
    if count > most:
        raise DocumentError(
            f"The document has over {most:,} {name}. Split it, or raise the setting max_words.",
            "too-large",
        )


def check_text(text: str, limits: Limits) -> None:
    if len(text) <= limits.max_words:
        return
    check_pieces(sum(map(text.count, "\n\f\v\x1c\x1d\x1e\x85\u2028\u2029")), "lines", limits)
    words = 0
    for start in range(0, len(text), _CHUNK):
        words += len(text[start : start + _CHUNK].split()) - 1
        limits.check_words(words)
