"""`texminer submit`, `subscribe` and `status`."""

import contextlib
import signal
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from ...errors import BrokerError, UsageError
from ..api import Texminer
from ..sources import Input, list_files
from .arguments import (
    Commands,
    add_format_option,
    add_paths,
    add_summary_options,
    add_text_or_json,
    open_miner,
    sources_of,
    summary_options,
)
from .console import Batch, complain, remark, show, show_json, with_progress
from .summaries import add_format, show_summaries

_RETRY_SECONDS = 5


def register(commands: Commands) -> None:
    parser = commands.add(
        "submit",
        submit,
        "queue documents for the agents",
        example="texminer submit reports/ --wait",
    )
    add_paths(parser)
    parser.add_argument("--wait", action="store_true", help="print each summary")
    parser.add_argument("--watch", action="store_true", help="go on to send new and changed files")
    add_summary_options(parser)
    add_format(parser)

    parser = commands.add(
        "subscribe",
        subscribe,
        "print summaries as they are published",
        example="texminer subscribe 'coastal.*' --replay",
    )
    parser.add_argument(
        "pattern",
        nargs="?",
        default="#",
        metavar="PATTERN",
        help="DOMAIN.LANGUAGE, with * for either (default: all)",
    )
    parser.add_argument("--replay", action="store_true", help="start at the oldest one still kept")
    parser.add_argument("--queue", metavar="NAME", help="keep summaries here between runs")
    add_limit(parser, "stop after N summaries")
    add_format_option(parser, ("text", "json", "markdown", "csv"))

    parser = commands.add(
        "status", status, "show each queue's depth and consumers", example="texminer status"
    )
    add_text_or_json(parser)


def add_limit(parser: ArgumentParser, purpose: str) -> None:
    def count(text: str) -> int:
        if not 1 <= int(text) <= sys.maxsize:
            raise ArgumentTypeError("give a whole number from 1 up")
        return int(text)

    parser.add_argument("--limit", type=count, metavar="N", help=purpose)


def submit(call: Namespace) -> int:
    batch = Batch()
    with open_miner(call) as miner:
        if call.watch:
            _watch(miner, call, batch)
        else:
            _send(miner, list(list_files(sources_of(call.paths, miner.settings))), call, batch)
    return batch.status


def _send(miner: Texminer, files: list[Input], call: Namespace, batch: Batch) -> None:
    options = summary_options(call)
    if call.wait:
        results = miner.service.submit_and_wait(files, **options)
        show_summaries(batch.watch(with_progress(results, len(files))), call)
        return
    queued = 0
    for sent in batch.successes(with_progress(miner.service.submit(files, **options), len(files))):
        queued += 1
        if call.format == "json":
            show_json({"id": sent.document_id(), "source": sent.filename})
    remark(f"Queued {queued:,} document{'' if queued == 1 else 's'}.")
    if queued and (stages := miner.service.status().unattended):
        remark(_unattended(stages))


def _watch(miner: Texminer, call: Namespace, batch: Batch) -> None:
    from ..service.watching import changes

    paths = [Path(path) for path in call.paths]
    if missing := [path for path in paths if not path.exists()]:
        raise UsageError(f"There is no {missing[0]} to watch. Check the path.")
    if call.wait and call.format in ("html", "csv"):
        raise UsageError(f"--watch never ends, so it cannot print {call.format}. Use json.")
    miner.service.status()  # a wrong address is said now, and not when the first file comes
    remark("Watching for new and changed files. Ctrl-C stops.")
    with _until_stopped():
        for files in changes(paths):
            while files:
                try:
                    _send(miner, files, call, batch)
                    break
                except BrokerError as fault:
                    complain(f"{fault} Trying again in {_RETRY_SECONDS} s.")
                    time.sleep(_RETRY_SECONDS)


def subscribe(call: Namespace) -> int:
    with open_miner(call) as miner, _until_stopped():
        summaries = miner.service.subscribe(call.pattern, queue=call.queue, replay=call.replay)
        with contextlib.closing(summaries):
            remark(f"Listening for {call.pattern}. Ctrl-C stops.")
            show_summaries(islice(summaries, call.limit), call)
            summaries.acknowledge()
    return 0


def status(call: Namespace) -> int:
    with open_miner(call) as miner:
        found = miner.service.status()
    if call.format == "json":
        show_json(found)
    else:
        show(f"{'Queue at ' + found.broker:<34}{'Waiting':>10}{'Consumers':>11}")
        for queue in found.queues:
            show(f"{queue.name:<34}{queue.messages:>10,}{queue.consumers:>11,}")
        show(f"{'texminer.failed':<34}{found.failed:>10,}")
    if found.unattended:
        remark(_unattended(found.unattended))
    return 0


def _unattended(stages: Iterable[str]) -> str:
    return f"No consumer for {', '.join(stages)}. Documents wait there until `texminer up` runs."


@contextlib.contextmanager
def _until_stopped() -> Iterator[None]:
    """For a command that has no end of its own, Ctrl-C or SIGTERM is the usual way out."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with contextlib.suppress(KeyboardInterrupt):
            yield
    finally:
        signal.signal(signal.SIGTERM, before)
