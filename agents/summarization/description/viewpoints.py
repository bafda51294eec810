"""The viewpoints, and the patterns by which each language expresses them."""

from enum import StrEnum
from functools import cache

from msgspec import Struct

from ....text.definitions import TERM, any_of, is_definition, matches
from ....text.languages import Language


class Viewpoint(StrEnum):
    """In the order in which a description gives them."""

    DEFINITION = "definition"
    ABBREVIATION = "abbreviation"
    SYNONYM = "synonym"
    PURPOSE = "purpose"
    FUNCTION = "function"
    COMPONENT = "component"
    EXEMPLIFICATION = "exemplification"
    ADVANTAGE = "advantage"
    DRAWBACK = "drawback"
    HISTORY = "history"
    PRODUCT = "product"
    REFERENCE = "reference"
    MISCELLANEOUS = "miscellaneous"
    OTHER_SENSE = "other_sense"


class ViewpointRules(Struct, frozen=True):
    before_subject: str = ""
    after_subject: str = ""
    subject_marker: str = ""
    verb_follows: bool = False
    head_offset: int = 0
    same_subject: str = "(?!)"
    joint: str = "(?!)"
    subordinate: str = "(?!)"
    question: str = "[?？؟]$"
    unqualified: str = TERM
    patterns: dict[Viewpoint, tuple[str, ...]] = {}


class Phrasing:
    """One language's rules, compiled."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self.rules = rules = language.data("viewpoints", ViewpointRules)
        self.before_subject = any_of([rules.before_subject], language)
        self.after_subject = any_of([rules.after_subject], language)
        self.same_subject = any_of([f"(?i:{rules.same_subject})"], language)
        self.joint = any_of([rules.joint], language)
        self.subordinate = any_of([rules.subordinate], language)
        self.question = any_of([rules.question], language)
        self._unqualified = any_of([rules.unqualified], language)
        self._patterns = {name: any_of(each, language) for name, each in rules.patterns.items()}

    def viewpoints(self, marked_sentence: str) -> list[Viewpoint]:
        """Every viewpoint that has a pattern for it."""
        found = [name for name, each in self._patterns.items() if matches(each, marked_sentence)]
        in_passing = bool(self._unqualified.search(marked_sentence))
        defines = is_definition(marked_sentence, self._language, in_passing=in_passing)
        return [Viewpoint.DEFINITION, *found] if defines else found


phrasing_of = cache(Phrasing)
