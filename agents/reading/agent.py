"""The reading agent: a file's bytes in, a document with candidate concepts out."""

from collections.abc import Iterator

from ...bus.messages import Ingest, Message, Read, Retag
from ...errors import DocumentError
from ...knowledge.ontologies import Ontologies
from ...text.document import Document
from ...text.languages import get_language
from ...text.languages.detection import detect_language
from ...text.limits import Limits
from ...text.tokens import tokenize
from .assembly import assemble
from .formats import read_draft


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
        if not draft.blocks:
            raise DocumentError("The file has no text. Check that it was saved whole.", "empty")
        code = ingest.job.options.language or self._language
        language = get_language(code or detect_language(" ".join(b.text for b in draft.blocks)))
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
