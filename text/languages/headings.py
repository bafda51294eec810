"""The role of a section, from its heading."""

import re
from collections.abc import Callable, Iterable

from msgspec import Struct

from ..structure import SectionRole

_LONGEST_HEADING = 120
_PUNCTUATION = re.compile(r"[\W_]+")
_NUMBERING = [r"\d+ ?", "[ivx]+ ", "[a-h] "]


class HeadingPatterns(Struct, frozen=True):
    """Regular expressions over a folded heading, in which a space stands for any punctuation."""

    numbering: list[str] = []
    """What may stand before the name, besides figures and letters."""
    conjunctions: list[str] = []
    whole: dict[SectionRole, list[str]] = {}
    """The heading must be one of these, or several joined by conjunctions."""
    part: dict[SectionRole, list[str]] = {}
    """The heading need only hold one of these. The earliest match decides."""


class Headings:
    def __init__(self, patterns: list[HeadingPatterns], fold: Callable[[str], str]) -> None:
        self._fold = fold
        self._whole = _by_role(each.whole for each in patterns)
        self._part = _by_role(each.part for each in patterns)
        numbering = [word for each in patterns for word in each.numbering] + _NUMBERING
        self._numbering = re.compile(f"^(?:{'|'.join(numbering)})+")
        conjunctions = [word for each in patterns for word in each.conjunctions]
        self._conjunction = re.compile("|".join(conjunctions))

    def role(self, heading: str) -> SectionRole | None:
        if len(heading) > _LONGEST_HEADING:
            return None
        words = _PUNCTUATION.sub(" ", self._fold(heading).replace("&", " and ")).strip()
        is_letter_spaced = len(words) > 2 and max(map(len, words.split())) == 1
        name = self._numbering.sub("", words.replace(" ", "") if is_letter_spaced else words)
        found = self._part.search(name) or self._whole.fullmatch(name)
        if not found:
            parts = [self._whole.fullmatch(part) for part in self._conjunction.split(name)]
            found = parts[0] if all(parts) else None
        return SectionRole(found.lastgroup) if found else None


def _by_role(tables: Iterable[dict[SectionRole, list[str]]]) -> re.Pattern[str]:
    # Back matter wins a tie: "Appendix B. Results" is an appendix.
    merged: dict[SectionRole, list[str]] = {SectionRole.BACK_MATTER: []}
    for table in tables:
        for role, patterns in table.items():
            merged.setdefault(role, []).extend(patterns)
    groups = "|".join(f"(?P<{role}>{'|'.join(patterns)})" for role, patterns in merged.items())
    return re.compile(rf"\b(?:{groups})\b")
