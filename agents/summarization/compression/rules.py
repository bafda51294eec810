"""What each language allows to be cut, and what it protects."""

import re
from functools import cache

from msgspec import Struct

from ....text.languages import Language, get_language


class CutRules(Struct, frozen=True):
    """Regular expressions. The English `cuts.toml` explains each."""

    full_stop: str = "."
    exhibits: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    see: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    name_links: tuple[str, ...] = ()
    not_names: tuple[str, ...] = ()
    governors: tuple[str, ...] = ()
    measures: tuple[str, ...] = ()
    own_steps: tuple[str, ...] = ()
    connectives: tuple[str, ...] = ()
    bare_connectives: tuple[str, ...] = ()
    inner_connectives: tuple[str, ...] = ()
    adverbs: tuple[str, ...] = ()
    datelines: tuple[str, ...] = ()
    as_shown: tuple[str, ...] = ()
    shows_that: tuple[str, ...] = ()
    second_that: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    comments: tuple[str, ...] = ()
    limits: tuple[str, ...] = ()
    protected: tuple[str, ...] = ()
    numbers: tuple[str, ...] = ()


_LABEL = (
    r"(?:[A-Z]{0,2}\d{1,3}(?:\.\d{1,2}){0,3}[A-Za-z]{0,2}|[IVX]{1,4}|[A-Z])[′'’]*(?![A-Za-z\d%])"
)
_SUPPLEMENT = r"S\d+ (?:Fig|Table|Text|File|Video|Appendix)\.?"
_PANEL = rf"(?:{_LABEL}|[a-z]\b)"
_NAME = r"[^\W\d_a-zß-ÿ](?:[^\W\d]|['’ˇ´¨`.‐-])*+"
_YEAR = r"(?:1[89]|20)\d\d[a-z]?(?:, ?[a-z]\b)*"
_PAGES = r"(?:(?:[,،] ?(?:pp?|págs?|ص)\.? ?|: ?)\d+(?: ?[-–] ?\d+)?)?"
_COMMA = "[,،、，]"


def _any_of(patterns: tuple[str, ...]) -> str:
    return f"(?i:{'|'.join(dict.fromkeys(patterns)) or '(?!)'})"


class Patterns:
    def __init__(self, language: Language) -> None:
        own = language.data("cuts", CutRules)
        # Papers in any language cite with "et al." and "Fig."
        english = get_language("en").data("cuts", CutRules)
        see, others = _any_of(own.see + english.see), _any_of(own.others + english.others)
        link = _any_of(own.name_links + english.name_links)
        exhibit = rf"{_any_of(own.exhibits + english.exhibits)}\.? ?"
        one = rf"(?:{exhibit}{_LABEL}(?:\([a-z]\))?|{_SUPPLEMENT})"
        part = _any_of(own.parts)
        place = rf"{one}(?:(?:,? {link} |[,，、] ?|[-–—])(?:{one}|{_PANEL}))*+"
        lead_in = rf"(?:{see}[,:]? ?)*+"
        names = rf"(?:{link} )*{_NAME}(?:{_COMMA}? ?(?:{link} )*{_NAME}){{0,7}}+"
        work = rf"{names}(?:,? ?{others})?{_COMMA}? ?{_YEAR}(?:, ?{_YEAR})*{_PAGES}"
        pointer, works = rf"(?:{place}|{part})(?: ?{see})?", rf"{work}(?:(?:,| {link}) {work})*+"
        edge = r"\b" if language.word_separator else ""
        as_shown, shows_that, second_that = (
            _any_of(each).replace("PLACE", f"(?-i:{one})")
            for each in (own.as_shown, own.shows_that, own.second_that)
        )
        connective, bare_connective = (
            _any_of(each).replace("STEP", _any_of(own.own_steps))
            for each in (own.connectives, own.bare_connectives)
        )

        self.full_stop = own.full_stop
        self.references = re.compile(
            rf"(?> ?{lead_in}(?:{pointer}|(?P<work>{works})) ?(?:[;؛；]|$))+"
        )
        # Apart and in one case, each starts with a literal, which `re` finds quickly.
        self._group_works = [
            re.compile(rf"{each}{_COMMA}? ?\(?{_YEAR}")
            for each in dict.fromkeys(own.others + english.others)
        ]
        self.enclosing = re.compile(rf"[(\[]{lead_in}$")
        self.not_name = re.compile(rf"{edge}{_any_of(own.not_names)}{edge}")
        self.governor = re.compile(_any_of(own.governors))
        self.knows_governors = bool(own.governors)
        self.name_link = re.compile(rf" {link} ")
        self.measure = re.compile(_any_of(own.measures))
        self.opening = re.compile(
            rf"(?:(?:{connective}|{as_shown}) ?{_COMMA}"
            rf"|{bare_connective}{edge}{_COMMA}?"
            rf"|{'|'.join(own.datelines) or '(?!)'})\s*"
        )
        self.as_shown = re.compile(as_shown)
        self.shows_that = re.compile(rf"{shows_that}{edge},?\s*")
        self.second_that = re.compile(rf"\b{second_that}\b")
        self.interruption = re.compile(
            rf", (?:{_any_of(own.inner_connectives)},|{as_shown}(?:,(?= )|(?=\.?$)))"
        )
        self.adverb = re.compile(_any_of(own.adverbs))
        self.example = re.compile(rf"{_any_of(own.examples)}[,:]? ")
        self.satellite = re.compile(
            rf", (?:(?P<example>{_any_of(own.examples)})|{_any_of(own.comments)}),? "
        )
        self.limit = re.compile(rf"\b{_any_of(own.limits)}\b")
        self.protected = re.compile(rf"[\d%°=<>≤≥±~?]|\b{_any_of(own.protected + own.numbers)}\b")
        self.number = re.compile(_any_of(own.numbers))

    def names_a_group(self, text: str) -> bool:
        """Whether it has the likes of "et al., 2010"."""
        return any(pattern.search(text) for pattern in self._group_works)


patterns_of = cache(Patterns)
