"""Learned terms as a table to prune in a spreadsheet, which then loads as a glossary."""

import csv
import io
from collections.abc import Iterable
from typing import Literal

from ...text.spreadsheet import guard_cell
from .learned import LearnedConcept

TableFormat = Literal["tsv", "csv"]
_COLUMNS = ("term", "score", "forms", "parent", "evidence", "definition", "language", "basis")


def as_table(concepts: Iterable[LearnedConcept], format: TableFormat) -> bytes:
    table = io.StringIO()
    # Excel needs a CSV to have the byte order mark, and quotes where it splits on semicolons.
    dialect, encoding = ("unix", "utf-8-sig") if format == "csv" else ("excel-tab", "utf-8")
    writer = csv.writer(table, dialect, lineterminator="\n")
    writer.writerow(_COLUMNS)
    for concept in concepts:
        parent = concept.parent.label if concept.parent else ""
        cells = (
            concept.label,
            str(concept.score),
            "|".join(concept.forms),
            parent,
            concept.evidence,
            concept.definition,
            concept.language,
            concept.parent.origin if concept.parent else "",
        )
        writer.writerow(map(guard_cell, cells))
    return table.getvalue().encode(encoding)
