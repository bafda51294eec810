"""What a document says about terms: is-a, has-a, and one term acting on another.

Each term in the text is replaced by one private-use character, so that a relation's pattern is a
plain regular expression.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from ...text.columns import Ints
from ...text.languages import Language, PartOfSpeech
from .candidates import Candidates
from .learned import IS_A
from .rules import rules_of
from .terms import NO_TERM

HAS_PART = "has_part"
_WHOLE, _HEAD = "\U000f0000", "\U000f0001"
_ANY_TERM = re.compile(f"[{_WHOLE}{_HEAD}]")


class Statement(NamedTuple):
    subject: int
    relation: str
    object: int


def outermost(document: Candidates, term: Ints) -> Ints:
    """The occurrences of terms that overlap no earlier or longer one, in reading order."""
    rows = np.flatnonzero(term != NO_TERM)
    rows = rows[np.lexsort((-document.end[rows], document.start[rows]))]
    reached = np.maximum.accumulate(np.append([0], document.end[rows]))[:-1]
    return rows[document.start[rows] >= reached]


def find_statements(
    document: Candidates, term: Ints, rows: Ints, language: Language
) -> Iterator[tuple[Statement, int]]:
    """Each statement, with the offset at which its subject stands."""
    rows = rows[document.is_head[rows]]
    skeleton, places = _skeleton(document, rows)
    verbs = set(document.verbs)

    def rows_in(found: re.Match[str], group: str) -> list[int]:
        return rows[slice(*places.searchsorted(found.span(group)))].tolist()

    for relation, pattern in _patterns(language):
        for found in pattern.finditer(skeleton):
            name = relation or _verb(found["verb"], verbs, language)
            [broad] = rows_in(found, "broad")
            for narrow in rows_in(found, "narrow") if name else ():
                subject, target = (broad, narrow) if relation == HAS_PART else (narrow, broad)
                if term[subject] != term[target]:
                    yield (
                        Statement(int(term[subject]), name, int(term[target])),
                        int(document.start[subject]),
                    )


def _skeleton(document: Candidates, rows: Ints) -> tuple[str, Ints]:
    """The text with a character for each of these occurrences, and where each of those stands."""
    text = _ANY_TERM.sub("\ufffd", document.text)
    starts, ends = document.start[rows], document.end[rows]
    marks = (_WHOLE if whole else _HEAD for whole in document.is_whole[rows].tolist())
    gaps = (
        text[start:end]
        for start, end in zip([0, *ends.tolist()], [*starts.tolist(), None], strict=True)
    )
    skeleton = "".join(gap + mark for gap, mark in zip(gaps, [*marks, ""], strict=True))
    return skeleton, starts - np.append(0, np.cumsum(ends - starts - 1))[:-1]


def _verb(word: str, verbs: set[str], language: Language) -> str:
    """The word's dictionary form, if the document uses it as a verb."""
    if language.lemma(word) not in verbs:
        return ""
    written, *bases = language.lemmas(word, PartOfSpeech.VERB)
    return max(
        filter(language.general_frequency, bases), key=language.general_frequency, default=written
    )


@cache
def _patterns(language: Language) -> list[tuple[str, re.Pattern[str]]]:
    """With the relation that each states; none where the verb names it."""
    rules = rules_of(language)
    one = f"{rules.opening}{_WHOLE}"
    parts = {
        "start": rf"(?:^|(?<=[.!?] )|(?<=[。\n])){rules.opening}",
        "opening": rules.opening,
        "broad": f"(?P<broad>{_ANY_TERM.pattern})",
        "narrow": f"(?P<narrow>{_WHOLE})",
        "narrows": f"{rules.opening}(?P<narrow>{_WHOLE}(?:(?:{rules.conjunction}){one}){{0,9}})",
        "verb": r"(?P<verb>\w{2,20})"
        if language.word_separator
        else r"(?P<verb>[一-鿿]{1,2}[ぁ-ゖ]??[うくすつぬぶむる])",
    }
    templates = {IS_A: rules.is_a, HAS_PART: rules.has_a, "": rules.acts_on}
    return [
        (relation, re.compile(template.format(**parts)))
        for relation, group in templates.items()
        for template in group
    ]
