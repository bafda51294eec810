"""The words that say what a paragraph is. A page is read before its language is known, so every
language is asked."""

import re
from functools import cache, lru_cache

from .....text.languages import FULL_LANGUAGES, get_language
from .....text.structure import SectionRole
from ...structure.cues import CueWords

_LONGEST_NAME = 80


@cache
def _pattern(label: str, template: str) -> re.Pattern[str]:
    lists = (
        getattr(get_language(code).data("structure", CueWords), label) for code in FULL_LANGUAGES
    )
    words = "|".join(word for each in lists for word in each)
    return re.compile(template.replace("WORDS", f"(?i:{words})"))


def caption_label(text: str) -> re.Match[str] | None:
    """ "Figure 3", unless a sentence goes on from it. The group `mark` is the stop after it."""
    number = r"\(?(?:[A-Z]?\d+(?:[.-]\d+)*+[A-Za-z]?|[IVX]+\b)\)?"
    after = r"(?:(?P<mark> ?[.:|—–：．-])(?!\d)|$|\s(?![a-zあ-ん(]))"
    return _pattern("captions", rf"WORDS\.?[ -]?{number}{after}").match(text)


def keywords_label(text: str) -> re.Match[str] | None:
    after = r"(?: ?[:：.—–-]\s*|\s+(?![a-z]+ [a-z]+ [a-z]+ )|$)"
    return _pattern("keywords", f"WORDS{after}").match(text)


def is_imprint(text: str) -> bool:
    return bool(_pattern("notices", "WORDS").match(text))


def names_institution(text: str) -> bool:
    return bool(_pattern("affiliations", "WORDS").search(text))


def names_contents(text: str) -> bool:
    return bool(_pattern("contents", "WORDS").fullmatch(text))


def split_names(text: str) -> list[str]:
    return _pattern("conjunctions", r"[,;·•|&،、，]|\bWORDS ").split(text)


@lru_cache(maxsize=1024)
def section_role(heading: str) -> SectionRole | None:
    if len(heading) > _LONGEST_NAME:
        return None
    roles = (get_language(code).section_role(heading) for code in FULL_LANGUAGES)
    return next(filter(None, roles), None)
