"""The searches of one state of the library."""

import sqlite3

from msgspec.structs import asdict

from ....bus.queries import Filtered, Hit, Search
from ....knowledge.ontologies import Ontologies
from ....knowledge.question import read_question
from ..store import catalogue
from .interpretation import Meaning, Topic, interpret
from .ranking import Ranking, rank
from .scope import Scope, named_concepts
from .snippets import Matches
from .statistics import Statistics
from .syntax import parse


class Searcher:
    def __init__(
        self, connection: sqlite3.Connection, statistics: Statistics, ontologies: Ontologies
    ) -> None:
        self.connection = connection
        self.statistics = statistics
        self.ontologies = ontologies

    def search(self, search: Search) -> list[Hit]:
        meaning, scope = self.understand(search.query, search)
        ranking = self.rank(meaning, scope, search.offset + search.limit)
        return self.hits(ranking, search.offset)

    def understand(self, query: str, filters: Filtered) -> tuple[Meaning, Scope]:
        """A query with no words stands for the concepts in its filters."""
        typed = parse(query)
        languages = self.statistics.languages
        meaning = interpret(read_question(typed.wanted, self.ontologies, languages), languages)
        if not meaning.words:
            named = named_concepts(filters, self.ontologies)
            meaning = Meaning((), tuple(Topic((), tuple(tokens)) for tokens in named))
        scope = Scope.of(filters, self.ontologies).narrowed(typed, languages)
        return meaning, scope

    def rank(self, meaning: Meaning, scope: Scope, limit: int) -> Ranking:
        return rank(self.connection, self.statistics, meaning, scope, limit)

    def hits(self, ranking: Ranking, offset: int = 0) -> list[Hit]:
        ranked = zip(ranking.numbers[offset:], ranking.scores[offset:], strict=True)
        return [self._hit(number, score, ranking.weights) for number, score in ranked]

    def _hit(self, number: int, score: float, weights: dict[tuple[str, ...], float]) -> Hit:
        record = catalogue.record(self.connection, number)
        snippet = Matches(record.document, weights, self.ontologies).snippet()
        return Hit(
            **asdict(catalogue.entry(self.connection, number)),
            score=round(score, 4),
            snippet=snippet.text,
            span=snippet.span,
            page=snippet.page,
            highlights=snippet.highlights,
            summary=record.summary.text,
        )
