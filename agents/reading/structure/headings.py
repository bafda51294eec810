"""Headings that have no markup, and the stray words of figures and tables that resemble them."""

from collections import Counter
from itertools import groupby

from ....text.structure import Kind
from ..blocks import RUNNING, TITLE_LEVEL, Block
from .cues import Cues
from .shapes import SECTION_NUMBER, ends_sentence, word_count

_LONGEST_HEADING = 12
_LONGEST_NAME = 4
"""Up to this many words, the name of a role is a heading whatever follows it."""
_UNFINISHED = tuple(",;、،—-")
_FEWEST_REPEATS = 3
_FEWEST_MARKED = 3
_UNNUMBERED_LEVEL = 7
"""Below any heading that has markup."""


def find_headings(blocks: list[Block], cues: Cues) -> None:
    """Relabels short lines that are no sentences, where the rest of the text is punctuated."""
    prose = [block.text for block in blocks if block.kind == Kind.PROSE]
    punctuated = 2 * sum(len(text) for text in prose if ends_sentence(text)) > sum(map(len, prose))
    levels = [b.level for b in blocks if b.kind == Kind.HEADING and b.level != TITLE_LEVEL]
    top = min(levels, default=1)
    minor = _UNNUMBERED_LEVEL if len(levels) >= _FEWEST_MARKED else top
    for block in blocks:
        if block.kind == Kind.PROSE and _names_role(block.text, cues):
            block.kind, block.level = Kind.HEADING, _numbered_level(block.text) or top
    if not punctuated:
        return
    repeats = Counter(prose)
    runs = [(stray, list(run)) for stray, run in groupby(blocks, _is_stray)]
    for number, (stray, run) in enumerate(runs):
        if stray:
            following = runs[number + 1][1][0] if number + 1 < len(runs) else None
            _label_run(run, following, repeats, minor)


def _label_run(
    run: list[Block], following: Block | None, repeats: Counter[str], minor: int
) -> None:
    leads_text = following is not None and following.kind in RUNNING
    continues = (
        following is not None and following.kind == Kind.PROSE and following.text[0].islower()
    )
    for block in run:
        level = _numbered_level(block.text)
        is_last = block is run[-1]
        if repeats[block.text] >= _FEWEST_REPEATS and not level:
            block.kind = Kind.FURNITURE
        elif _may_be_heading(block.text) and (
            (is_last and leads_text and not continues and len(run) < 3)
            or (level and (is_last or len(run) < 4))
        ):
            block.kind, block.level = Kind.HEADING, level or minor
        elif len(run) > 2 or word_count(block.text) <= _LONGEST_NAME:
            block.kind = Kind.TABLE


def _names_role(text: str, cues: Cues) -> bool:
    if len(text) > 60 or text[0].islower():
        return False
    number = SECTION_NUMBER.match(text)
    name = text[number.end() if number else 0 :]
    longest = 1 if ends_sentence(name) else _LONGEST_NAME
    return word_count(name) <= longest and cues.role(text) is not None


def _is_stray(block: Block) -> bool:
    text = block.text
    if block.kind != Kind.PROSE or len(text) > 120 or ends_sentence(text):
        return False
    if text.endswith((":", "：")):
        return word_count(text) <= _LONGEST_NAME and _numbered_level(text) > 0
    if ": " in text and not _numbered_level(text):
        return False  # a speaker's turn, or a label with its value
    return word_count(text) <= _LONGEST_HEADING and not text.rstrip('"”').endswith(_UNFINISHED)


def _may_be_heading(text: str) -> bool:
    return len(text) > 1 and text[0].isalnum() and not text[0].islower() and "=" not in text


def _numbered_level(text: str) -> int:
    number = SECTION_NUMBER.match(text)
    if not number:
        return 0
    if number[1]:
        return number[1].replace("．", ".").count(".") + 1
    return 2 if text[0] in "ABCDEFGH" or "節" in number[0] else 1
