"""Forms and minutes, whose text stands in the cells of a table."""

from collections.abc import Iterator
from itertools import groupby

from ....text.structure import Kind
from ..blocks import CELL_SEPARATOR, RUNNING, Block
from .shapes import has_sentence, is_mostly_names, word_count

_SHORTEST_SENTENCE = 6


def free_tabled_text(blocks: list[Block]) -> list[Block]:
    """Cells of sentences are prose, if they hold more text than the rest of the document."""
    rows = (block.text for block in blocks if block.kind == Kind.TABLE)
    tabled = sum(len(cell) for row in rows for cell in row.split(CELL_SEPARATOR) if _is_text(cell))
    if not tabled or tabled < sum(len(block.text) for block in blocks if block.kind in RUNNING):
        return blocks
    return [
        part
        for block in blocks
        for part in (_parts(block) if block.kind == Kind.TABLE else [block])
    ]


def _is_text(cell: str) -> bool:
    is_long = word_count(cell) >= _SHORTEST_SENTENCE and not is_mostly_names(cell)
    return is_long and not cell[-1].isdigit() and has_sentence(cell)


def _parts(row: Block) -> Iterator[Block]:
    for is_text, cells in groupby(row.text.split(CELL_SEPARATOR), _is_text):
        if is_text:
            yield from (Block(Kind.PROSE, cell, page=row.page) for cell in cells)
        elif text := CELL_SEPARATOR.join(cells).strip():
            yield Block(Kind.TABLE, text, page=row.page)
