"""What may be typed as a query: words, "quoted phrases" and -exclusions. Nothing is an error."""

import re
from typing import NamedTuple

_LONGEST_QUERY = 10_000
_MOST_PHRASES = 32
_QUOTES = '"“”„«»「」'
_OPERATOR = re.compile(
    rf"(?P<minus>(?<!\S)-)?[{_QUOTES}](?P<phrase>[^{_QUOTES}]*)[{_QUOTES}]"
    rf"|(?<!\S)-(?P<word>[^\W\d_][^\s{_QUOTES}]*)"
)


class Typed(NamedTuple):
    wanted: str
    """The text without its exclusions."""
    phrases: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()


def parse(query: str) -> Typed:
    phrases: list[str] = []
    excluded: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        if found["word"] or found["minus"]:
            excluded.append(found["word"] or found["phrase"])
            return " "
        phrases.append(found["phrase"])
        return f" {found['phrase']} "

    wanted = _OPERATOR.sub(set_aside, query[:_LONGEST_QUERY])
    return Typed(wanted, tuple(phrases[:_MOST_PHRASES]), tuple(excluded[:_MOST_PHRASES]))
