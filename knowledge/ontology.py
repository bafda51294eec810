"""A compiled ontology. It never changes, so threads may share it."""

from collections.abc import Collection
from functools import cached_property

import numpy as np

from ..text.columns import Ints
from .concepts import UNTAGGED, ConceptKind, Entry, Label, LabelKind
from .index import Index
from .label_search import LabelSearch

_SHOWN = (LabelKind.PREFERRED, LabelKind.NAME, LabelKind.ALTERNATIVE)


class Ontology:
    """Concepts are numbered from 0. The hierarchy has no cycles, but may have several parents."""

    def __init__(self, name: str, index: Index) -> None:
        self.name = name
        self.index = index
        self.fingerprint = index.fingerprint
        """A hash of what the ontology says, whatever its files are called."""
        self.depth: Ints = index.depth
        """For each concept, the steps to its nearest root."""
        self.descendant_count: Ints = index.descendant_count

    def __len__(self) -> int:
        return len(self.index.iris)

    def iri(self, concept: int) -> str:
        return self.index.iris[concept]

    def number(self, iri: str) -> int | None:
        return self._numbers.get(iri)

    def kind(self, concept: int) -> ConceptKind:
        return self.index.kinds[concept]

    def label(self, concept: int, language_code: str) -> str:
        """The name to show: in this language if it has one, else untagged, English or any."""
        labels = self.tagged_labels(concept)
        for code in _fallbacks(language_code):
            for label in labels:
                if label.language == code and label.kind in _SHOWN:
                    return label.text
        return labels[0].text

    def labels(self, concept: int, language_code: str | None = None) -> list[str]:
        """The exact names, best first. Untagged ones belong to every language."""
        names = (
            label.text
            for label in self.tagged_labels(concept)
            if label.tags_in(language_code or label.language)
        )
        return list(dict.fromkeys(names))

    def tagged_labels(self, concept: int) -> list[Label]:
        """Every label with its language and kind, best kind first."""
        bounds = self.index.label_bounds
        return self.index.labels[bounds[concept] : bounds[concept + 1]]

    def definition(self, concept: int, language_code: str) -> str:
        """In this language if there is one, else untagged, English or any. May be empty."""
        found = self.definitions(concept)
        codes = (*_fallbacks(language_code), *found)
        return next((found[code] for code in codes if code in found), "")

    def definitions(self, concept: int) -> dict[str, str]:
        columns = self.index.definitions.items()
        return {code: column[concept] for code, column in columns if column[concept]}

    def parents(self, concept: int) -> list[int]:
        return self.index.parents[concept]

    def children(self, concept: int) -> list[int]:
        return self.index.parents.reversed[concept]

    def ancestors(self, concept: int) -> list[int]:
        """Nearest first."""
        return self.index.parents.reachable(concept)

    def descendants(self, concept: int) -> list[int]:
        """Nearest first."""
        return self.index.parents.reversed.reachable(concept)

    def relations(self, concept: int) -> list[tuple[str, int]]:
        """The named relations other than is-a, as pairs such as ("part_of", target)."""
        links = self.index.relations
        return self._named(links.rows(concept), links.targets)

    def incoming_relations(self, concept: int) -> list[tuple[str, int]]:
        """The relations whose target this is, as pairs of name and source."""
        links = self.index.relations
        return self._named(links.arriving[concept], links.sources)

    def homonyms(self, concept: int) -> list[int]:
        return sorted({*self.index.homonyms[concept], *self.index.homonyms.reversed[concept]})

    def neighbours(self, concept: int) -> list[int]:
        """The concepts one link away, in either direction."""
        related = self.index.relations
        around = self.parents(concept) + self.children(concept)
        return list(dict.fromkeys(around + related[concept] + related.reversed[concept]))

    @cached_property
    def roots(self) -> list[int]:
        return np.flatnonzero(self.depth == 0).tolist()

    def find(self, text: str) -> list[int]:
        """The concepts with this IRI, or this label in any language, whatever its case."""
        concept = self.number(text)
        return self._search.exact(text) if concept is None else [concept]

    def labelled_with(self, text: str) -> list[int]:
        """The concepts that have the text inside a label, closest first."""
        return self._search.containing(text)

    def entry(self, concept: int, without: Collection[int] = ()) -> Entry:
        """All that is said of a concept, less its links to those in `without`."""
        iris = self.index.iris
        relations = self.relations(concept)
        return Entry(
            iris[concept],
            self.kind(concept),
            self.tagged_labels(concept),
            self.definitions(concept),
            [iris[parent] for parent in self.parents(concept) if parent not in without],
            [(name, iris[target]) for name, target in relations if target not in without],
            [iris[other] for other in self.index.homonyms[concept] if other not in without],
        )

    def _named(self, rows: slice | list[int], ends: Ints) -> list[tuple[str, int]]:
        names = map(self.index.relation_names.__getitem__, self.index.relation_name[rows].tolist())
        return list(zip(names, ends[rows].tolist(), strict=True))

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {iri: concept for concept, iri in enumerate(self.index.iris)}

    @cached_property
    def _search(self) -> LabelSearch:
        return LabelSearch(self.index)


def _fallbacks(language_code: str) -> tuple[str, ...]:
    return language_code, UNTAGGED, "en"
