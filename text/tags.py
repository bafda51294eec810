"""A tagged document as people and other programs read it: records in place of columns."""

from typing import Self

from msgspec import Struct

from .document import Document
from .meanings import Abbreviation, Anaphor, Sense
from .mentions import NO_CONCEPT, Concept, Domain
from .rhetoric import Clause, Rhetoric
from .structure import Kind, Section


class TaggedSentence(Struct, frozen=True, kw_only=True, omit_defaults=True):
    start: int
    end: int
    kind: str
    section: str
    page: int | None
    section_number: int
    """Its section's place in `sections`."""
    block: int
    foreign: bool = False
    role: str | None = None
    clauses: tuple[Clause, ...] = ()
    theme: tuple[int, int] | None = None
    rheme: tuple[int, int] | None = None


class TaggedMention(Struct, frozen=True, kw_only=True, omit_defaults=True):
    start: int
    end: int
    concept: str | None
    candidates: tuple[str, ...]
    why: str = ""


class Tags(Struct, frozen=True, kw_only=True):
    schema: int = 1
    id: str
    source: str
    title: str
    authors: tuple[str, ...]
    date: str
    doi: str
    keywords: tuple[str, ...]
    language: str
    domain: Domain
    warnings: tuple[str, ...]
    text: str
    sections: tuple[Section, ...]
    sentences: tuple[TaggedSentence, ...]
    concepts: tuple[Concept, ...]
    mentions: tuple[TaggedMention, ...]
    rejected_mentions: tuple[TaggedMention, ...]
    """Words that match a label but mean something else here."""
    senses: tuple[Sense, ...]
    abbreviations: tuple[Abbreviation, ...]
    anaphors: tuple[Anaphor, ...]

    @classmethod
    def of(cls, document: Document) -> Self:
        mentions = _mentions(document)
        return cls(
            id=document.id,
            source=document.source,
            title=document.title,
            authors=document.metadata.authors,
            date=document.metadata.date,
            doi=document.metadata.doi,
            keywords=document.metadata.keywords,
            language=document.language,
            domain=document.domain,
            warnings=document.warnings,
            text=document.text,
            sections=document.sections,
            sentences=_sentences(document),
            concepts=tuple(sorted(document.concepts, key=lambda concept: -concept.score)),
            mentions=tuple(mention for mention in mentions if mention.concept),
            rejected_mentions=tuple(mention for mention in mentions if not mention.concept),
            senses=document.meanings.senses,
            abbreviations=document.meanings.abbreviations,
            anaphors=document.meanings.anaphors,
        )


def _sentences(document: Document) -> tuple[TaggedSentence, ...]:
    rhetoric = {analysis.sentence: analysis for analysis in document.rhetoric}
    return tuple(
        _sentence(document, row, rhetoric.get(row)) for row in range(len(document.sentences))
    )


def _sentence(document: Document, row: int, rhetoric: Rhetoric | None) -> TaggedSentence:
    columns = document.sentences
    return TaggedSentence(
        start=int(columns.start[row]),
        end=int(columns.end[row]),
        kind=Kind(columns.kind[row]).label,
        section=document.section_of(row).heading,
        page=document.page_of(row),
        section_number=int(columns.section[row]),
        block=int(columns.block[row]),
        foreign=bool(columns.foreign[row]),
        role=rhetoric.role.value if rhetoric else None,
        clauses=rhetoric.clauses if rhetoric else (),
        theme=rhetoric.theme if rhetoric else None,
        rheme=rhetoric.rheme if rhetoric else None,
    )


def _mentions(document: Document) -> list[TaggedMention]:
    mentions, reasons = document.mentions, document.meanings.reasons
    iris = [concept.id for concept in document.concepts]
    starts = document.tokens.start[mentions.first_token].tolist()
    ends = document.tokens.end[mentions.end_token - 1].tolist()
    return [
        TaggedMention(
            start=starts[row],
            end=ends[row],
            concept=None if concept == NO_CONCEPT else iris[concept],
            candidates=tuple(iris[candidate] for candidate in mentions.candidates_of(row)),
            why=reasons[row] if reasons else "",
        )
        for row, concept in enumerate(mentions.concept.tolist())
    ]
