"""Headings that have no markup, and the stray words of figures and tables that resemble them."""

import re
from collections import Counter
from itertools import compress, groupby, pairwise

from ....text.languages import PartOfSpeech
from ....text.structure import Kind, SectionRole
from ..blocks import RUNNING, Block
from .cues import Cues
from .shapes import (
    ENUMERATOR,
    SECTION_NUMBER,
    ends_sentence,
    is_mostly_names,
    is_punctuated,
    without_number,
    word_count,
)

_LONGEST_HEADING = 12
_LONGEST_CASELESS = 8
"""Without capitals, a longer line is more likely the first half of a sentence."""
_LONGEST_NAME = 4
_UNFINISHED = tuple(",;、،—-")
_FEWEST_REPEATS = 3
_MINOR_LEVEL = 7
"""Below any heading that has markup or a number."""
_LIST_NUMBER = re.compile(r"(\d{1,3})\. ")


def find_headings(blocks: list[Block], cues: Cues) -> None:
    """Short lines that are no sentences mean something only where the rest is punctuated."""
    levels = [block.level for block in blocks if block.opens_section and block.text]
    numbered = list(
        filter(None, (_numbered_level(each.text) for each in blocks if _is_stray(each)))
    )
    top = min(levels or [1]) if len(numbered) < 3 else min(levels + numbered)
    for block in blocks:
        if block.kind == Kind.PROSE and _names_role(block.text, cues):
            block.kind, block.level = Kind.HEADING, _numbered_level(block.text) or top
    if is_punctuated(blocks):
        _label_strays(blocks, cues)
    else:
        _label_agenda(blocks)
    has_outline = len(levels) + len(numbered) > 2
    in_outline = False
    for block in (block for block in blocks if block.opens_section):
        block.role = block.role or cues.role(block.text)
        if block.level != _MINOR_LEVEL:
            in_outline |= has_outline and bool(levels or _numbered_level(block.text))
        elif not in_outline or _is_major(block, cues):
            block.level = top


def _is_major(heading: Block, cues: Cues) -> bool:
    """An unmarked "Discussion of the trials" is no subsection of "Results"."""
    return heading.role not in (None, SectionRole.METHODS) or bool(cues.chapter.match(heading.text))


def _label_agenda(blocks: list[Block]) -> None:
    """In notes, a numbered line heads the bullets under it."""
    for block, following in pairwise(blocks):
        is_head = following.kind == Kind.LIST_ITEM and _is_stray(block)
        if is_head and (level := _numbered_level(block.text)):
            block.kind, block.level = Kind.HEADING, level


def _label_strays(blocks: list[Block], cues: Cues) -> None:
    steps = {
        place + side
        for place, pair in enumerate(pairwise(blocks))
        if _are_steps(*pair)
        for side in (0, 1)
    }
    strays = [place not in steps and _is_stray(block) for place, block in enumerate(blocks)]
    repeats = Counter(block.text for block in compress(blocks, strays))
    end = 0
    for is_stray, flags in groupby(strays):
        start, end = end, end + len(list(flags))
        if is_stray and not (end - start == 1 and _is_statement(blocks[start].text, cues)):
            leads_text = end < len(blocks) and _opens_text(blocks[end])
            _label_run(blocks[start:end], leads_text, repeats)


def _label_run(run: list[Block], leads_text: bool, repeats: Counter[str]) -> None:
    """One or two short lines before a paragraph head it. Many are a table, or the contents."""
    for block in run:
        text, level = block.text, _numbered_level(block.text)
        is_last = block is run[-1]
        leads = (is_last or len(run) < 4) if level else (leads_text and len(run) < 3)
        if leads and _may_be_heading(text):
            block.kind, block.level = Kind.HEADING, level or _MINOR_LEVEL
        elif repeats[text] >= _FEWEST_REPEATS:
            block.kind = Kind.FURNITURE
        elif len(run) > 2 or (word_count(text) <= _LONGEST_NAME and not ENUMERATOR.match(text)):
            block.kind = Kind.TABLE


def _is_statement(line: str, cues: Cues) -> bool:
    """A sentence that only lacks its stop, as an auxiliary verb shows."""
    words = line.split()
    if len(words) <= _LONGEST_NAME or line.isupper() or is_mostly_names(line):
        return False
    if not line[0].isupper() or _numbered_level(line) or cues.interrogative.fullmatch(words[0]):
        return False
    return PartOfSpeech.AUX in map(cues.language.function_words.get, words[1:])


def _are_steps(first: Block, second: Block) -> bool:
    """Neighbours numbered 3 and 4 are items of a list, since a section has text."""
    one, other = _LIST_NUMBER.match(first.text), _LIST_NUMBER.match(second.text)
    is_next = one and other and int(other[1]) == int(one[1]) + 1
    return bool(is_next) and first.kind == second.kind == Kind.PROSE


def _opens_text(block: Block) -> bool:
    return block.kind == Kind.LIST_ITEM or (block.kind in RUNNING and not block.text[:1].islower())


def _names_role(text: str, cues: Cues) -> bool:
    if len(text) > 60 or text[0].islower():
        return False
    name = without_number(text)
    longest = 1 if ends_sentence(name) else _LONGEST_NAME
    return word_count(name) <= longest and cues.role(text) is not None


def _is_stray(block: Block) -> bool:
    text = block.text
    if block.kind != Kind.PROSE or len(text) > 120:
        return False
    if text.endswith("?") and _numbered_level(text) > 1:
        return True
    if ends_sentence(text):
        is_named = _numbered_level(text) and text[0].isdigit() and is_mostly_names(text)
        return bool(is_named) and word_count(text) <= _LONGEST_CASELESS
    if text.endswith((":", "：")):
        return word_count(text) <= 2 * _LONGEST_NAME and _numbered_level(text) > 0
    if ": " in text and not _numbered_level(text):
        return False  # a speaker's turn, or a label with its value
    is_caseless = " " in text and text.upper() == text.lower()
    longest = _LONGEST_CASELESS if is_caseless else _LONGEST_HEADING
    return word_count(text) <= longest and not text.rstrip('"”').endswith(_UNFINISHED)


def _may_be_heading(text: str) -> bool:
    name = without_number(text).lstrip("¿¡")
    return len(name) > 1 and name[0].isalnum() and not name[0].islower() and "=" not in name


def _numbered_level(text: str) -> int:
    number = SECTION_NUMBER.match(text)
    if not number:
        return 0
    if number[1]:
        return number[1].replace("．", ".").count(".") + 1
    return 2 if text[0] in "ABCDEFGH" or "節" in number[0] else 1
