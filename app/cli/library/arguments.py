"""What the library's commands share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from ....bus.queries import Filtered
from ...library import Library
from ...settings import Settings
from ..arguments import settings_of
from ..console import remark


@contextmanager
def open_library(call: Namespace, settings: Settings | None = None) -> Iterator[Library]:
    """Says which library it is, since the default one is out of sight."""
    settings = settings or settings_of(call)
    place = "the broker's retrieval agent" if settings.broker else settings.library_path
    with closing(Library(settings)) as library:
        if settings.broker or settings.library_path.exists() or getattr(call, "creates", False):
            remark(f"Library: {place}")
        yield library


def add_filters(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("filters (--language is one too)")
    group.add_argument(
        "--concept", action="append", metavar="C", help="only documents on C or a narrower concept"
    )
    group.add_argument("--year", type=int, help="only documents of this year")
    group.add_argument("--since", type=int, metavar="YEAR", help="of this year or later")
    group.add_argument("--until", type=int, metavar="YEAR", help="of this year or earlier")


def filters_of(call: Namespace) -> dict[str, Any]:
    return {name: getattr(call, name) for name in Filtered.__struct_fields__}
