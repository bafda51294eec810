"""The summary that answers a question, or says that the sources do not."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec import structs

from ....bus.options import Options
from ....knowledge.ontology import Ontology
from ....text.columns import Flags
from ....text.structure import Kind
from ....text.summary import Summary
from ..budget import Budget
from ..candidates import Candidates
from ..extract import Extract
from ..quotes import Quote
from ..writing import write_summary
from .choosing import fill, too_short
from .citing import no_source_in, write_cited
from .methods import rank
from .pool import Pool, distinct
from .query import Query
from .relevance import Relevance
from .together import common_ground

_LEAST_ANSWERED = 0.4
_NEAR_THE_BEST = 0.85


def answer(
    sources: Sequence[Candidates], options: Options, ontologies: Iterable[Ontology], *, cited: bool
) -> Summary:
    """Unless it is `cited`, it is the summary of the one source."""
    query = Query(options, ontologies, sources)
    quotes, note = _choose(distinct(sources), query, options)
    first_quoted = {s: n for n, s in enumerate(dict.fromkeys(quote.source for quote in quotes))}
    quotes.sort(key=lambda quote: (first_quoted[quote.source], quote.row))
    documents = [source.document for source in sources]
    if cited:
        summary = write_cited(query.question.text, documents, quotes, options, note)
    else:
        summary = write_summary(documents[0], quotes, options, note)
    return structs.replace(summary, expansions=query.expansions)


def _choose(sources: list[Candidates], query: Query, options: Options) -> tuple[list[Quote], str]:
    if not query.aspects:
        return [], "The question names no subject. Ask with a word that the answer would have."
    if not sources:
        return [], "Nothing answers the question: no passage has its words."
    pool = Pool(sources)
    relevance = Relevance(pool, query)
    unknown = relevance.unknown_words
    gap = f"No passage mentions {', '.join(f'“{word}”' for word in unknown)}." if unknown else ""
    if query.is_essential.any() and relevance.answered < _LEAST_ANSWERED:
        return [], f"Nothing answers the question. {gap or 'No passage has enough of its words.'}"
    if not relevance.direct.any():
        return common_ground(sources, options)
    among = pool.in_language(options.output_language)
    if not relevance.direct[among].any():
        return [], no_source_in(options.output_language or "")
    extract = Extract(Budget.of(options, sources), options)
    is_best = among & (relevance.direct >= _NEAR_THE_BEST * relevance.direct[among].max())
    among &= is_best if query.kind else relevance.direct > 0.4 * relevance.direct.max()
    ranking = rank(relevance, extract)
    fill(pool, ranking, extract, among, partial(_offer, relevance, extract, is_best))
    return extract.quotes, gap if extract.quotes else too_short(pool, extract, among)


def _offer(
    relevance: Relevance, extract: Extract, is_best: Flags, row: int, score: float, why: str
) -> list[Quote]:
    """The first of the best answers is taken even if it reads badly alone."""
    pool = relevance.pool
    source, own = pool.locate(row)
    if pool.kind[row] != Kind.TABLE:
        taken = extract.offer(source, own, float(score), why)
        if taken or extract.quotes or not is_best[row]:
            return taken
    elif not is_best[row]:
        return []
    heads = source.row_of[relevance.tables[pool.source[row]].heads_of(source.sentence[own])]
    extract.strict = False
    wanted = [quote for each in (*heads.tolist(), own) for quote in extract.bundle(source, each)]
    taken = []
    if wanted and wanted[-1].row == own and extract.cost(wanted) <= extract.room:
        for quote in wanted:
            reason = why if quote.row == own else "heads the table"
            taken += extract.offer(source, quote.row, float(score), reason)
    extract.strict = True
    return taken
