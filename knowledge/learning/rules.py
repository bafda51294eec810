"""What a term looks like in a language, and how the language states relations: `terms.toml`."""

import re
from enum import IntEnum
from functools import cache
from itertools import product

import numpy as np
from msgspec import Struct

from ...text.columns import Flags
from ...text.languages import Language

LONGEST_TERM = 4


class WordClass(IntEnum):
    """The first letter of each name stands for it in a language's `shape`."""

    OTHER = 0
    NOUN = 1
    ADJECTIVE = 2
    VERB = 3
    LINK = 4
    DETERMINER = 5


class TermRules(Struct, frozen=True):
    shape: str = ""
    """A regular expression over word classes that a whole term matches."""
    head_is_first: bool = False
    links: str = ""
    """The prepositions that may stand inside a term."""
    determiners: str = ""
    """Those that may follow a link."""
    inverts: bool = False
    """Whether "transport of sediment" is "sediment transport"."""
    articles: str = ""
    """Those that no verb can follow."""
    participles: str = "(?!)"
    """Verb forms that serve as adjectives."""
    verbal_nouns: str = "(?!)"
    clitics: str = "(?!)"
    """Particles written as one word with the next, which no label starts with."""
    outside_terms: str = ""
    """Words that are no part of any term."""
    empty_nouns: str = ""
    """Nouns of any field's writing, which are not terms alone."""
    opening: str = ""
    """What may stand before a term in a pattern: articles, mostly."""
    conjunction: str = "(?!)"
    is_a: tuple[str, ...] = ()
    """Patterns with `{broad}`, and `{narrow}` or the list `{narrows}`."""
    has_a: tuple[str, ...] = ()
    """Patterns with the whole as `{broad}`, and its parts as `{narrow}` or `{narrows}`."""
    acts_on: tuple[str, ...] = ()
    """Patterns with the subject as `{narrow}`, `{verb}`, and the object as `{broad}`."""


def rules_of(language: Language) -> TermRules:
    return language.data("terms", TermRules)


@cache
def term_shapes(language: Language, length: int) -> Flags:
    """Whether each run of `length` word classes, read as the digits of a number, is a term's."""
    shape = re.compile(rules_of(language).shape)
    letters = [word_class.name[0] for word_class in WordClass]
    return np.array(
        [bool(shape.fullmatch("".join(run))) for run in product(letters, repeat=length)]
    )


@cache
def listed(language: Language, words: str) -> frozenset[str]:
    """The lemmas of one of the rules' lists."""
    return frozenset(map(language.lemma, words.split()))


def key_of(text: str, language: Language) -> str:
    """What a term's inflected and hyphenated forms have in common."""
    return " ".join(map(language.lemma, language.split_words(text)[0]))
