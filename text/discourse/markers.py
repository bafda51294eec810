"""The words that open a clause, and the relation that each announces."""

import re
from functools import cache

from msgspec import Struct

from ..languages import Language
from ..rhetoric import Relation

MULTINUCLEAR = frozenset({Relation.LIST, Relation.SEQUENCE, Relation.UNION})


class MarkerRule(Struct, frozen=True):
    """The English `discourse.toml` explains each field, and how patterns are written."""

    relation: Relation
    opens: tuple[str, ...]
    after: str = ""
    needs: str = ""
    is_claim: bool = False


class DiscourseRules(Struct, frozen=True):
    verb_endings: tuple[str, ...] = ()
    finite: str = ""
    before_non_finite: str = ""
    verb_group: str = ""
    connectives: dict[Relation, tuple[str, ...]] = {}
    markers: tuple[MarkerRule, ...] = ()


def _compile(*patterns: str) -> re.Pattern[str]:
    """It matches tokens that are written ` word/TAG`."""
    alternatives = ("".join(map(_token, pattern.split())) for pattern in patterns if pattern)
    return re.compile(f"(?:{'|'.join(alternatives) or '(?!)'})(?= |$)")


def _token(element: str) -> str:
    if element.startswith("!"):
        return f"(?!{_token(element[1:])}(?= |$))"
    if element.startswith("["):
        return f"(?:{_token(element[1:-1])})?"
    if element.isupper():
        return rf" \S+/(?:{element})"
    return rf" (?:{element})" if "/" in element else rf" (?:{element})/[A-Z]+"


class Marker:
    def __init__(self, rule: MarkerRule) -> None:
        self.rule = rule
        self.opens = _compile(*rule.opens)
        self.after = _compile(rule.after) if rule.after else None


class Grammar:
    def __init__(self, language: Language) -> None:
        rules = language.data("discourse", DiscourseRules)
        self.verb_endings = rules.verb_endings
        self.finite = _compile(rules.finite)
        self.before_non_finite = _compile(rules.before_non_finite)
        self.verb_group = _compile(rules.verb_group)
        self.connectives = {each: _compile(*words) for each, words in rules.connectives.items()}
        self.markers = [Marker(rule) for rule in rules.markers]
        self.any_marker = _compile(*(each for rule in rules.markers for each in rule.opens))


grammar_of = cache(Grammar)
