"""The summary of one document, with no query."""

from dataclasses import replace

from msgspec import structs

from ...bus.options import Options
from ...text.summary import Summary
from .budget import Budget
from .candidates import Candidates
from .extract import Extract
from .key_terms import key_terms
from .methods import rank
from .quotes import Quote
from .selection import Selection
from .styles import STYLES
from .writing import no_source_in, write_summary

_SAMPLE, _FEWEST_PASSED = 40, 0.25
_NOTHING_TO_QUOTE = "The document has no running text to quote, only headings, tables or the like."


def summarize(candidates: Candidates, options: Options) -> Summary:
    quotes, note = _choose(candidates, options)
    quotes.sort(key=lambda quote: quote.row)
    summary = write_summary(candidates.document, quotes, options, note)
    if options.style == "annotation" and not (summary.concepts or summary.keywords):
        return structs.replace(summary, keywords=key_terms(candidates))
    return summary


def _choose(candidates: Candidates, options: Options) -> tuple[list[Quote], str]:
    if not len(candidates):
        return [], _NOTHING_TO_QUOTE
    if (wanted := options.output_language) and wanted != candidates.language.code:
        return [], no_source_in(wanted)
    budget = Budget.of(options, [candidates])
    if options.style != "annotation" and (whole := _whole_text(candidates, budget, options)):
        return whole, ""
    ranking = rank(candidates, options)
    for strict in (True, False):
        extract = Extract(budget, options, strict=strict)
        STYLES[options.style](Selection(candidates, ranking, extract), candidates)
        if strict and 2 * extract.room > budget.limit and _breaks_the_rules(candidates, extract):
            continue
        if extract.quotes:
            return extract.quotes, ""
        if smallest := extract.smallest_limit(candidates):
            return [], budget.too_small(smallest)
    return [], _NOTHING_TO_QUOTE


def _breaks_the_rules(candidates: Candidates, extract: Extract) -> bool:
    """The rules of good reading are for prose. Slides or a list of orders seldom meet them."""
    rows = range(0, len(candidates), len(candidates) // _SAMPLE + 1)
    passed = sum(extract.quote(candidates, row).leans_on is not None for row in rows)
    return passed < _FEWEST_PASSED * len(rows)


def _whole_text(candidates: Candidates, budget: Budget, options: Options) -> list[Quote]:
    """Every distinct sentence, if they all fit."""
    first_rows: dict[str, int] = {}
    room = budget.limit
    for row, text in enumerate(candidates.texts):
        if first_rows.setdefault(" ".join(text.casefold().split()), row) == row:
            room -= budget.cost(candidates.words[row])
        if room < 0:
            return []
    quotes = (Quote.of(candidates, row, verbatim=options.verbatim) for row in first_rows.values())
    distinct = {quote.text.casefold(): quote for quote in reversed(list(quotes))}
    why = "the whole text fits the length"
    return [replace(quote, score=1.0, why=why) for quote in distinct.values()]
