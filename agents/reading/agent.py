"""The reading agent: a file's bytes in, a document with candidate concepts out."""

from collections.abc import Iterator

from msgspec.structs import replace

from ...bus.messages import Ingest, Message, Read, Retag
from ...errors import DocumentError
from ...knowledge.ontologies import Ontologies
from ...text.document import Document
from ...text.languages import get_language
from ...text.languages.detection import detect_language
from ...text.limits import Limits
from ...text.structure import Kind
from ...text.tokens import tokenize
from .assembly import assemble
from .blocks import RUNNING, Block, Draft
from .bounds import check_blocks
from .cleaning import clean
from .formats import read_draft
from .structure import structure


class ReadingAgent:
    def __init__(self, ontologies: Ontologies, limits: Limits, language: str | None = None) -> None:
        self._ontologies = ontologies
        self._limits = limits
        self._language = language

    def handle(self, message: Ingest | Retag) -> Iterator[Message]:
        options = message.job.options
        document = self._read(message) if isinstance(message, Ingest) else message.document
        document = self._ontologies.tag(document, options.ontology)
        if options.domain_only and not document.domain.accepted:
            coverage = f"{document.domain.coverage:.0%}"
            raise DocumentError(
                f"It is outside the domain: the ontology has {coverage} of its main terms.",
                "outside-domain",
            )
        yield Read(document, message.job)

    def _read(self, ingest: Ingest) -> Document:
        self._limits.check_size(len(ingest.content))
        draft = read_draft(ingest.content, ingest.filename, self._limits)
        draft = clean(_with_title(draft, ingest.title))
        if not any(block.text for block in draft.blocks):
            raise DocumentError("It has no text. Check that all of it was saved or sent.", "empty")
        check_blocks(draft.blocks, self._limits)
        chosen = ingest.job.options.language or self._language or draft.language
        language = get_language(chosen or _detect(draft))
        if draft.language is None:
            draft = structure(draft, language)
        text, sections, sentences = assemble(draft.blocks, language)
        return Document(
            id=ingest.document_id(),
            source=ingest.filename,
            digest=ingest.digest(),
            language=language.code,
            metadata=draft.metadata,
            text=text,
            sections=sections,
            sentences=sentences,
            tokens=tokenize(text, language),
            warnings=draft.warnings,
        )


def _with_title(draft: Draft, title: str) -> Draft:
    """A collection's record gives its title apart, and may have nothing else."""
    if not title.strip():
        return draft
    blocks = draft.blocks or [Block(Kind.PROSE, title)]
    return replace(draft, blocks=blocks, metadata=replace(draft.metadata, title=title))


def _detect(draft: Draft) -> str:
    running = [block for block in draft.blocks if block.kind in RUNNING]
    return detect_language(" ".join(block.text for block in running or draft.blocks))
