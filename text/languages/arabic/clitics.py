"""The conjunctions, prepositions, article and pronouns that Arabic joins to a word."""

import re
from collections.abc import Callable

from msgspec import Struct

_ARTICLE = re.compile(r"[وف]?(?:[بك]?ال|لل)(?=..)")
_OPENINGS = ("ال", *"وفبلك")
_PROCLITICS = ("وف", "بلك")
"""A conjunction may come first, then a preposition."""
PRONOUNS = ("هما", "ها", "هم", "هن", "نا", "كم", "ه")
_PRONOUN = re.compile(f"(?<=...)(?:{'|'.join(PRONOUNS)})$")
_ARTICLE_MARGIN = 1.5
"""How far, on the Zipf scale, a noun with the article may lie below the same noun without."""


class Clitics(Struct, frozen=True):
    pronoun_hosts: str = ""
    """Function words that take a pronoun suffix."""
    lookalikes: str = ""
    """Content words that are spelled like a function word with a clitic."""


def without_clitics(word: str, zipf: Callable[[str], float]) -> str:
    """The folded word's noun or adjective.

    The letters of clitics also begin ordinary words. What tells them apart is that only a bare
    noun takes the article: `الوزارة` is attested, so the `و` of `وزارة` is no conjunction.
    """
    if not (word.startswith(_OPENINGS) or word.endswith(PRONOUNS)):
        return word
    if (definite := zipf("ال" + word)) and definite > zipf(word) - _ARTICLE_MARGIN:
        return word
    if article := _ARTICLE.match(word):
        rest = word[article.end() :]
        if article[0].endswith("لل") and zipf("الل" + rest) > zipf("ال" + rest):
            return "ل" + rest  # `للغة` writes two of its three ل
        # In `والتهاب` the `ال` belongs to the noun.
        has_prefix = word != "ال" + rest
        return without_clitics("ال" + rest, zipf) if has_prefix else rest
    best = word
    for host in hosts(word)[1:]:
        if (attested := zipf("ال" + host)) > definite:
            best, definite = host, attested
    return best


def hosts(word: str) -> list[str]:
    """Every way to read a word as a host with clitics, the whole word first."""
    readings = _without_pronoun(word)
    for letters in _PROCLITICS:
        if len(word) > 3 and word[0] in letters:
            word = word[1:]
            readings += _without_pronoun(word)
    return readings


def _without_pronoun(word: str) -> list[str]:
    pronoun = word.endswith(PRONOUNS) and _PRONOUN.search(word)
    if not pronoun:
        return [word]
    bare = word[: pronoun.start()]
    # A final ة is written ت before a pronoun.
    return [word, bare, bare[:-1] + "ه"] if bare.endswith("ت") else [word, bare]
