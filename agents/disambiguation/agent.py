"""The disambiguation agent: a document with candidate concepts in, one with meanings out."""

from collections.abc import Iterator

from msgspec.structs import replace

from ...bus.messages import Message, Read, Tagged
from ...knowledge.ontologies import Ontologies
from .concepts import choose_concepts
from .subjects import score_subjects


class DisambiguationAgent:
    def __init__(self, ontologies: Ontologies) -> None:
        self._ontologies = ontologies

    def handle(self, message: Read) -> Iterator[Message]:
        document = message.document
        if ontology := self._ontologies.of(document):
            document = replace(document, mentions=choose_concepts(document, ontology))
            document = replace(document, concepts=score_subjects(document, ontology))
        yield Tagged(document, message.job)
