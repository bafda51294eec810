"""Summaries as plain text."""

from collections.abc import Iterable, Iterator

from ...bus.messages import Failure
from ...bus.options import Style
from ...text.summary import Summary
from . import outline


def render(results: Iterable[Summary | Failure], style: Style) -> Iterator[str]:
    for number, summary in enumerate(outline.summaries(results)):
        yield ("\n\n" if number else "") + "\n\n".join(filter(None, _parts(summary, style)))


def _parts(summary: Summary, style: Style) -> Iterator[str]:
    source = f"({summary.source})" if summary.title and summary.source else ""
    yield "\n".join(filter(None, (outline.heading(summary), source)))
    for paragraph in outline.paragraphs(summary, style):
        text = outline.running_text(paragraph, summary)
        yield f"{paragraph.label}: {text}" if paragraph.label else text
    yield "\n".join(
        f"[{number}] {outline.reference(citation)}"
        for number, citation in enumerate(summary.citations, 1)
    )
    yield "\n".join(f"{label}: {text}" for label, text in outline.facts(summary))
    for number, (text, reason) in enumerate(outline.reasons(summary), 1):
        yield f"{number}. {text}\n   {reason}"
