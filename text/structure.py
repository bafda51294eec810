"""How a document is laid out: its metadata, sections and sentences."""

import re
from enum import IntEnum, StrEnum

from msgspec import Struct

from .columns import Flags, Ints


class Kind(IntEnum):
    """What a block of text is. Libraries store these numbers, so new kinds go last."""

    PROSE = 0
    HEADING = 1
    LIST_ITEM = 2
    CAPTION = 3
    TABLE = 4
    FORMULA = 5
    CODE = 6
    FOOTNOTE = 7
    REFERENCE = 8
    FRONT_MATTER = 9
    FURNITURE = 10

    @property
    def label(self) -> str:
        return self.name.lower()


class SectionRole(StrEnum):
    BODY = "body"
    ABSTRACT = "abstract"
    INTRODUCTION = "introduction"
    OBJECTIVES = "objectives"
    METHODS = "methods"
    RESULTS = "results"
    DISCUSSION = "discussion"
    CONCLUSIONS = "conclusions"
    REFERENCES = "references"
    BACK_MATTER = "back_matter"


class Metadata(Struct, frozen=True, kw_only=True):
    title: str = ""
    authors: tuple[str, ...] = ()
    date: str = ""
    doi: str = ""
    keywords: tuple[str, ...] = ()

    @property
    def year(self) -> int | None:
        found = re.search(r"(?<!\d)[12]\d{3}(?!\d)", self.date)
        return int(found[0]) if found else None


class Section(Struct, frozen=True):
    """Section 0 is the text before the first heading. It is the parent of the top sections."""

    heading: str
    role: SectionRole
    level: int = 0
    parent: int = 0


class Sentences(Struct, frozen=True, kw_only=True):
    """One row for each sentence, in reading order. A heading or a table's row is a row too."""

    start: Ints
    end: Ints
    block: Ints
    kind: Ints
    section: Ints
    page: Ints
    """From 1; 0 where the format has no pages."""
    foreign: Flags
    """In another language than the document."""

    def __len__(self) -> int:
        return len(self.start)
