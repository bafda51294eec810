"""Set phrases in which a word has none of its technical meanings: "on the other hand"."""

from collections import defaultdict
from functools import cache

from msgspec import Struct

from ...text.languages import Language


class IdiomList(Struct, frozen=True):
    phrases: dict[str, str] = {}
    """For each word, its phrases, separated by commas. `~` stands for the word."""


class Idioms:
    def __init__(self, language: Language) -> None:
        self._surroundings: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for word, phrases in language.data("idioms", IdiomList).phrases.items():
            for phrase in phrases.split(","):
                before, _, after = phrase.strip().partition("~")
                self._surroundings[word].append((before, after))

    def __contains__(self, word: str) -> bool:
        return word.lower() in self._surroundings

    def around(self, text: str, start: int, end: int) -> str | None:
        """The set phrase that the word at this span is part of."""
        word = text[start:end].lower()
        for before, after in self._surroundings.get(word, ()):
            first, last = start - len(before), end + len(after)
            is_whole = not (before and text[first - 1 : first].isalpha())
            if is_whole and text[first:last].lower() == before + word + after:
                return text[first:last]
        return None


@cache
def idioms_of(language: Language) -> Idioms:
    return Idioms(language)
