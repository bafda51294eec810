"""The disambiguation agent: a document with candidate concepts in, one with meanings out."""

from collections.abc import Iterator

from msgspec.structs import replace

from ...bus.messages import Message, Read, Tagged
from ...knowledge.matching import find_mentions, taggable_tokens
from ...knowledge.ontologies import Ontologies
from ...text.languages import get_language
from ...text.meanings import Meanings
from .abbreviations import find_definitions, long_forms
from .antecedents import resolve_anaphors
from .concepts import choose_concepts
from .subjects import score_subjects
from .syntax import Syntax


class DisambiguationAgent:
    def __init__(self, ontologies: Ontologies) -> None:
        self._ontologies = ontologies

    def handle(self, message: Read) -> Iterator[Message]:
        document = message.document
        language = get_language(document.language)
        syntax = Syntax(document.text, document.tokens, language)
        definitions = find_definitions(document, language)
        if ontology := self._ontologies.of(document):
            if definitions:
                concepts, mentions = find_mentions(
                    ontology,
                    document.tokens,
                    language,
                    text=document.text,
                    within=taggable_tokens(document),
                    abbreviations=long_forms(definitions),
                )
                document = replace(document, concepts=concepts, mentions=mentions)
            document = replace(document, mentions=choose_concepts(document, ontology))
            document = replace(document, concepts=score_subjects(document, ontology))
        meanings = Meanings(
            abbreviations=tuple(definition.abbreviation for definition in definitions),
            anaphors=resolve_anaphors(document, language, syntax),
        )
        yield Tagged(replace(document, meanings=meanings), message.job)
