"""An ontology as columns: the form in which it is cached, and opened in milliseconds."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, chain

import numpy as np
from msgspec import Struct

from ..text.columns import Ints, ints
from .concepts import ConceptKind, Label


class Links(Struct, frozen=True, dict=True):
    """Concept c leads to `targets[bounds[c]:bounds[c + 1]]`."""

    bounds: Ints
    targets: Ints

    @classmethod
    def of(cls, rows: Sequence[Sequence[int]]) -> "Links":
        return cls(bounds_of(rows), ints(chain.from_iterable(rows)))

    def __getitem__(self, concept: int) -> list[int]:
        return self.targets[self.rows(concept)].tolist()

    def rows(self, concept: int) -> slice:
        return slice(self.bounds[concept], self.bounds[concept + 1])

    @cached_property
    def sources(self) -> Ints:
        return np.repeat(np.arange(len(self.bounds) - 1), np.diff(self.bounds))

    @cached_property
    def arriving(self) -> "Links":
        """For each concept, the rows of the links that lead to it."""
        rows = np.argsort(self.targets, kind="stable")
        return Links(np.searchsorted(self.targets[rows], np.arange(len(self.bounds))), rows)

    @cached_property
    def reversed(self) -> "Links":
        return Links(self.arriving.bounds, self.sources[self.arriving.targets])

    def reachable(self, concept: int) -> list[int]:
        """Every concept that the links lead to in one step or more, nearest first."""
        found = [concept]
        seen = {concept}
        for reached in found:
            new = [target for target in self[reached] if target not in seen]
            seen.update(new)
            found.extend(new)
        return found[1:]


class Faults(Struct, frozen=True, kw_only=True):
    """What was left out of the sources to make a sound index."""

    cycles: list[list[str]] = []
    """Each group of concepts that were one another's ancestors."""
    dangling_parents: list[tuple[str, str]] = []
    dangling_relations: list[tuple[str, str]] = []
    deprecated: int = 0
    missing_imports: list[str] = []


class Index(Struct, frozen=True, kw_only=True):
    """Concepts are numbered in the order of their IRIs."""

    iris: list[str]
    kinds: list[ConceptKind]
    labels: list[Label]
    label_bounds: Ints
    labelled: dict[str, int]
    """For each language, the number of concepts with a label in it, most first."""
    definitions: dict[str, list[str]]
    """For each language, each concept's definition or an empty string."""
    parents: Links
    relations: Links
    relation_name: Ints
    """For each row of `relations`, a place in `relation_names`."""
    relation_names: list[str]
    homonyms: Links
    depth: Ints
    descendant_count: Ints
    faults: Faults
    fingerprint: str = ""


def bounds_of(rows: Sequence[Sequence[object]]) -> Ints:
    return ints(accumulate(map(len, rows), initial=0))
