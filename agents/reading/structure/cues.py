"""The words that announce a caption, keywords, an abstract or a publisher's notice."""

import re
from functools import lru_cache

from msgspec import Struct

from ....text.languages import Language, get_language
from ....text.structure import SectionRole

# Papers in any language carry an English abstract, and many carry a Spanish one.
_ALSO_MET = ("en", "es")
_NUMBER = r"(?:[A-Z]?\.?\d+(?:[.\-–]\d+)*[a-z]?|[IVX]+\b)"


class CueWords(Struct, frozen=True):
    """A language's `structure.toml`: regular expressions, matched without regard to case."""

    captions: list[str] = []
    keywords: list[str] = []
    abstracts: list[str] = []
    abstract_parts: list[str] = []
    summaries: list[str] = []
    chapters: list[str] = []
    contents: list[str] = []
    main_headings: list[str] = []
    """Headings that begin no name, and so are known even when run into their text."""
    topics: list[str] = []
    """Headings of back matter that any report may also use for a subject of its own."""
    notices: list[str] = []
    dates: list[str] = []
    affiliations: list[str] = []
    bylines: list[str] = []
    conjunctions: list[str] = []
    interrogatives: list[str] = []


class Cues:
    def __init__(self, language: Language) -> None:
        self.language = language
        others = [get_language(code) for code in _ALSO_MET if code != language.code]
        tables = [each.data("structure", CueWords) for each in (language, *others)]

        def any_of(field: str) -> str:
            words = (word for table in tables for word in getattr(table, field))
            return f"(?i:{'|'.join(words)})"

        label_end = r"(?: ?[:：.—–] ?| - |$| (?=[A-Z\u3040-\u9fff]))"
        self.caption = re.compile(
            rf"{any_of('captions')}\.? ?{_NUMBER}"
            r"(?: ?[:：|]|[.．](?!\d| [a-z])| ?[—–-] |$| (?=[A-ZÁÉÍÓÚ\u30a0-\u9fff]))"
        )
        self.keywords = re.compile(any_of("keywords") + label_end)
        self.abstract = re.compile(f"({any_of('abstracts')}){label_end}")
        self.abstract_part = re.compile(rf"{any_of('abstract_parts')}[\w /]{{0,30}}[:：.—–]")
        self.summary = re.compile(rf"[\d. ]*{any_of('summaries')}:?")
        self.chapter = re.compile(rf"{any_of('chapters')} {_NUMBER}")
        self.contents = re.compile(any_of("contents"))
        self.main_heading = re.compile(any_of("main_headings"))
        self.interrogative = re.compile(any_of("interrogatives"))
        self.topic = re.compile(rf"[\d. ]*{any_of('topics')}:?")
        self.notice = re.compile(any_of("notices"))
        self.date = re.compile(rf"{any_of('dates')}:? ?(.{{0,22}}?[12]\d{{3}}(?:-\d\d){{0,2}})")
        self.affiliation = re.compile(any_of("affiliations"))
        self.byline = re.compile(rf"{any_of('bylines')}(?: ?:)? ")
        self.between_names = re.compile(rf"[,;،、，·&]| {any_of('conjunctions')} ")

    def role(self, heading: str) -> SectionRole | None:
        role = self.language.section_role(heading)
        if role is None and self.abstract.fullmatch(heading):
            return SectionRole.ABSTRACT
        return role


cues_of = lru_cache(maxsize=64)(Cues)
