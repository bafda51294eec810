"""Printing summaries, for every command that gives them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator

from ...bus.messages import Failure
from ...text.summary import Summary
from ..rendering import FORMATS
from .arguments import add_format_option
from .console import show, show_wrapped, write_result


def add_format(parser: ArgumentParser) -> None:
    add_format_option(parser, tuple(FORMATS))


def show_summaries(results: Iterable[Summary | Failure], call: Namespace) -> None:
    write = {"text": show_wrapped, "json": write_result}.get(call.format, show)
    for piece in rendered(results, call):
        write(piece)


def rendered(results: Iterable[Summary | Failure], call: Namespace) -> Iterator[str]:
    return FORMATS[call.format].render(results, getattr(call, "style", None) or "informative")
