"""A table's row means nothing without its caption and the names of its columns."""

import numpy as np

from ....text.columns import Flags
from ....text.document import Document
from ....text.structure import Kind

NO_SENTENCE = -1


class Tables:
    """For each sentence that is a table's row, its table's first row and its caption."""

    def __init__(self, document: Document) -> None:
        sentences = document.sentences
        number = np.arange(len(sentences))
        is_row = sentences.kind == Kind.TABLE
        opens = is_row & ~np.append(False, is_row[:-1])
        closes = is_row & ~np.append(is_row[1:], False)
        first = np.maximum.accumulate(np.where(opens, number, 0))
        last = np.minimum.accumulate(np.where(closes, number, len(number) - 1)[::-1])[::-1]
        is_caption = np.append(sentences.kind == Kind.CAPTION, False)
        block_start = np.searchsorted(sentences.block, sentences.block)
        below = np.where(is_caption[last + 1], last + 1, NO_SENTENCE)
        caption = np.where(is_caption[first - 1], block_start[first - 1], below)
        self.caption = np.where(is_row, caption, NO_SENTENCE)
        self.header = np.where(is_row & ~opens, first, NO_SENTENCE)
        self.is_header: Flags = opens

    def heads_of(self, sentence: int) -> list[int]:
        heads = (int(self.caption[sentence]), int(self.header[sentence]))
        return [head for head in heads if head != NO_SENTENCE]
