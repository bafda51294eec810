"""What agents say to one another. A message's type alone decides where it goes."""

import hashlib
from functools import cached_property
from typing import Literal, Self

from msgspec import Struct, field

from ..errors import TexminerError, error_of_kind
from ..text.document import Document
from ..text.summary import Summary
from .options import Options
from .queries import AnyQuery

VERSION = 1


class Job(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What is wanted of a document. It travels with the document from agent to agent."""

    goal: Literal["summary", "document", "tags", "receipt"] = "summary"
    """The reply: `document` has what a summary needs, `tags` everything that can be tagged."""
    store: bool = True
    """Publish the summary and keep the document in the library."""
    options: Options = field(default_factory=Options)
    document_id: str | None = None
    origin: str | None = None
    """An opaque name for a local path or a collection's record. The same origin replaces."""
    submitted: float = 0.0
    """Seconds since the epoch. Of two versions of a document, the later one stays."""


class _Message(Struct, frozen=True, kw_only=True, tag_field="type", tag=str.lower):
    schema: int = VERSION


class Ingest(_Message, frozen=True, kw_only=True, dict=True):
    """A file for the reading agent."""

    content: bytes
    filename: str = ""
    title: str = ""
    """Given when the content is a record of a collection."""
    job: Job = field(default_factory=Job)

    def digest(self) -> str:
        return self._digest

    def document_id(self) -> str:
        return self.job.document_id or self.digest()[:16]

    @cached_property
    def _digest(self) -> str:
        digest = hashlib.sha256(self.title.encode())
        digest.update(self.content)
        return digest.hexdigest()


class Retag(_Message, frozen=True):
    """A stored document, for the reading agent to match against today's ontology."""

    document: Document
    job: Job


class Read(_Message, frozen=True):
    """A document with candidate concepts, for the disambiguation agent."""

    document: Document
    job: Job


class Tagged(_Message, frozen=True):
    """A disambiguated document, for the summarization agent."""

    document: Document
    job: Job


class Summarized(_Message, frozen=True):
    """A finished document, for the retrieval agent to store."""

    document: Document
    summary: Summary
    job: Job


class Passages(_Message, frozen=True, kw_only=True):
    """Tagged documents to make one summary of, while someone waits."""

    documents: tuple[Document, ...]
    options: Options
    excerpts: tuple[tuple[int, ...], ...] | None = None
    """For each document, the only sentences to consider."""
    term: str | None = None
    """Describe this term, in place of summarizing."""


class Publication(_Message, frozen=True):
    """A summary for the subscribers."""

    summary: Summary

    @property
    def key(self) -> str:
        return f"{self.summary.domain.topic}.{self.summary.language}"


class Reply(Struct, frozen=True):
    """A result for whoever asked. The transport knows who that is, if anyone."""

    result: object


class Failure(_Message, frozen=True, kw_only=True):
    """What could not be processed, and why."""

    id: str
    source: str
    stage: str
    error: str
    message: str
    kind: str = "document"

    @classmethod
    def of(cls, error: TexminerError, *, stage: str, id: str = "", source: str = "") -> Self:
        return cls(
            id=id, source=source, stage=stage, error=error.code, message=str(error), kind=error.kind
        )

    def exception(self) -> TexminerError:
        return error_of_kind(self.kind, str(self), self.error)

    def __str__(self) -> str:
        return f"{self.source}: {self.message}" if self.source else self.message


Work = Ingest | Retag | Read | Tagged | Summarized | Passages | AnyQuery
"""What some agent takes."""
Message = Work | Publication | Reply | Failure
