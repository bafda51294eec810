"""Paragraphs that a figure or a page's end cut in two, and the debris between the halves."""

import re

from ....text.structure import Kind
from ..blocks import RUNNING, Block
from .cues import Cues
from .shapes import ENUMERATOR, ends_sentence, is_punctuated

_LONGEST_INTERRUPTION = 40
_SHORTEST_HALF = 60
_INTERRUPTIONS = (Kind.FURNITURE, Kind.CAPTION, Kind.TABLE, Kind.FOOTNOTE, Kind.FRONT_MATTER)
_YEAR = re.compile(r"\([12]\d{3}[a-z]?\)")
_FEWEST_FUNCTION_WORDS = 0.12


def mend_paragraphs(blocks: list[Block], cues: Cues) -> list[Block]:
    for place, block in enumerate(blocks):
        if block.kind == Kind.PROSE and (number := ENUMERATOR.match(block.text)):
            block.kind = Kind.LIST_ITEM
            blocks[place] = block.rest_from(number.end())
    if not is_punctuated(blocks):
        return blocks
    for block in blocks:
        if block.kind == Kind.PROSE and _is_debris(block.text, cues):
            block.kind = Kind.TABLE
    return _rejoin(blocks)


def _is_debris(text: str, cues: Cues) -> bool:
    """The labels of a diagram or a table's head: no stop, and no function words to bind them."""
    if ends_sentence(text) or ":" in text or not cues.language.function_words:
        return False
    words = text.split()
    if len(words) < 5 or not text[0].isascii():
        return False
    function_words = sum(map(cues.language.is_stop_word, words))
    return function_words < (1 if ". " in text else _FEWEST_FUNCTION_WORDS * len(words))


def _rejoin(blocks: list[Block]) -> list[Block]:
    groups: list[list[Block]] = []
    last: list[Block] = []
    interruptions = 0
    for block in blocks:
        if last and block.kind == Kind.PROSE and _runs_on(last[-1].text, block.text):
            last.append(block)
            interruptions = 0
            continue
        groups.append([block])
        if block.kind in RUNNING:
            last, interruptions = groups[-1], 0
        elif block.kind not in _INTERRUPTIONS or interruptions == _LONGEST_INTERRUPTION:
            last = []
        else:
            interruptions += 1
    return [group[0] if len(group) == 1 else _joined(group) for group in groups]


def _runs_on(text: str, following: str) -> bool:
    if text.endswith(" et al."):
        return bool(_YEAR.match(following))
    if len(text) < _SHORTEST_HALF or ends_sentence(text) or text.endswith(":"):
        return False
    return following[0].islower() or "(" in text[-80:].rpartition(")")[2]


def _joined(parts: list[Block]) -> Block:
    first, turns, length = parts[0], [], 0
    for part in parts:
        turns += [length] * (part.page - first.page - len(turns))
        turns += [length + turn for turn in part.page_turns]
        length += len(part.text) + 1
    text = " ".join(part.text for part in parts)
    return Block(first.kind, text, page=first.page, page_turns=tuple(turns))
