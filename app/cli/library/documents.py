"""`texminer add`, `list`, `show` and `remove`."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable

from ....bus.messages import Failure
from ....bus.queries import Receipt
from ....errors import UsageError
from ...rendering.library import entry_line, receipt_line, removal_line
from ...rendering.tags import render_tags
from ..arguments import (
    Commands,
    add_paths,
    add_summary_options,
    add_text_or_json,
    batch_of,
    summary_options,
)
from ..console import Batch, complain, remark, show, show_json, with_progress
from ..summaries import show_summaries
from .arguments import add_filters, filters_of, open_library


def register(commands: Commands) -> None:
    parser = commands.add(
        "add", add, "store documents in the library", example="texminer add reports/ paper.pdf"
    )
    parser.set_defaults(creates=True)
    add_paths(parser)
    add_summary_options(parser, query=False)
    add_text_or_json(parser)

    parser = commands.add(
        "list", list_documents, "list the library", example="texminer list --concept breakwater"
    )
    add_filters(parser)
    add_text_or_json(parser)

    parser = commands.add(
        "show", show_document, "show a stored document", example="texminer show 3f2a9c0d51be77e4"
    )
    parser.add_argument("id", metavar="ID", help="its id, key or source")
    parser.add_argument("--tags", action="store_true", help="its tags, in place of its plain text")
    add_text_or_json(parser)

    parser = commands.add(
        "remove", remove, "take documents out of the library", example="texminer remove old.pdf"
    )
    parser.add_argument("ids", nargs="+", metavar="ID", help="an id, key or source")


def add(call: Namespace) -> int:
    settings, files = batch_of(call)
    with open_library(call, settings) as library:
        status = report_receipts(library.add_each(files, **summary_options(call)), call)
        if not status:
            library.warn_if_stale()
        return status


def report_receipts(results: Iterable[Receipt | Failure], call: Namespace) -> int:
    batch = Batch()
    outcomes: Counter[str] = Counter()
    for result in batch.watch(with_progress(results)):
        if isinstance(result, Failure):
            outcomes["failed"] += 1
            if result.kind == "library":  # the rest would fail in the same way
                break
            continue
        outcomes[result.outcome] += 1
        if call.format == "json":
            show_json(result)
        else:
            show(receipt_line(result))
    if outcomes.total() != 1:
        counts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.items())
        remark(f"{counts or 'Nothing to do'}.")
    return batch.status


def list_documents(call: Namespace) -> int:
    entry = None
    with open_library(call) as library:
        for entry in library.entries(**filters_of(call)):
            if call.format == "json":
                show_json(entry)
            else:
                show(entry_line(entry))
    if entry is None:
        remark("No documents.")
    return 0


def show_document(call: Namespace) -> int:
    with open_library(call) as library:
        stored = library.show(call.id)
    if call.format == "json":
        show_json(stored)
    else:
        show_summaries([stored.summary], call)
        show(f"\n---\n\n{render_tags(stored.tags) if call.tags else stored.text}")
    return 0


def remove(call: Namespace) -> int:
    status = 0
    with open_library(call) as library:
        for id in call.ids:
            try:
                show(removal_line(id, library.remove(id)))
            except UsageError as error:
                complain(str(error))
                status = 1
    return status
