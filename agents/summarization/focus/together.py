"""One summary of several documents: what they agree on first, and nothing twice."""

from collections.abc import Sequence

from ....bus.options import Options
from ....text.summary import Summary
from ..budget import Budget
from ..candidates import Candidates
from ..extract import Extract
from ..quotes import Quote
from ..writing import no_source_in
from .agreement import Agreement
from .choosing import fill, offering, standing, too_short
from .citing import write_cited
from .pool import Pool, distinct

_SHORTEST_RANKED = 4
"""In a document of fewer sentences, all stand equal."""


def summarize_together(sources: Sequence[Candidates], options: Options) -> Summary:
    witnesses = distinct(sources)
    quotes, note = common_ground(witnesses, options)
    documents = [source.document for source in witnesses or sources]
    title = f"Summary of {len(documents)} document" + "s" * (len(documents) != 1)
    if witnesses and (left_out := len(sources) - len(witnesses)):
        note += f" Left out as a copy, or for having no running text: {left_out} of {len(sources)}."
    return write_cited(title, documents, quotes, options, note.strip())


def common_ground(sources: Sequence[Candidates], options: Options) -> tuple[list[Quote], str]:
    if not sources:
        return [], "The documents have no running text to quote."
    pool, budget = Pool(sources), Budget.of(options, sources)
    among = pool.in_language(options.output_language)
    if not among.any():
        return [], no_source_in(options.output_language or "")
    extract = Extract(budget, options)
    ranking = Agreement(pool, standing(pool, extract, _SHORTEST_RANKED))
    fill(pool, ranking, extract, among & pool.quotable, offering(pool, extract))
    if not extract.quotes:
        extract.strict = False
        fill(pool, ranking, extract, among, offering(pool, extract))
    return _in_order(extract.quotes), "" if extract.quotes else too_short(pool, extract, among)


def _in_order(quotes: Sequence[Quote]) -> list[Quote]:
    """As they were chosen, except that nothing parts a sentence from the one that it leans on."""
    runs: list[list[Quote]] = []
    run_of: dict[tuple[Candidates, int], list[Quote]] = {}
    for quote in quotes:
        if not (quote.leans_on and (run := run_of.get((quote.source, max(quote.leans_on))))):
            runs.append(run := [])
        run.append(quote)
        run_of[quote.source, quote.row] = run
    return [quote for run in runs for quote in run]
