"""A summary while it is being chosen. It takes a sentence only if it fits and reads well there."""

from collections.abc import Iterator
from dataclasses import replace

from ...bus.options import Options
from ...text.meanings import Abbreviation
from .budget import Budget
from .candidates import NO_ROW, Candidates
from .quotes import Quote

_LARGEST_BUNDLE = 3
_ANNOTATION_SENTENCES = 2
_SAME_TERMS, _RESTATED_TERMS, _CONTAINED_TERMS, _ECHOED_TERMS = 0.6, 0.4, 0.85, 0.3
_COMPARED = 50
"""A new sentence is compared with so many, so that a long extract takes linear time."""


class Extract:
    """It may quote several documents, each through its own `Candidates`.

    Unless it is `strict`, it asks of a sentence only that it fits and is new.
    """

    def __init__(self, budget: Budget, options: Options, *, strict: bool = True) -> None:
        self.budget = budget
        self.options = options
        self.room = budget.limit
        self.quotes: list[Quote] = []
        """In the order in which they were taken."""
        self.strict = strict
        self._prepared: dict[tuple[Candidates, int], Quote] = {}
        self._taken: set[tuple[Candidates, int]] = set()
        self._texts: set[str] = set()
        self._explained: dict[tuple[Candidates, Abbreviation], int] = {}

    def offer(self, source: Candidates, row: int, score: float, why: str = "") -> list[Quote]:
        """Take a sentence with those that it leans on, or nothing. Gives what was taken."""
        bundle = self.bundle(source, row)
        if not bundle or self.cost(bundle) > self.room:
            return []
        quote = self.quote(source, row)
        taken = [
            replace(each, score=score, why=why if each is quote else _service(each, quote))
            for each in bundle
        ]
        for each in bundle:
            self._note_taken(each)
        self.room -= self.cost(bundle)
        self.quotes += taken
        return taken

    def bundle(self, source: Candidates, row: int) -> list[Quote]:
        """A sentence and those that it needs and the extract lacks. Empty if it will not do."""
        most = _LARGEST_BUNDLE
        if self.options.style == "annotation":
            most = _ANNOTATION_SENTENCES - len(self.quotes)
        quote = self.quote(source, row)
        if self._has_said(quote):
            return []
        rows = self._rows_for(quote, most) if self.strict else {row}
        quotes = [self.quote(source, each) for each in sorted(rows)]
        is_new = not any(each.text.casefold() in self._texts for each in quotes)
        needed = (each for each in quotes if each is not quote)
        repeats = any(_repeats(quote, each) or self._has_said(each) for each in needed)
        return quotes if is_new and not repeats else []

    def cost(self, quotes: list[Quote]) -> int:
        return sum(self.budget.cost(quote.words) for quote in quotes)

    def smallest_limit(self, source: Candidates) -> int | None:
        """The least that a sentence of this source would cost. None if no sentence will do."""
        bundles = (self.bundle(source, row) for row in range(len(source)))
        return min((self.cost(bundle) for bundle in bundles if bundle), default=None)

    def quote(self, source: Candidates, row: int) -> Quote:
        """A sentence as this extract would give it."""
        if (source, row) not in self._prepared:
            # A satellite may be the very thing that a query asks about.
            self._prepared[source, row] = Quote.of(
                source, row, verbatim=self.options.verbatim, satellites=not self.options.query
            )
        return self._prepared[source, row]

    def _has_said(self, quote: Quote) -> bool:
        return any(_repeats(quote, each) for each in self.quotes[-_COMPARED:])

    def _rows_for(self, quote: Quote, most: int) -> set[int]:
        """Its own row, and those that it needs and the extract lacks. Empty if over `most`."""
        source, rows, unchecked = quote.source, {quote.row}, [quote]
        while unchecked and len(rows) <= most:
            for row in self._needs(unchecked.pop()):
                if row is None:
                    return set()
                if row not in rows and (source, row) not in self._taken:
                    rows.add(row)
                    unchecked.append(self.quote(source, row))
        return rows if len(rows) <= most else set()

    def _needs(self, quote: Quote) -> Iterator[int | None]:
        """None for what no row can give. What is slowest to find comes last."""
        yield from [None] if quote.leans_on is None else quote.leans_on
        yield from self._definitions_for(quote)
        yield from quote.dispute
        yield from self._introductions_for(quote)

    def _introductions_for(self, quote: Quote) -> list[int | None]:
        """The rows that bring in what it takes as known, unless an earlier quote names that."""
        source, recent = quote.source, self.quotes[-_COMPARED:]
        earlier = [q.row for q in recent if q.source is source and q.row < quote.row]
        return [
            row
            for given, row in quote.introductions
            if not any(source.introductions.nouns(each).names(given) for each in earlier)
        ]

    def _definitions_for(self, quote: Quote) -> list[int]:
        """The earlier rows that explain its abbreviations, where such a row can stand alone."""
        source = quote.source
        rows = (
            int(source.row_of[abbreviation.sentence])
            for abbreviation in quote.abbreviations
            if not quote.explains(abbreviation)
            and self._explained.get((source, abbreviation), quote.row) >= quote.row
        )
        earlier = (row for row in rows if row != NO_ROW and row < quote.row)
        return [row for row in earlier if self.quote(source, row).leans_on == []]

    def _note_taken(self, quote: Quote) -> None:
        self._taken.add((quote.source, quote.row))
        self._texts.add(quote.text.casefold())
        for abbreviation in filter(quote.explains, quote.abbreviations):
            key = quote.source, abbreviation
            self._explained[key] = min(quote.row, self._explained.get(key, quote.row))


def _repeats(one: Quote, other: Quote) -> bool:
    shared = len(one.terms & other.terms)
    fewer, more = sorted((len(one.terms), len(other.terms)))
    either = fewer + more - shared
    # A paper says what it does in its introduction, and again in other words in its conclusion.
    is_same = shared > _SAME_TERMS * either or (
        shared > _RESTATED_TERMS * either and one.says_what_is_done and other.says_what_is_done
    )
    # "In this paper we evaluate" and "In this paper we have evaluated" need share less.
    is_echo = one.opening == other.opening and shared > _ECHOED_TERMS * fewer
    is_contained = shared >= _CONTAINED_TERMS * fewer and 2 * shared > more
    return (is_same or is_echo or is_contained) and not one.differs_in_fact(other)


def _service(needed: Quote, quote: Quote) -> str:
    if needed.row > quote.row:
        return "rejects what an earlier sentence says"
    shorts = [each.short for each in quote.abbreviations if needed.explains(each)]
    return f"explains {' and '.join(shorts)}" if shorts else "a later sentence leans on it"
