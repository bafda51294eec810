"""`texminer summarize`."""

from argparse import Namespace

from .arguments import (
    Commands,
    add_paths,
    add_summary_options,
    open_miner,
    sources_of,
    summary_options,
)
from .console import Batch, show, show_json


def register(commands: Commands) -> None:
    parser = commands.add(
        "summarize",
        summarize,
        "summarize documents",
        example="texminer summarize paper.pdf --words 120",
    )
    add_paths(parser)
    add_summary_options(parser)
    parser.add_argument("--format", choices=("text", "json"), default="text")


def summarize(call: Namespace) -> int:
    batch = Batch()
    with open_miner(call) as miner:
        sources = sources_of(call.paths, miner.settings)
        for summary in batch.successes(miner.summarize_each(sources, **summary_options(call))):
            show_json(summary) if call.format == "json" else show(summary.text)
    return batch.status
