"""The library's answers as plain text."""

from ...bus.queries import Entry, FacetCounts, Hit, Receipt

_SHOWN_CONCEPTS = 5


def receipt_line(receipt: Receipt) -> str:
    was = f"  (was {receipt.replaces})" if receipt.replaces not in (None, receipt.id) else ""
    return _columns(f"{receipt.outcome:<9}", receipt.id, receipt.source) + was


def entry_line(entry: Entry) -> str:
    year, sources = str(entry.year or "----"), ", ".join(entry.sources)
    return _columns(entry.id, entry.language, year, sources, entry.title)


def removal_line(name: str, entry: Entry) -> str:
    if entry.sources:
        return _columns("removed", name, f"(the document stays, for {', '.join(entry.sources)})")
    return _columns("removed", entry.id, entry.source, entry.title)


def hit_lines(place: int, hit: Hit) -> str:
    year, page = f" ({hit.year})" if hit.year else "", f"p. {hit.page}" if hit.page else ""
    lines = [
        f"{place}. {_columns(hit.title or hit.source or hit.id)}{year}",
        _columns(hit.source, page, f"id {hit.id}", f"score {hit.score:.2f}"),
        " ".join(hit.snippet.split()),
    ]
    if hit.concepts:
        lines.append(f"Concepts: {', '.join(c.label for c in hit.concepts[:_SHOWN_CONCEPTS])}")
    return "\n".join(lines) + "\n"


def facet_lines(counts: FacetCounts) -> str:
    lines = [f"Documents: {counts.documents}"]
    groups = {"Concepts": counts.concepts, "Languages": counts.languages, "Years": counts.years}
    for heading, facets in groups.items():
        if facets:
            lines += ["", heading, *(f"{facet.documents:>7}  {facet.label}" for facet in facets)]
    return "\n".join(lines)


def _columns(*cells: str) -> str:
    """One line, whatever a title or a file's name holds."""
    return "  ".join(" ".join(cell.splitlines()) for cell in cells if cell)
