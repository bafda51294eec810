"""An extract of several documents written out, each sentence with its source."""

import hashlib
from collections import Counter
from collections.abc import Sequence

from msgspec import structs

from ....bus.options import Options
from ....text.document import Document
from ....text.languages import get_language
from ....text.mentions import Concept, Domain
from ....text.summary import Citation, Summary
from ..quotes import Quote
from ..writing import unexplained, write_sentence

_SUBJECTS = 10


def write_cited(
    title: str, documents: Sequence[Document], quotes: Sequence[Quote], options: Options, note: str
) -> Summary:
    """`documents` are all that were considered. Those that are quoted are cited."""
    numbers = {s: n for n, s in enumerate(dict.fromkeys(quote.source for quote in quotes))}
    quoted = [source.document for source in numbers]
    languages = Counter(document.language for document in quoted or documents)
    language = options.output_language or max(languages, key=languages.__getitem__, default="en")
    separator = get_language(language).word_separator if len(languages) == 1 else " "
    warnings = (f"{d.source or d.id}: {warning}" for d in quoted for warning in d.warnings)
    names = "\n".join([title, *(document.id for document in documents)])
    return Summary(
        id=hashlib.sha256(names.encode()).hexdigest()[:16],
        source="",
        title=title,
        language=language,
        text=separator.join(quote.text for quote in quotes),
        note=" ".join(filter(None, (note, *warnings))),
        domain=quoted[0].domain if quoted else Domain(),
        sentences=tuple(
            structs.replace(write_sentence(quote, options), citation=numbers[quote.source])
            for quote in quotes
        ),
        concepts=_shared_subjects(quoted, language),
        abbreviations=unexplained(quotes),
        citations=tuple(
            Citation(each.id, each.source, each.title, each.text if options.include_text else None)
            for each in quoted
        ),
    )


def _shared_subjects(documents: Sequence[Document], language: str) -> tuple[Concept, ...]:
    """By their mean score, under their name in the summary's language where a source has it."""
    totals: dict[str, float] = {}
    labels: dict[str, str] = {}
    for document in sorted(documents, key=lambda each: each.language != language):
        for concept in document.subjects(len(document.concepts)):
            totals[concept.id] = totals.get(concept.id, 0) + concept.score
            labels.setdefault(concept.id, concept.label)
    best = sorted(totals, key=lambda iri: -totals[iri])[:_SUBJECTS]
    return tuple(Concept(iri, labels[iri], round(totals[iri] / len(documents), 4)) for iri in best)
