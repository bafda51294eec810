"""Summaries as one self-contained HTML page, with their sentences lit in the source."""

from collections.abc import Iterable, Iterator
from html import escape

from ...bus.messages import Failure
from ...bus.options import Style
from ...text.summary import Summary
from . import outline

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Texminer summary</title>
<style>
:root { color-scheme: light dark; font: 1.05rem/1.55 Georgia, serif; }
body { max-width: 80rem; margin: 0 auto; padding: 0 1.5rem; }
article { display: grid; gap: 0 3rem; padding: 1rem 0; border-bottom: 1px solid #8886; }
h1 { font-size: 1.4rem; line-height: 1.25; }
h2 { font-size: 1.1rem; }
a { color: inherit; text-decoration: none; }
a:hover, a:focus, mark { color: inherit; background: #f5c84266; }
mark:target { background: #f5c842; color: #000; scroll-margin: 30vh; }
.source { white-space: pre-wrap; overflow-wrap: anywhere; font-size: .9rem; }
.fact { font: .85rem/1.4 system-ui, sans-serif; }
@media (min-width: 55rem) {
  article { grid-template-columns: 2fr 3fr; }
  .summary { position: sticky; top: 0; align-self: start; max-height: 100vh; overflow: auto; }
}
</style>"""


def render(results: Iterable[Summary | Failure], style: Style) -> Iterator[str]:
    yield _HEAD
    for number, summary in enumerate(outline.summaries(results)):
        yield f'<article lang="{escape(summary.language)}">\n<section class="summary">'
        yield from _summary(summary, style, f"d{number}")
        yield "</section>\n<section>"
        yield from _sources(summary, f"d{number}")
        yield "</section>\n</article>"
    yield "</html>"


def _summary(summary: Summary, style: Style, prefix: str) -> Iterator[str]:
    yield f'<h1 dir="auto">{escape(outline.heading(summary))}</h1>'
    for paragraph in outline.paragraphs(summary, style):
        label = f"<b>{escape(paragraph.label)}.</b> " if paragraph.label else ""
        links = (
            f'<a href="#{prefix}-{sentence.citation or 0}-{sentence.spans[0][0]}">'
            f"{escape(outline.credited(sentence))}</a>"
            for sentence in paragraph.sentences
        )
        yield f'<p dir="auto">{label}{" ".join(links)}</p>'
    for label, text in outline.facts(summary) + outline.reasons(summary):
        yield f'<p class="fact" dir="auto"><b>{escape(label)}</b> {escape(text)}</p>'


def _sources(summary: Summary, prefix: str) -> Iterator[str]:
    sources = [
        (f"[{number}] {outline.reference(citation)}", citation.source_text)
        for number, citation in enumerate(summary.citations, 1)
    ]
    for place, (name, text) in enumerate(sources or [(summary.source, summary.source_text)]):
        quoted = (sentence for sentence in summary.sentences if (sentence.citation or 0) == place)
        spans = sorted({span for sentence in quoted for span in sentence.spans})
        lit = "".join(_lit(text or "", spans, f"{prefix}-{place}"))
        yield f'<h2 dir="auto">{escape(name)}</h2>\n<div class="source" dir="auto">{lit}</div>'


def _lit(text: str, spans: list[tuple[int, int]], prefix: str) -> Iterator[str]:
    written = 0
    for start, end in spans:
        yield escape(text[written:start])
        yield f'<mark id="{prefix}-{start}">{escape(text[max(start, written) : end])}</mark>'
        written = max(written, end)
    yield escape(text[written:])
