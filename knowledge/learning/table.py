"""Learned terms as a table to prune in a spreadsheet, which then loads as a glossary."""

import csv
import io
from collections.abc import Iterable

from ...text.spreadsheet import guard_cell
from .learned import LearnedConcept

_COLUMNS = ("term", "score", "forms", "parent", "evidence", "definition", "language", "basis")


def as_table(concepts: Iterable[LearnedConcept]) -> bytes:
    table = io.StringIO()
    writer = csv.writer(table, "excel-tab", lineterminator="\n")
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
    return table.getvalue().encode()
