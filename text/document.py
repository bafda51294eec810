"""The tagged document: one text, and columns of numbers that point into it."""

from functools import cached_property

import numpy as np
from msgspec import Struct, field

from .columns import Flags, Ints
from .meanings import Meanings
from .mentions import Concept, Domain, Mentions
from .rhetoric import Rhetoric
from .structure import Kind, Metadata, Section, SectionRole, Sentences
from .tokens import Tokens

_OUTSIDE_BODY = (SectionRole.ABSTRACT, SectionRole.REFERENCES, SectionRole.BACK_MATTER)


class Document(Struct, frozen=True, kw_only=True, dict=True):
    """Offsets count code points in `text`, end excluded. Each agent gives back a fuller copy."""

    id: str
    source: str
    digest: str
    """A hash of the bytes that were read."""
    language: str
    metadata: Metadata
    text: str
    sections: tuple[Section, ...]
    sentences: Sentences
    tokens: Tokens
    warnings: tuple[str, ...] = ()
    """What the reader should know, such as pages that could not be read."""
    domain: Domain = field(default_factory=Domain)
    ontology: str = ""
    """The fingerprint of the ontology that `concepts` come from; empty when none tags."""
    concepts: tuple[Concept, ...] = ()
    mentions: Mentions = field(default_factory=Mentions)
    meanings: Meanings = field(default_factory=Meanings)
    rhetoric: tuple[Rhetoric, ...] = ()
    """Filled only for `tag`."""

    @property
    def title(self) -> str:
        return self.metadata.title

    def sentence_text(self, sentence: int) -> str:
        return self.text[self.sentences.start[sentence] : self.sentences.end[sentence]]

    def section_of(self, sentence: int) -> Section:
        return self.sections[self.sentences.section[sentence]]

    def page_of(self, sentence: int) -> int | None:
        return int(self.sentences.page[sentence]) or None

    def in_sections(self, *roles: SectionRole) -> Flags:
        """For each sentence, whether its section has one of these roles."""
        wanted = np.array([section.role in roles for section in self.sections])
        return wanted[self.sentences.section]

    @cached_property
    def token_bounds(self) -> Ints:
        """Sentence i holds the tokens from `token_bounds[i]` up to `token_bounds[i + 1]`."""
        bounds = np.append(
            np.searchsorted(self.tokens.start, self.sentences.start), len(self.tokens)
        )
        bounds[0] = 0
        return bounds

    @cached_property
    def token_sentence(self) -> Ints:
        return np.repeat(np.arange(len(self.sentences)), np.diff(self.token_bounds))

    @cached_property
    def is_running_text(self) -> Flags:
        """Prose and list items in the document's own language."""
        kind = self.sentences.kind
        return ((kind == Kind.PROSE) | (kind == Kind.LIST_ITEM)) & ~self.sentences.foreign

    @cached_property
    def is_body(self) -> Flags:
        """The sentences that a summary may quote: the abstract's only if it is all there is."""
        body = self.is_running_text & ~self.in_sections(*_OUTSIDE_BODY)
        return body if body.any() else self.is_running_text & self.in_sections(SectionRole.ABSTRACT)

    @property
    def abstract(self) -> str:
        own = self.is_running_text & self.in_sections(SectionRole.ABSTRACT)
        return " ".join(map(self.sentence_text, np.flatnonzero(own).tolist()))

    def subjects(self, limit: int = 10) -> tuple[Concept, ...]:
        """The concepts that the document is most about, best first."""
        scored = (concept for concept in self.concepts if concept.score > 0)
        return tuple(sorted(scored, key=lambda concept: -concept.score)[:limit])
