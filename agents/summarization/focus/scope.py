"""The sentences of a document in which an answer or a description is looked for."""

from collections.abc import Sequence

import numpy as np

from ....text.columns import Ints, ints
from ....text.document import Document
from ....text.structure import Kind, SectionRole
from .tables import NO_SENTENCE, Tables

_ALSO_QUOTED = (Kind.CAPTION, Kind.TABLE, Kind.FOOTNOTE)


def searched(document: Document, excerpt: Sequence[int] | None) -> Ints:
    """An answer may stand in the abstract or a table too. A row brings its table's head."""
    is_wanted = document.is_running_text | np.isin(document.sentences.kind, _ALSO_QUOTED)
    wanted = np.flatnonzero(is_wanted & ~document.in_sections(SectionRole.REFERENCES))
    if excerpt is None:
        return wanted
    wanted, tables = np.intersect1d(wanted, ints(excerpt)), Tables(document)
    with_heads = np.concatenate([wanted, tables.header[wanted], tables.caption[wanted]])
    return np.setdiff1d(with_heads, [NO_SENTENCE])
