"""`texminer summarize`."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from ...errors import UsageError
from ..api import Texminer
from ..rendering import FORMATS
from ..sources import Input
from .arguments import (
    Commands,
    add_paths,
    add_summary_options,
    batch_of,
    open_miner,
    summary_options,
)
from .console import Batch, remark, with_progress
from .output_folder import OutputFolder
from .review import add_review, reviewed
from .summaries import add_format, rendered, show_summaries


def register(commands: Commands) -> None:
    parser = commands.add(
        "summarize",
        summarize,
        "summarize documents",
        example="texminer summarize paper.pdf --words 120",
    )
    add_paths(parser)
    add_summary_options(parser)
    add_review(parser)
    add_format(parser)
    parser.add_argument("--together", action="store_true", help="one summary of all the documents")
    parser.add_argument(
        "--output", type=Path, metavar="DIR", help="write a file for each input; skip those done"
    )


def summarize(call: Namespace) -> int:
    if call.together and call.output:
        raise UsageError("--together gives one summary. Redirect it with >, in place of --output.")
    batch = Batch()
    settings, files = batch_of(call)
    with open_miner(call, jobs=settings.jobs) as miner:
        options = summary_options(call) | reviewed(call, miner.library, call.query)
        if call.together:
            read = with_progress(miner.read_each(files, **options), len(files))
            documents = list(batch.successes(read))
            show_summaries([miner.summarize(documents, **options)] if documents else [], call)
        elif call.output:
            _write_each(miner, files, options, call, batch)
        else:
            results = miner.summarize_each(files, **options)
            show_summaries(batch.watch(with_progress(results, len(files))), call)
    return batch.status


def _write_each(
    miner: Texminer, files: list[Input], options: dict[str, Any], call: Namespace, batch: Batch
) -> None:
    suffix = FORMATS[call.format].suffix
    folder = OutputFolder(call.output, suffix, [Path(path) for path in call.paths])
    waiting = folder.not_done(files, miner.settings)
    results = batch.watch(with_progress(miner.summarize_each(waiting, **options), len(files)))
    for result in results:
        folder.write_next(result, rendered([result], call))
    remark(f"{folder.written} written to {call.output}, {folder.skipped} already done.")
