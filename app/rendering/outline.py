"""What a reader is shown of a summary, whatever the format."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from ...bus.messages import Failure
from ...bus.options import Style
from ...text.languages import get_language
from ...text.mentions import Domain
from ...text.rhetoric import Role
from ...text.summary import Citation, Summary, SummarySentence


class Paragraph(NamedTuple):
    label: str
    sentences: list[SummarySentence]


def summaries(results: Iterable[Summary | Failure]) -> Iterator[Summary]:
    return (result for result in results if isinstance(result, Summary))


def heading(summary: Summary) -> str:
    return summary.title or summary.source


def paragraphs(summary: Summary, style: Style) -> list[Paragraph]:
    """One for each viewpoint of a description or role of a structured summary, or else just one."""
    sentences = list(summary.sentences)
    if any(sentence.viewpoint for sentence in sentences):
        return _grouped((sentence.viewpoint or "", sentence) for sentence in sentences)
    if style == "structured":
        order = {role.value: place for place, role in enumerate(Role)}
        sentences.sort(key=lambda sentence: order.get(sentence.role, len(order)))
        return _grouped((sentence.role, sentence) for sentence in sentences)
    return [Paragraph("", sentences)] if sentences else []


def _grouped(labelled: Iterable[tuple[str, SummarySentence]]) -> list[Paragraph]:
    return [
        Paragraph(label.replace("_", " ").capitalize(), [sentence for _, sentence in group])
        for label, group in groupby(labelled, key=lambda pair: pair[0])
    ]


def credited(sentence: SummarySentence) -> str:
    """The sentence, with its restored subject before it and its source's number after it."""
    text = f"[{sentence.subject}] {sentence.text}" if sentence.subject else sentence.text
    if sentence.citation is None:
        return text
    page = f", p. {sentence.page}" if sentence.page else ""
    return f"{text} [{sentence.citation + 1}{page}]"


def running_text(paragraph: Paragraph, summary: Summary) -> str:
    return get_language(summary.language).word_separator.join(map(credited, paragraph.sentences))


def reference(citation: Citation) -> str:
    name = citation.source or citation.id
    return f"{citation.title} ({name})" if citation.title else name


def facts(summary: Summary) -> list[tuple[str, str]]:
    """The labelled lines that follow the summary."""
    lines = [
        ("Note", summary.note),
        ("Abbreviations", "; ".join(map(", ".join, summary.abbreviations.items()))),
        ("Subjects", subjects(summary)),
        ("Related terms", "; ".join(summary.related_terms)),
    ]
    if any(sentence.why for sentence in summary.sentences):
        lines += _workings(summary)
    return [(label, text) for label, text in lines if text]


def subjects(summary: Summary) -> str:
    return "; ".join([concept.label for concept in summary.concepts] or summary.keywords)


def _workings(summary: Summary) -> list[tuple[str, str]]:
    domain = summary.domain
    added = (f"{term.term} (from {term.of}, {term.origin})" for term in summary.expansions)
    checked = domain.known_terms or domain.unknown_terms
    return [
        ("Added to the query", "; ".join(added)),
        ("Domain", verdict(domain) if checked else ""),
        ("Terms in the ontology", "; ".join(domain.known_terms)),
        ("Terms not in it", "; ".join(domain.unknown_terms)),
    ]


def reasons(summary: Summary) -> list[tuple[str, str]]:
    """With `explain`: each sentence, and where it is from and why it was chosen."""
    return [
        (sentence.text, f"{_place(sentence)}: {sentence.why}")
        for sentence in summary.sentences
        if sentence.why
    ]


def _place(sentence: SummarySentence) -> str:
    page = f"p. {sentence.page}" if sentence.page else ""
    return ", ".join(filter(None, (sentence.section, page, sentence.role)))


def verdict(domain: Domain) -> str:
    side = "inside" if domain.accepted else "outside"
    return f"{side} {domain.name}, which has {domain.coverage:.0%} of the main terms"
