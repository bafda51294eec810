"""`texminer evaluate`."""

from argparse import Namespace
from pathlib import Path
from typing import get_args

from ...bus.options import Method
from ..evaluation.records import read_records
from .arguments import Commands, add_length_options, add_text_or_json, open_miner, summary_options
from .console import complain, show, show_json, with_progress


def register(commands: Commands) -> None:
    parser = commands.add(
        "evaluate",
        evaluate,
        "score summary methods against your own reference summaries",
        example="texminer evaluate set.jsonl --method default lead --words 100",
    )
    parser.add_argument(
        "set", type=Path, metavar="SET.jsonl", help="documents with their reference summaries"
    )
    parser.add_argument(
        "--method",
        dest="methods",
        action="extend",
        nargs="+",
        choices=get_args(Method),
        metavar="M",
        help="%(choices)s (default: default and lead)",
    )
    add_length_options(parser)
    add_text_or_json(parser)


def evaluate(call: Namespace) -> int:
    with open_miner(call) as miner:
        records = with_progress(read_records(call.set))
        methods = call.methods or ("default", "lead")
        evaluation = miner.evaluate(records, methods, **summary_options(call))
    for failure in evaluation.failures:
        complain(str(failure))
    if call.format == "json":
        for scores in evaluation.methods:
            show_json(scores)
    else:
        first = evaluation.methods[0]
        rows = [["", *(each.method for each in evaluation.methods)]]
        rows += [
            [name, *(str(each.scores[name]) for each in evaluation.methods)]
            for name in first.scores
        ]
        show("\n".join("".join(f"{cell:<20}" for cell in row).rstrip() for row in rows))
        show(f"\nRecords: {first.records}. Scores are out of 100, with 95% intervals.")
    return 1 if evaluation.failures else 0
