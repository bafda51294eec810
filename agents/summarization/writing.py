"""An extract written out as a `Summary`."""

from collections.abc import Sequence

from ...bus.options import Options
from ...text.document import Document
from ...text.languages import get_language
from ...text.summary import Summary, SummarySentence
from .quotes import Quote


def write_sentence(quote: Quote, options: Options) -> SummarySentence:
    document = quote.source.document
    return SummarySentence(
        text=quote.text,
        document=document.id,
        spans=quote.spans,
        section=document.section_of(quote.sentence).heading,
        page=document.page_of(quote.sentence),
        role=quote.source.roles[quote.row].value,
        score=round(quote.score, 4),
        why=quote.why if options.explain else None,
    )


def unexplained(quotes: Sequence[Quote]) -> dict[str, str]:
    """The abbreviations that these quotes, in this order, use before any of them explains it."""
    first_uses = {each: quote for quote in reversed(quotes) for each in quote.abbreviations}
    return dict(sorted((a.short, a.long) for a, q in first_uses.items() if not q.explains(a)))


def write_summary(
    document: Document, quotes: Sequence[Quote], options: Options, note: str = ""
) -> Summary:
    """The summary of one document, with its quotes in the order given."""
    sentences = tuple(write_sentence(quote, options) for quote in quotes)
    return Summary(
        id=document.id,
        source=document.source,
        title=document.title,
        authors=document.metadata.authors,
        year=document.metadata.year,
        language=document.language,
        text=get_language(document.language).word_separator.join(s.text for s in sentences),
        abstract=document.abstract,
        note=" ".join(filter(None, (note, *document.warnings))),
        domain=document.domain,
        sentences=sentences,
        concepts=document.subjects(),
        keywords=document.metadata.keywords,
        abbreviations=unexplained(quotes),
        source_text=document.text if options.include_text else None,
    )


def no_source_in(language: str) -> str:
    return f"No source in the language {language!r} has anything to quote; nothing is translated."
