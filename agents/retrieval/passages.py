"""Choosing the bounded set of passages from which the summarization agent writes an answer."""

from collections.abc import Iterable, Iterator

import numpy as np
from msgspec.structs import replace

from ...bus.messages import Passages
from ...bus.queries import About, Ask, Describe, Filtered, Summarize
from ...errors import UsageError
from ...knowledge.expansion import ONTOLOGY, expand
from ...knowledge.question import read_in, read_question
from ...text.columns import Floats
from ...text.document import Document
from ...text.mentions import Mentions
from .search.interpretation import Meaning, concept_tokens, interpret
from .search.ranking import Ranking
from .search.scope import Scope
from .search.searcher import Searcher
from .search.snippets import Matches
from .store import catalogue

MOST_TOKENS = 300_000
"""The words that an answer's documents may hold together. The first is taken whatever its size."""
_ANSWERING_DOCUMENTS = 10
_DESCRIBING_DOCUMENTS = 40
_ANSWERING_SENTENCES = 40
"""The best sentences of each document. Their neighbours go with them."""
_EXPANSION_WEIGHT = 0.25
_WEAKEST_SHARE = 0.4
"""Of the best document's score."""


def passages_for_question(searcher: Searcher, ask: Ask) -> Passages:
    options = ask.options(query=ask.question)
    filters = Filtered(
        concept=ask.concept, language=ask.language, year=ask.year, since=ask.since, until=ask.until
    )
    meaning, scope = _expanded(searcher, ask), Scope.of(filters, searcher.ontologies)
    ranking = searcher.rank(meaning, scope, _ANSWERING_DOCUMENTS)
    strong = [
        number
        for number, score in zip(ranking.numbers, ranking.scores, strict=True)
        if score >= _WEAKEST_SHARE * ranking.scores[0]
    ]
    return _excerpted(searcher, strong, ranking, Passages(documents=(), options=options))


def passages_for_term(searcher: Searcher, describe: Describe) -> Passages:
    """From the documents that have the whole term, or a concept that the whole term names."""
    languages = searcher.statistics.languages
    term = read_question(describe.term, searcher.ontologies, languages)
    concepts = [token for named in term.whole for token in concept_tokens(named)]
    scope = Scope(language=describe.language).mentioning(term.text, languages, concepts)
    ranking = searcher.rank(interpret(term, languages), scope, _DESCRIBING_DOCUMENTS)
    request = Passages(documents=(), options=describe.options(), term=describe.term)
    return _excerpted(searcher, ranking.numbers, ranking, request)


def passages_of_documents(searcher: Searcher, summarize: Summarize) -> Passages:
    numbers = dict.fromkeys(
        catalogue.find(searcher.connection, About(id=id)) for id in summarize.ids
    )
    documents = tuple(_within_bounds(searcher, numbers, 3 * MOST_TOKENS))
    if len(documents) < len(numbers):
        message = f"Those documents hold over {3 * MOST_TOKENS:,} words together. Choose fewer."
        raise UsageError(message, "too-large")
    return Passages(documents=documents, options=summarize.options())


def _expanded(searcher: Searcher, ask: Ask) -> Meaning:
    """The ontology's terms are not added as words, since its concepts already match them."""
    languages = searcher.statistics.languages
    question = read_question(ask.question, searcher.ontologies, languages)
    added = expand(question, chosen=ask.expansions)
    terms = " ".join(each.term for each in added if each.origin != ONTOLOGY)
    meaning = interpret(question, languages)
    extra = interpret(read_in(terms, question.language, ()), languages).words
    weak = (word._replace(weight=_EXPANSION_WEIGHT) for word in extra)
    known = set(meaning.tokens)
    return meaning._replace(words=(*meaning.words, *(w for w in weak if known.isdisjoint(w.stems))))


def _excerpted(
    searcher: Searcher, numbers: list[int], ranking: Ranking, request: Passages
) -> Passages:
    documents = tuple(_within_bounds(searcher, numbers, MOST_TOKENS))
    matches = (Matches(document, ranking.weights, searcher.ontologies) for document in documents)
    excerpts = tuple(_best_with_neighbours(found.sentence_scores()) for found in matches)
    return replace(request, documents=documents, excerpts=excerpts)


def _within_bounds(searcher: Searcher, numbers: Iterable[int], room: int) -> Iterator[Document]:
    """One whose ontology has since changed goes without its tags, until `reindex`."""
    current = {"", *(ontology.fingerprint for ontology in searcher.ontologies)}
    for place, number in enumerate(numbers):
        document = catalogue.record(searcher.connection, number).document
        if len(document.tokens) <= room or not place:
            room -= len(document.tokens)
            yield document if document.ontology in current else _untagged(document)


def _untagged(document: Document) -> Document:
    return replace(document, ontology="", concepts=(), mentions=Mentions())


def _best_with_neighbours(scores: Floats) -> tuple[int, ...]:
    best = np.argsort(-scores, kind="stable")[: min(_ANSWERING_SENTENCES, np.count_nonzero(scores))]
    around = (best[:, None] + np.arange(-1, 3)).clip(0, len(scores) - 1)
    return tuple(np.unique(around).tolist())
