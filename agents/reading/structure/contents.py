"""A table of contents with no markup: short lines that end in page numbers, or come again."""

import re
from itertools import pairwise

from ....text.structure import Kind
from ..blocks import RUNNING, Block
from .cues import Cues
from .shapes import without_number

_LONGEST_ENTRY = 150
_FEWEST_ENTRIES = 4
_LONGEST_GAP = 4
_PAGE_NUMBER = re.compile(r" (?:\d{1,4}|[ivx]{1,5})$")


def label_contents(blocks: list[Block], cues: Cues) -> None:
    _label_repeated(blocks)
    in_contents = False
    for block in blocks:
        if in_contents and _is_paged_entry(block, cues):
            block.kind = Kind.FURNITURE
        elif block.kind != Kind.FURNITURE:
            in_contents = bool(cues.contents.fullmatch(block.text))


def drop_contents_headings(blocks: list[Block], cues: Cues) -> None:
    """The heading of an opening table of contents is furniture, like its entries."""
    for block, following in pairwise(blocks[: len(blocks) // 2 + 1]):
        is_listed = block.opens_section and following.kind == Kind.FURNITURE
        if is_listed and cues.contents.fullmatch(block.text):
            block.kind, block.role = Kind.FURNITURE, None


def _is_paged_entry(block: Block, cues: Cues) -> bool:
    text = block.text
    is_line = block.kind != Kind.HEADING and len(text) < _LONGEST_ENTRY
    return is_line and bool(_PAGE_NUMBER.search(text)) and not cues.chapter.fullmatch(text)


def _label_repeated(blocks: list[Block]) -> None:
    names = {
        place: without_number(block.text).casefold()
        for place, block in enumerate(blocks)
        if _may_be_entry(block)
    }
    last = {name: place for place, name in names.items()}
    runs: list[list[int]] = []
    for place, name in names.items():
        if last[name] > place and blocks[place].kind in RUNNING:
            if runs and _is_near(blocks, runs[-1][-1], place):
                runs[-1].append(place)
            else:
                runs.append([place])
    for run in runs:
        if len({names[place] for place in run if last[names[place]] > run[-1]}) >= _FEWEST_ENTRIES:
            for block in blocks[run[0] : run[-1] + 1]:
                block.kind = Kind.FURNITURE if block.kind in RUNNING else block.kind


def _may_be_entry(block: Block) -> bool:
    text = block.text
    is_text = block.kind in (*RUNNING, Kind.HEADING)
    return (
        is_text
        and len(text) < _LONGEST_ENTRY
        and not text.endswith((".", ":"))
        and ": " not in text
    )


def _is_near(blocks: list[Block], first: int, second: int) -> bool:
    if second - first > _LONGEST_GAP:
        return False
    return all(
        len(block.text) < _LONGEST_ENTRY and not block.text.endswith(".")
        for block in blocks[first:second]
    )
