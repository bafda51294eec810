"""The summarization agent: place sentences in the ontology, weigh them, and choose."""

from collections.abc import Iterator

from ...bus.messages import Message, Passages, Publication, Reply, Summarized, Tagged
from ...bus.options import Options
from ...knowledge.ontologies import Ontologies
from ...text.document import Document
from ...text.summary import Summary
from .candidates import Candidates
from .generic import summarize


class SummarizationAgent:
    def __init__(self, ontologies: Ontologies) -> None:
        self._ontologies = ontologies

    def handle(self, message: Tagged | Passages) -> Iterator[Message]:
        if isinstance(message, Passages):
            yield Reply(self._summarize(message.documents[0], message.options))
            return
        document, job = message.document, message.job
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
        candidates = Candidates(document, self._ontologies.of(document))
        return summarize(candidates, options)
