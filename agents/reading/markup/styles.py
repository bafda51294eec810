"""What a word processor's named styles say of a paragraph."""

import re
from collections.abc import Iterator, Mapping

from ....text.structure import Kind
from ..blocks import TITLE_LEVEL
from .flow import CAPTION, CODE, FORMULA, LIST_ITEM, REFERENCE, Part, heading

_LONGEST_LINEAGE = 10
_HEADING = re.compile(r"heading ?([1-9])")
_PARTS = {
    re.compile(pattern): part
    for pattern, part in {
        r"^(?:paper |article |document )?title$": heading(TITLE_LEVEL),
        r"^(?:subtitle|authors?|date|affiliation|address)$": Part(Kind.FRONT_MATTER),
        r"^(?:toc|contents|index) |table of figures|^(?:header|footer)$": Part(Kind.FURNITURE),
        r"caption": CAPTION,
        r"bibliography ?\d?$|^references?$": REFERENCE,
        r"\bcode\b|preformatted|verbatim": CODE,
        r"equation|formula": FORMULA,
        r"^list (?:bullet|number)": LIST_ITEM,
    }.items()
}


def lineage(style: str, parents: Mapping[str, str]) -> Iterator[str]:
    """A style and those that it is based on."""
    for _ in range(_LONGEST_LINEAGE):
        yield style
        if not (style := parents.get(style, "")):
            return


def part_of_style(name: str) -> Part | None:
    name = name.lower()
    if level := _HEADING.fullmatch(name):
        return heading(int(level[1]))
    return next((part for pattern, part in _PARTS.items() if pattern.search(name)), None)
