"""What a language's `labels.toml` says about the ways in which a term can be written."""

import re
from collections.abc import Sequence

from msgspec import Struct

from ...text.languages import Language


class LabelGrammar(Struct, frozen=True):
    conjunctions: frozenset[str] = frozenset()
    """Words after which a term's shared part may be left out: "sea and swell waves"."""
    genitives: frozenset[str] = frozenset()
    """Words such as "of". An article that follows one does not count."""
    articles: frozenset[str] = frozenset()
    respellings: dict[str, str] = {}
    """Words that count as another, or as none: Spanish "del", the English possessive."""
    rewrites: list[tuple[str, str]] = []
    """A pattern for a whole label, and another order for its groups."""
    accents_are_optional: bool = False
    """Whether writers drop the accents that `fold` keeps: "El Nino"."""
    adjectives: dict[str, str] = {}
    """For a noun, the relational adjectives that no ending gives."""
    adjective_endings: dict[str, str] = {}
    """For the ending of a noun's lemma, the endings that its adjectives may have in its place."""
    adjective_stands_for: str = ""
    """The word that a noun needs before it to take an adjective's place, such as "de"."""
    feminine: str = ""
    """Where lemmas drop gender: a pattern for the ending of a word that is surely feminine."""
    perhaps_feminine: str = ""
    """And one for the endings that either gender may have. Words with neither are masculine."""

    def gender(self, words: Sequence[str]) -> int:
        """1 for one feminine word, -1 for a masculine one, 0 where it is no matter or unknown."""
        if not self.feminine or len(words) > 1 or re.search(self.perhaps_feminine, words[0]):
            return 0
        return 1 if re.search(self.feminine, words[0]) else -1


def grammar_of(language: Language) -> LabelGrammar:
    return language.data("labels", LabelGrammar)
