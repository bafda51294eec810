"""`texminer search`, `similar`, `ask` and `describe`."""

from argparse import Namespace

from ....bus.queries import Hit
from ...rendering.library import facet_lines, hit_lines
from ..arguments import (
    Commands,
    add_length_options,
    add_summary_options,
    add_text_or_json,
    batch_of,
    open_miner,
    summary_options,
)
from ..console import Batch, remark, show, show_json, show_wrapped, with_progress
from ..review import add_review, reviewed
from ..summaries import add_format, show_summaries
from .arguments import add_filters, filters_of, open_library


def register(commands: Commands) -> None:
    parser = commands.add(
        "search",
        search,
        "find documents in the library by words and concepts",
        example="""texminer search '"toe scour" breakwater -tsunami' --since 2015""",
    )
    parser.set_defaults(dashed_words=True)
    parser.add_argument("query", nargs="+", metavar="QUERY", help='words, "phrases", -exclusions')
    parser.add_argument("--limit", type=int, default=10, metavar="N", help="at most N documents")
    parser.add_argument(
        "--facets", action="store_true", help="count the matches by concept, language and year"
    )
    add_filters(parser)
    add_text_or_json(parser)

    parser = commands.add(
        "similar", similar, "find documents like a stored one", example="texminer similar paper.pdf"
    )
    parser.add_argument("id", metavar="ID", help="its id, key or source")
    parser.add_argument("--limit", type=int, default=10, metavar="N", help="at most N documents")
    add_text_or_json(parser)

    parser = commands.add(
        "ask",
        ask,
        "answer a question from the library, with citations",
        example='texminer ask "What causes scour at breakwaters?"',
    )
    parser.add_argument("question", nargs="+", metavar="QUESTION", help="a question, or keywords")
    add_review(parser)
    add_summary_options(parser, query=False)
    add_filters(parser)
    add_format(parser)

    parser = commands.add(
        "describe",
        describe,
        "describe a term from twelve viewpoints",
        example="texminer describe groyne --from reports/",
    )
    parser.add_argument("term", nargs="+", metavar="TERM", help="a word or phrase")
    parser.add_argument(
        "--from", nargs="+", dest="paths", metavar="PATH", help="these files, not the library"
    )
    parser.add_argument(
        "--explain", action="store_true", default=None, help="say why, line by line"
    )
    parser.add_argument("--output-language", metavar="CODE", help="quote sources in this language")
    add_length_options(parser)
    add_format(parser)


def search(call: Namespace) -> int:
    query = " ".join(call.query)
    with open_library(call) as library:
        if not call.facets:
            _show_hits(library.search(query, limit=call.limit, **filters_of(call)), call)
        elif call.format == "json":
            show_json(library.facets(query, limit=call.limit, **filters_of(call)))
        else:
            show(facet_lines(library.facets(query, limit=call.limit, **filters_of(call))))
    return 0


def similar(call: Namespace) -> int:
    with open_library(call) as library:
        _show_hits(library.similar(call.id, limit=call.limit), call)
    return 0


def ask(call: Namespace) -> int:
    question = " ".join(call.question)
    with open_library(call) as library:
        languages = library.status().languages[:4] if call.review else ()
        options = summary_options(call) | filters_of(call)
        options |= reviewed(call, library, question, languages)
        show_summaries([library.ask(question, **options)], call)
    return 0


def describe(call: Namespace) -> int:
    term, options = " ".join(call.term), summary_options(call)
    if not call.paths:
        with open_library(call) as library:
            show_summaries([library.describe(term, language=call.language, **options)], call)
        return 0
    batch = Batch()
    settings, files = batch_of(call)
    with open_miner(call, jobs=settings.jobs) as miner:
        results = with_progress(miner.read_each(files), len(files))
        if documents := list(batch.successes(results)):
            show_summaries([miner.describe(term, documents, **options)], call)
    return batch.status


def _show_hits(hits: list[Hit], call: Namespace) -> None:
    for place, hit in enumerate(hits, 1):
        if call.format == "json":
            show_json(hit)
        else:
            show_wrapped(hit_lines(place, hit))
    if not hits:
        remark("No documents match.")
