"""`texminer tag`."""

from argparse import Namespace
from itertools import islice

from ...errors import UsageError
from ..rendering.tags import render_tags
from ..sources import gather
from .arguments import Commands, add_format_option, add_paths, batch_of, open_miner
from .console import Batch, show, show_json, write_result


def register(commands: Commands) -> None:
    parser = commands.add(
        "tag",
        tag,
        "show a document's sentences, concepts, word senses and discourse",
        example="texminer tag paper.pdf --format xml",
    )
    add_paths(parser)
    add_format_option(parser, ("text", "json", "xml"))


def tag(call: Namespace) -> int:
    batch = Batch()
    settings, files = batch_of(call)
    with open_miner(call, jobs=settings.jobs) as miner:
        documents = gather(files, settings)
        if call.format == "xml":
            documents = list(islice(documents, 2))
            if len(documents) > 1:
                raise UsageError("An XML file holds one document. Give one, or use --format json.")
        for tags in batch.successes(miner.tag_each(documents)):
            if call.format == "xml":
                from ..rendering.tagged_xml import render_tagged_xml

                write_result(render_tagged_xml(tags))
            elif call.format == "json":
                show_json(tags)
            else:
                show(render_tags(tags) + "\n")
    return batch.status
