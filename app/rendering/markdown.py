"""Summaries as Markdown, in which a document's own words stay text."""

import re
from collections.abc import Iterable, Iterator

from ...bus.messages import Failure
from ...bus.options import Style
from ...text.summary import Summary
from . import outline

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def render(results: Iterable[Summary | Failure], style: Style) -> Iterator[str]:
    for summary in outline.summaries(results):
        yield "\n\n".join(filter(None, _parts(summary, style))) + "\n"


def _parts(summary: Summary, style: Style) -> Iterator[str]:
    if heading := outline.heading(summary):
        yield f"## {_escape(heading)}"
    for paragraph in outline.paragraphs(summary, style):
        label = f"**{paragraph.label}.** " if paragraph.label else ""
        yield label + _escape(outline.running_text(paragraph, summary))
    yield "\n".join(
        f"{number}. {_escape(outline.reference(citation))}"
        for number, citation in enumerate(summary.citations, 1)
    )
    source = [("Source", summary.source)] if summary.title and summary.source else []
    for label, text in outline.facts(summary) + source:
        yield f"**{label}:** {_escape(text)}"
    yield "\n".join(
        f"- {_escape(text)} *{_escape(reason)}*" for text, reason in outline.reasons(summary)
    )


def _escape(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
