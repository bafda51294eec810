"""`texminer library check`, `backup`, `reindex` and `export`."""

from argparse import Namespace
from pathlib import Path

from ..arguments import Commands, add_text_or_json
from ..console import complain, remark, show, show_json, with_progress
from .arguments import add_filters, filters_of, open_library
from .documents import report_receipts


def register(commands: Commands) -> None:
    group = commands.group("library", "look after the library", example="texminer library check")
    group.add("check", check, "check that the library is sound", example="texminer library check")

    parser = group.add(
        "backup", backup, "copy the library, even in use", example="texminer library backup old.db"
    )
    parser.add_argument("target", type=Path, metavar="FILE", help="a file that is not there yet")

    parser = group.add(
        "reindex",
        reindex,
        "tag and summarize the documents again, after the ontology has changed",
        example="texminer library reindex --ontology harbours.owl",
    )
    parser.add_argument("--all", action="store_true", help="also those that are up to date")
    add_text_or_json(parser)

    parser = group.add(
        "export",
        export,
        "print each document's text, tags and summary as a line of JSON",
        example="texminer library export > library.jsonl",
    )
    add_filters(parser)


def check(call: Namespace) -> int:
    with open_library(call) as library:
        if faults := library.check():
            show("\n".join(faults))
            complain("The library is damaged. Restore a backup, or add its files to a new one.")
            return 1
        status = library.status()
    show(f"The library is sound. Documents: {status.documents}. Format: {status.format}.")
    if status.stale:
        show(f"Tagged with another ontology: {status.stale}. `texminer library reindex` is due.")
    return 0


def backup(call: Namespace) -> int:
    with open_library(call) as library:
        library.backup(call.target)
    remark(f"Copied to {call.target}.")
    return 0


def reindex(call: Namespace) -> int:
    with open_library(call) as library:
        return report_receipts(library.reindex(everything=call.all), call)


def export(call: Namespace) -> int:
    with open_library(call) as library:
        for stored in with_progress(library.export(**filters_of(call))):
            show_json(stored)
    return 0
