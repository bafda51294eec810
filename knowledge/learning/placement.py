"""Where a new term belongs in an ontology that already exists."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ...text.languages import Language
from ..ontology import Ontology
from .hierarchy import wordnet_parents
from .learned import Origin
from .rules import key_of
from .terms import heads_of

_FEWEST_ALIKE = 2
"""One concept with the same head word too often has it in another sense."""


class Placement:
    def __init__(self, ontology: Ontology, language: Language) -> None:
        self._ontology, self._language = ontology, language
        self._named: dict[str, int] = {}
        self._headed: defaultdict[str, set[int]] = defaultdict(set)
        for concept in range(len(ontology)):
            for label in ontology.labels(concept, language.code):
                self._named.setdefault(key_of(label, language), concept)
                for head in heads_of(label, language):
                    self._headed[key_of(head, language)].add(concept)

    def find(self, text: str) -> int | None:
        """The concept with this label, in any inflection."""
        return next(iter(self._ontology.find(text)), self._named.get(key_of(text, self._language)))

    def parents_for(self, term: str) -> Iterator[tuple[int, Origin]]:
        """The surest first."""
        return ((parent, origin) for parent, origin in self._tries(term) if parent is not None)

    def _tries(self, term: str) -> Iterator[tuple[int | None, Origin]]:
        heads = heads_of(term, self._language)
        for head in heads:
            yield self.find(head), "head"
        for name in wordnet_parents(term, self._language):
            yield self.find(name), "wordnet"
        for head in (term, *heads):
            alike = self._headed.get(key_of(head, self._language), set())
            if len(alike) >= _FEWEST_ALIKE:
                yield self._above_most(alike), "analogy"

    def _above_most(self, concepts: set[int]) -> int | None:
        """The narrowest concept that stands above more than half of these, and is none of them."""
        ontology = self._ontology
        below = Counter(above for concept in concepts for above in ontology.ancestors(concept))
        wide = {above for above, count in below.items() if 2 * count > len(concepts)} - concepts
        return min(wide, key=lambda above: (ontology.descendant_count[above], above), default=None)
