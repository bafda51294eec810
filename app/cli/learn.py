"""`texminer learn`."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ...errors import UsageError
from .arguments import Commands, add_paths, batch_of, open_miner
from .console import Batch, remark, with_progress
from .output_file import check_output, rdf_syntax, write_whole


def register(commands: Commands) -> None:
    parser = commands.add(
        "learn",
        learn,
        "learn an ontology from documents",
        example="texminer learn papers/ --output field.owl --terms field.tsv",
    )
    add_paths(parser)
    parser.add_argument(
        "--output", type=Path, metavar="FILE.owl", help="the ontology; .ttl gives Turtle"
    )
    parser.add_argument(
        "--terms", type=Path, metavar="FILE.tsv", help="its terms, to prune; .csv gives CSV"
    )
    parser.add_argument("--limit", type=int, metavar="N", help="keep each language's best N terms")
    parser.add_argument("--extend", metavar="ONTOLOGY", help="propose only the terms that it lacks")
    parser.add_argument("--ranking", metavar="R", help="default, c-value, nc-value or frequency")
    parser.add_argument("--force", action="store_true", help="overwrite the output files")


def learn(call: Namespace) -> int:
    _check_outputs([path for path in (call.output, call.terms) if path], call.force)
    batch = Batch()
    settings, files = batch_of(call)
    with open_miner(call, jobs=settings.jobs) as miner:

        def watch(results: Iterable[Any]) -> Iterable[Any]:
            return batch.watch(with_progress(results, len(files)))

        learned = miner.learn(
            files, limit=call.limit, ranking=call.ranking, extend=call.extend, watch=watch
        )
    if not learned.concepts:
        remark("No new terms were found, so nothing was written.")
        return batch.status
    if call.output:
        write_whole(call.output.resolve(), learned.owl(rdf_syntax(call.output)))
    if call.terms:
        is_csv = call.terms.suffix.lower() == ".csv"
        write_whole(call.terms.resolve(), learned.table("csv" if is_csv else "tsv"))
    placed = sum(concept.parent is not None for concept in learned.concepts)
    links = sum(len(concept.links) for concept in learned.concepts)
    remark(
        f"{len(learned.concepts):,} concepts, {placed:,} with a parent; {links:,} other relations."
    )
    return batch.status


def _check_outputs(paths: list[Path], force: bool) -> None:
    if not paths:
        raise UsageError("Say where to write, with --output FILE.owl or --terms FILE.tsv.")
    if len({path.resolve() for path in paths}) < len(paths):
        raise UsageError("--output and --terms name the same file. Give each its own.")
    for path in paths:
        check_output(path, force=force)
