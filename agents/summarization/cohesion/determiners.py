"""A language's `nouns.toml`: the words that show whether a noun is known or new."""

from functools import cache

from msgspec import Struct

from ....text.languages import Language


class NounRules(Struct, frozen=True):
    """Words separated by spaces. The English `nouns.toml` explains each list."""

    definite: str = ""
    indefinite: str = ""
    demonstrative: str = ""
    selective: str = ""
    vague: str = ""
    specifiers: str = ""
    self_evident: str = ""
    correlative: str = ""
    head_first: bool = False


class _ShellNouns(Struct, frozen=True):
    shell_nouns: str = ""


class Determiners:
    def __init__(self, language: Language) -> None:
        rules = language.data("nouns", NounRules)
        self.head_first = rules.head_first
        self.definite = frozenset(rules.definite.split())
        self.demonstrative = frozenset(rules.demonstrative.split())
        self.indefinite = frozenset(rules.indefinite.split())
        self.selective = frozenset(rules.selective.split())
        self.unhelpful = self.selective.union(rules.vague.split())
        self.specifiers = frozenset(rules.specifiers.split())
        self.self_evident = frozenset(language.stems(rules.self_evident.split()))
        shells = language.data("anaphora", _ShellNouns).shell_nouns
        self.summing_up = self.self_evident.union(language.stems(shells.split()))
        self.correlative = rules.correlative


determiners_of = cache(Determiners)
