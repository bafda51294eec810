"""What the disambiguation agent decides, besides each mention's concept."""

from msgspec import Struct


class Sense(Struct, frozen=True, omit_defaults=True):
    start: int
    end: int
    synset: str
    """WordNet 3.0's offset and part of speech, such as `09213565-n`."""
    key: str | None = None


class Abbreviation(Struct, frozen=True):
    short: str
    long: str
    sentence: int
    """The sentence that defines it."""


class Anaphor(Struct, frozen=True):
    """A pronoun or demonstrative in a sentence's opening clause that points to an earlier one."""

    sentence: int
    start: int
    end: int
    antecedent: tuple[int, int] | None = None
    """The noun phrase or the whole sentence that it stands for; none when unresolved."""
    antecedent_sentence: int | None = None


class Meanings(Struct, frozen=True, kw_only=True):
    senses: tuple[Sense, ...] = ()
    abbreviations: tuple[Abbreviation, ...] = ()
    anaphors: tuple[Anaphor, ...] = ()
    reasons: tuple[str, ...] = ()
    """Why each mention got its concept or none. Filled only for `tag`."""
