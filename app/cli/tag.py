"""`texminer tag`."""

from argparse import Namespace

from ..rendering.tags import render_tags
from .arguments import Commands, add_paths, open_miner, sources_of
from .console import Batch, show, show_json


def register(commands: Commands) -> None:
    parser = commands.add(
        "tag",
        tag,
        "show a document's sentences, concepts, word senses and discourse",
        example="texminer tag paper.pdf --format xml",
    )
    add_paths(parser)
    parser.add_argument("--format", choices=("text", "json", "xml"), default="text")


def tag(call: Namespace) -> int:
    batch = Batch()
    with open_miner(call) as miner:
        for tags in batch.successes(miner.tag_each(sources_of(call.paths, miner.settings))):
            if call.format == "json":
                show_json(tags)
            else:
                show(render_tags(tags))
    return batch.status
