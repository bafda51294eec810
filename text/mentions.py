"""What an ontology finds in a document: mentions, their concepts and the domain verdict."""

from msgspec import Struct, field

from .columns import Ints, ints

NO_CONCEPT = -1


class Concept(Struct, frozen=True):
    id: str
    """The concept's IRI."""
    label: str
    score: float = 0.0
    """How far it is a subject of the document, from 0 to 1."""


class Mentions(Struct, frozen=True, kw_only=True):
    """One row for each run of tokens that may name a concept, in reading order.

    Concept numbers index the document's own table of concepts.
    """

    first_token: Ints = field(default_factory=ints)
    end_token: Ints = field(default_factory=ints)
    concept: Ints = field(default_factory=ints)
    """`NO_CONCEPT` before disambiguation, and after it where no candidate is meant."""
    candidates: Ints = field(default_factory=ints)
    candidate_bounds: Ints = field(default_factory=lambda: ints([0]))
    """Mention i may name `candidates[candidate_bounds[i]:candidate_bounds[i + 1]]`."""

    def __len__(self) -> int:
        return len(self.first_token)

    def candidates_of(self, mention: int) -> Ints:
        return self.candidates[self.candidate_bounds[mention] : self.candidate_bounds[mention + 1]]


class Domain(Struct, frozen=True, kw_only=True):
    """The best-covered ontology, and whether the document belongs to its field."""

    name: str = "general"
    coverage: float = 0.0
    accepted: bool = False
    known_terms: tuple[str, ...] = ()
    """The document's most frequent terms that the ontology has."""
    unknown_terms: tuple[str, ...] = ()

    @property
    def topic(self) -> str:
        """The first part of the key under which the document's summary is published."""
        return self.name if self.accepted else "general"
