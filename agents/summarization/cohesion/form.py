"""Which sentences have the outward form of a statement."""

import numpy as np

from ....text.columns import Flags, Ints
from ....text.document import Document
from ....text.structure import Kind

_FEWEST_WORDS, _MOST_WORDS = 5, 90
_SHORTEST_DEFINITION = 15
_STOPS = tuple(".!。．！")
_CLOSING_MARKS = "\"'”’»)」』]0123456789,–-[ "
"""Quotation marks, and citation numbers set after the full stop."""
_PAIRS = ("()", "[]", "“”", "«»", "「」", "（）")


def well_formed(texts: list[str], words: Ints) -> Flags:
    """Capitals and full stops are asked for only where most of the sentences have them."""
    size = len(texts)
    fit = (words >= _FEWEST_WORDS) & (words <= _MOST_WORDS)
    opens = np.fromiter(map(_opens, texts), bool, size)
    closes = np.fromiter((t.rstrip(_CLOSING_MARKS).endswith(_STOPS) for t in texts), bool, size)
    for custom in (opens, closes):
        if 2 * custom.sum() > size:
            fit &= custom
    severed = np.fromiter(map(_is_severed, texts), bool, size)
    fit[1:] &= ~severed[:-1]
    return fit & ~severed


def defines_by_a_formula(document: Document, sentence: int) -> bool:
    """An entry's first sentence says what its subject is, and a colon then shows it in symbols."""
    text = document.sentence_text(sentence)
    return (
        text.endswith(":")
        and len(text.split()) >= _SHORTEST_DEFINITION
        and sentence == document.is_body.argmax()
        and Kind.FORMULA in document.sentences.kind[sentence + 1 : sentence + 2]
    )


def is_balanced(text: str) -> bool:
    """An unclosed bracket or quotation mark shows that a sentence is part of something longer."""
    unopened = text.count(")") > text.count("(") and any(f"{n})" in text for n in "2b")
    pairs = _PAIRS[1:] if unopened else _PAIRS  # "1) ..., 2) ..." is a list, and whole.
    return text.count('"') % 2 == 0 and all(text.count(a) == text.count(b) for a, b in pairs)


def _is_severed(text: str) -> bool:
    """It ends in an abbreviation in brackets, as in "Cymbopogon citratus (DC.) Stapf"."""
    return text.endswith(".)") and text.rpartition(" ")[2].startswith("(")


def _opens(text: str) -> bool:
    """Names such as "mRNA" and "p53" keep their small letter."""
    if not text[:1].islower():
        return text[:1] not in ",.;:)]=+-–−•("
    first = text.partition(" ")[0]
    return not first.islower() or any(map(str.isdigit, first))
