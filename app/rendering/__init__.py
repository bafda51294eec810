"""Summaries and tags, written out for people: one module for each format."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...bus.messages import Failure
from ...bus.options import Style
from ...text.columns import to_json
from ...text.summary import Summary
from . import markdown, outline, page, plain, table

Results = Iterable[Summary | Failure]


class Format(NamedTuple):
    suffix: str
    media_type: str
    render: Callable[[Results, Style], Iterator[str]]
    """Yields the output piece by piece as results come; each piece ends a line."""


def _json_lines(results: Results, style: Style) -> Iterator[str]:
    return (to_json(result).decode() for result in outline.summaries(results))


FORMATS = {
    "text": Format(".txt", "text/plain", plain.render),
    "json": Format(".json", "application/json", _json_lines),
    "markdown": Format(".md", "text/markdown", markdown.render),
    "html": Format(".html", "text/html", page.render),
    "csv": Format(".csv", "text/csv", table.render),
}
