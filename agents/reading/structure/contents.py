"""A table of contents with no markup: a run of short lines that come again further on."""

from ....text.structure import Kind
from ..blocks import RUNNING, Block
from .shapes import SECTION_NUMBER

_LONGEST_ENTRY = 150
_FEWEST_ENTRIES = 4
_LONGEST_GAP = 4


def label_contents(blocks: list[Block]) -> None:
    names = {place: _name(block.text) for place, block in enumerate(blocks) if _may_be_entry(block)}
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


def _name(text: str) -> str:
    number = SECTION_NUMBER.match(text)
    return text[number.end() if number else 0 :].casefold()


def _is_near(blocks: list[Block], first: int, second: int) -> bool:
    if second - first > _LONGEST_GAP:
        return False
    return all(
        len(block.text) < _LONGEST_ENTRY and not block.text.endswith(".")
        for block in blocks[first:second]
    )
