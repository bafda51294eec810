"""Where a document uses a term: as written, abbreviated, or under its concept's other names."""

from collections import defaultdict

from ....text.columns import Ints
from ....text.definitions import without_brackets
from ..candidates import NO_ROW, Candidates
from ..focus.matches import Matches
from ..focus.query import Query

Span = tuple[int, int]


class Uses:
    def __init__(self, source: Candidates, term: Query) -> None:
        self.source = source
        self._matches = Matches(source, term)
        document, question = source.document, term.question
        runs = [run for name in self._names(question.text) for run in self._written(name)]
        self.concepts: set[str] = set()
        """The IRIs that the term stands for here."""
        for named in question.named:
            if question.tokens.is_stop[: named.first].all() and named.end == len(question.tokens):
                runs += self._tagged(self._matches.mentions(named))
        self.spans: dict[int, list[Span]] = defaultdict(list)
        """For each row that has the term, its places in order."""
        for first, end in sorted(set(runs)):
            if (row := int(source.token_row[first])) != NO_ROW:
                span = int(document.tokens.start[first]), int(document.tokens.end[end - 1])
                self.spans[row].append(span)
        terms = (term for first, end in runs for term in document.tokens.term[first:end])
        self.stems = {document.tokens.terms[term] for term in terms}
        self.title_share = self._title_share(runs)
        """How much of the title is the term: 1 for a glossary's entry."""

    def _title_share(self, runs: list[Span]) -> float:
        document = self.source.document
        words = self.source.language.split_words(without_brackets(document.title))[0]
        sizes = [end - first for first, end in runs if end <= document.token_bounds[1]]
        return min(max(sizes, default=0) / len(words), 1) if words else 0

    def _names(self, term: str) -> list[str]:
        pairs = [(each.short, each.long) for each in self.source.abbreviations.values()]
        own = (pair for pair in pairs if term.casefold() in map(str.casefold, pair))
        return list(dict.fromkeys([term, *(name for pair in own for name in pair)]))

    def _written(self, name: str) -> list[Span]:
        """In either number, but not as another word of the same stem. "REST" is not "rest"."""
        language, tokens = self.source.language, self.source.document.tokens
        lemmas = [language.lemma(word) for word in language.split_words(name)[0]]
        runs = []
        for first in self._matches.places(name).tolist():
            words = tokens.words(first, first + len(lemmas))
            is_common_word = name.isupper() and words[0].islower()
            if list(map(language.lemma, words)) == lemmas and not is_common_word:
                runs.append((first, first + len(lemmas)))
        return runs

    def _tagged(self, found: Ints) -> list[Span]:
        document = self.source.document
        mentions = document.mentions
        self.concepts.update(document.concepts[each].id for each in mentions.concept[found])
        firsts, ends = mentions.first_token[found].tolist(), mentions.end_token[found].tolist()
        return list(zip(firsts, ends, strict=True))
