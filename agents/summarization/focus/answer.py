"""The summary that answers a question, or says that the sources do not."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from ....bus.options import Options
from ....knowledge.ontology import Ontology
from ....text.mentions import Concept
from ....text.summary import Summary
from ..candidates import Candidates
from ..quotes import Quote
from ..writing import no_source_in, write_summary
from .answering import Answering
from .citing import write_cited
from .pool import Pool, distinct
from .query import Query
from .relevance import Relevance
from .together import common_ground

_GENERAL = "The question names no subject, so this is a general summary."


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
        summary = structs.replace(summary, concepts=_named_in(quotes, summary.concepts))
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
    if query.is_essential.any() and not relevance.is_answered:
        return [], f"Nothing answers the question. {gap or 'No passage has enough of its words.'}"
    if relevance.is_partial:
        gap = gap or "No passage has all of the question's words, so these are only the closest."
    elif relevance.lacks_definition:
        gap = f"No passage defines “{query.term}”, so these only mention it."
    is_general = not query.is_essential.any()
    # The model of abstracts knows reports best, and the model of answers talk and narrative.
    if is_general and not (relevance.is_flowing.all() and options.method == "default"):
        bodies = distinct(Candidates(source.document, source.ontology) for source in sources)
        quotes, note = common_ground(bodies, structs.replace(options, query=None, method="default"))
        return quotes, note or _GENERAL
    wanted = pool.in_language(options.output_language)
    if not (wanted & relevance.is_relevant).any():
        return [], no_source_in(options.output_language or "")
    quotes, note = Answering(relevance, options, wanted).choose()
    return quotes, note or (_GENERAL if is_general else gap)


def _named_in(quotes: list[Quote], subjects: tuple[Concept, ...]) -> tuple[Concept, ...]:
    """An answer is not about all that its sources are about."""
    named = {
        quote.source.document.concepts[column].id
        for quote in quotes
        for column in quote.source.concepts.column[quote.source.concepts.entries(quote.row)]
    }
    return tuple(concept for concept in subjects if concept.id in named)
