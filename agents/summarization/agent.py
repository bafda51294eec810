"""The summarization agent: place sentences in the ontology, weigh them, and choose."""

from collections.abc import Iterator

from msgspec import structs

from ...bus.messages import Message, Passages, Publication, Reply, Summarized, Tagged
from ...bus.options import Options
from ...knowledge.ontologies import Ontologies
from ...text.discourse.analysis import analyse
from ...text.document import Document
from ...text.summary import Summary
from .candidates import Candidates
from .focus.scope import searched
from .generic import summarize


class SummarizationAgent:
    def __init__(self, ontologies: Ontologies) -> None:
        self._ontologies = ontologies

    def handle(self, message: Tagged | Passages) -> Iterator[Message]:
        if isinstance(message, Passages):
            yield Reply(self._summarize_passages(message))
            return
        document, job = message.document, message.job
        if job.goal == "tags":
            document = structs.replace(document, rhetoric=analyse(document))
        if job.goal in ("document", "tags"):
            yield Reply(document)
            return
        summary = self._summarize(document, job.options)
        if job.store:
            yield Publication(summary)
            yield Summarized(document, summary, job)
        if job.goal == "summary":
            yield Reply(summary)

    def _summarize(self, document: Document, options: Options) -> Summary:
        if options.query:
            return self._summarize_passages(Passages(documents=(document,), options=options))
        return summarize(Candidates(document, self._ontologies.of(document)), options)

    def _summarize_passages(self, passages: Passages) -> Summary:
        """What a plain summary does not need is imported late, for a quick start."""
        documents, options = passages.documents, passages.options
        is_one_document = len(documents) == 1 and passages.excerpts is None
        if passages.term is not None:
            from .description.describe import describe

            return describe(passages.term, self._searched(passages), options, self._ontologies)
        if options.query or passages.excerpts is not None:
            from .focus.answer import answer

            sources = self._searched(passages)
            return answer(sources, options, self._ontologies, cited=not is_one_document)
        if is_one_document:
            return self._summarize(documents[0], options)
        from .focus.together import summarize_together

        sources = [Candidates(each, self._ontologies.of(each)) for each in documents]
        return summarize_together(sources, options)

    def _searched(self, passages: Passages) -> list[Candidates]:
        excerpts = passages.excerpts or [None] * len(passages.documents)
        return [
            Candidates(document, self._ontologies.of(document), searched(document, excerpt))
            for document, excerpt in zip(passages.documents, excerpts, strict=True)
        ]
