"""The conjunctions, prepositions, article and pronouns that Arabic joins to a word."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct

_ARTICLE = re.compile(r"[وف]?(?:[بك]?ال|لل)(?=..)")
_OPENINGS = ("ال", *"وفبلك")
_PROCLITICS = re.compile(r"([وف]?)([بلك]?)")
_PRONOUN = re.compile(r"(?<=...)(?:هما|ها|هم|هن|نا|كم|ه)$")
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
    if not (word.startswith(_OPENINGS) or _PRONOUN.search(word)):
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
    return max(hosts(word), key=lambda host: zipf("ال" + host))


def hosts(word: str) -> Iterator[str]:
    """Every way to read a word as a host with clitics, the whole word first."""
    found = _PROCLITICS.match(word)
    for start in sorted({0, found.end(1), found.end(2)} if found else {0}):
        host = word[start:]
        if start and len(host) < 3:
            break
        yield host
        if pronoun := _PRONOUN.search(host):
            bare = host[: pronoun.start()]
            yield bare
            if bare.endswith("ت"):  # a final ة is written ت before a pronoun
                yield bare[:-1] + "ه"
