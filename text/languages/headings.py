"""The role of a section, from its heading."""

import re
from collections.abc import Callable

from msgspec import Struct

from ..structure import SectionRole

_LONGEST_HEADING = 120
_NUMBER = re.compile(r"^(?:(?:\d+|[ivx]+|[a-h]|chapter|section|part|capitulo|seccion) )+|^\d+")
_PUNCTUATION = re.compile(r"[\W_]+")


class HeadingPatterns(Struct, frozen=True):
    whole: dict[SectionRole, list[str]] = {}
    part: dict[SectionRole, list[str]] = {}
    conjunction: str = " (?:and|y|e) "


class Headings:
    def __init__(self, patterns: HeadingPatterns, fold: Callable[[str], str]) -> None:
        self._fold = fold
        self._whole = _by_role(patterns.whole)
        self._part = _by_role(patterns.part)
        self._conjunction = re.compile(patterns.conjunction)

    def role(self, heading: str) -> SectionRole | None:
        if len(heading) > _LONGEST_HEADING:
            return None
        plain = _PUNCTUATION.sub(" ", self._fold(heading.replace("&", " and "))).strip()
        name = _NUMBER.sub("", plain)
        found = self._part.search(name) or self._whole.fullmatch(name)
        if not found:
            parts = [self._whole.fullmatch(part) for part in self._conjunction.split(name)]
            found = parts[0] if all(parts) else None
        return SectionRole(found.lastgroup) if found else None


def _by_role(patterns: dict[SectionRole, list[str]]) -> re.Pattern[str]:
    groups = (rf"(?P<{role}>\b(?:{'|'.join(each)})\b)" for role, each in patterns.items())
    return re.compile("|".join(groups) or "(?!)")
