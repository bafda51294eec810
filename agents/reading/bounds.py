"""The limits on words, checked as early as each format allows, while they have cost little."""

from ...errors import DocumentError
from ...text.limits import Limits
from .blocks import Block
from .structure.shapes import word_count

_LONGEST_WORD = 20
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
        words += count_words(text[start : start + _CHUNK]) - 1  # the cut may split one
        limits.check_words(words)


def count_words(text: str) -> int:
    """For the limit. A long run of characters with no space counts as many words."""
    spaced = " ".join(text.split())
    return max(word_count(spaced), len(spaced) // _LONGEST_WORD)


def check_blocks(blocks: list[Block], limits: Limits) -> None:
    if sum(len(block.text) for block in blocks) > limits.max_words:
        limits.check_words(sum(count_words(block.text) for block in blocks))
