"""The disambiguation agent: a document with candidate concepts in, one with meanings out."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from ...bus.messages import Message, Read, Tagged
from ...knowledge.matching import find_mentions, taggable_tokens
from ...knowledge.ontologies import Ontologies
from ...text.document import Document
from ...text.languages import get_language
from ...text.meanings import Meanings
from .abbreviations import find_definitions, long_forms
from .antecedents import resolve_anaphors
from .concepts import choose_concepts
from .profiles import Profiles, profiles_of
from .reasons import explain
from .subjects import score_subjects


class DisambiguationAgent:
    def __init__(self, ontologies: Ontologies) -> None:
        self._ontologies = ontologies

    def handle(self, message: Read) -> Iterator[Message]:
        document, goal = message.document, message.job.goal
        language = get_language(document.language)
        definitions = find_definitions(document, language)
        meanings = Meanings(
            abbreviations=tuple(definition.abbreviation for definition in definitions),
            anaphors=resolve_anaphors(document, language, in_full=goal in ("document", "tags")),
        )
        if ontology := self._ontologies.of(document):
            profiles, defined = profiles_of(ontology, language), long_forms(definitions)
            document = _with_short_forms(document, profiles, defined)
            choices = choose_concepts(document, profiles, defined)
            document = replace(
                document, mentions=replace(document.mentions, concept=choices.concept)
            )
            document = replace(document, concepts=score_subjects(document, profiles))
            if goal == "tags":
                meanings = replace(meanings, reasons=explain(document, choices, defined))
        if goal == "tags":
            from .word_senses import word_senses

            meanings = replace(meanings, senses=tuple(word_senses(document, language)))
        yield Tagged(replace(document, meanings=meanings), message.job)


def _with_short_forms(
    document: Document, profiles: Profiles, defined: Mapping[str, range]
) -> Document:
    """Matches again, now reading each defined short form as its long form."""
    if not defined:
        return document
    concepts, mentions = find_mentions(
        profiles.ontology,
        document.tokens,
        profiles.language,
        text=document.text,
        within=taggable_tokens(document),
        abbreviations=defined,
    )
    return replace(document, concepts=concepts, mentions=mentions)
