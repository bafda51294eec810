"""How the documents that match a query divide by concept, language and year."""

from collections import Counter, defaultdict

from ....bus.queries import Facet, FacetCounts, Facets
from ..store import catalogue
from ..store.indexing import concept_token
from .scope import Scope
from .searcher import Searcher

_SURVEYED = 200
"""Concepts are proposed from the main subjects of this many documents, and then counted in all."""


def count_facets(searcher: Searcher, query: Facets) -> FacetCounts:
    connection = searcher.connection
    meaning, scope = searcher.understand(query.query, query)
    if meaning.words:
        scope = scope.requiring(meaning.tokens)
    languages: Counter[str] = Counter()
    years: Counter[int] = Counter()
    for language, year, count in scope.select(
        connection, "language, year, count(*)", "GROUP BY 1, 2"
    ):
        languages[language] += count
        if year is not None:
            years[year] += count
    return FacetCounts(
        documents=languages.total(),
        concepts=_concepts(searcher, scope, query.limit),
        languages=tuple(Facet(code, code, count) for code, count in languages.most_common()),
        years=tuple(Facet(str(y), str(y), years[y]) for y in sorted(years, reverse=True)),
    )


def _concepts(searcher: Searcher, scope: Scope, limit: int) -> tuple[Facet, ...]:
    connection = searcher.connection
    if scope.required:
        numbers = scope.best(connection, _SURVEYED)
    else:
        rows = scope.select(connection, "number", "ORDER BY key LIMIT :most", most=_SURVEYED)
        numbers = [number for (number,) in rows]
    prominence: dict[str, float] = defaultdict(float)
    labels: dict[str, str] = {}
    for entry in catalogue.entries(connection, numbers):
        for concept in entry.concepts:
            prominence[concept.id] += concept.score
            labels.setdefault(concept.id, concept.label)
    facets = [
        Facet(
            iri,
            _label(searcher, iri) or labels[iri],
            _count(searcher, scope.requiring([concept_token(iri)])),
        )
        for iri in sorted(prominence, key=lambda iri: -prominence[iri])[:limit]
    ]
    return tuple(sorted(facets, key=lambda facet: -facet.documents))


def _label(searcher: Searcher, iri: str) -> str | None:
    """In the library's main language, if the ontology still has the concept."""
    for ontology in searcher.ontologies:
        if (concept := ontology.number(iri)) is not None:
            return ontology.label(concept, searcher.statistics.languages[0].code)
    return None


def _count(searcher: Searcher, scope: Scope) -> int:
    return scope.select(searcher.connection, "count(*)").fetchone()[0]
