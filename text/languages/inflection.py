"""From an inflected word back to its dictionary form, by rules that frequency arbitrates."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from .parts_of_speech import PartOfSpeech

_SHORTEST_LEMMA = 2
_RARER_PLURAL = 1.5
"""How far, on the Zipf scale, a true plural may lie below its singular."""


class InflectionRules(Struct, frozen=True):
    """Everything is folded, and lists of words are separated by spaces."""

    endings: dict[PartOfSpeech, list[tuple[str, str]]] = {}
    """Inflected endings, and the endings that may take their place."""
    borrowed_plurals: dict[str, str] = {}
    """Endings that mark a plural only if the singular they imply is a known word."""
    irregular: dict[PartOfSpeech, dict[str, str]] = {}
    """Each dictionary form's irregular forms."""
    invariable: str = ""
    """Nouns that only look like plurals."""
    singular_endings: tuple[str, ...] = ()
    """Endings of singulars, unless the word is more common without its `s`, as `tsunami` is."""


class Inflection:
    def __init__(self, rules: InflectionRules, zipf: Callable[[str], float]) -> None:
        self._zipf = zipf
        self._invariable = frozenset(rules.invariable.split())
        self._singular_endings = rules.singular_endings
        self._borrowed = rules.borrowed_plurals
        self._borrowed_endings = tuple(rules.borrowed_plurals)
        self._endings = {
            tag: [(tuple(old.split()), new.split() or [""]) for old, new in pairs]
            for tag, pairs in rules.endings.items()
        }
        self._plural_endings = tuple(
            ending for old, _ in self._endings.get(PartOfSpeech.NOUN, ()) for ending in old
        )
        self._irregular = {
            (tag, form): lemma
            for tag, lemmas in rules.irregular.items()
            for lemma, forms in lemmas.items()
            for form in forms.split()
        }

    def candidates(self, word: str, tag: PartOfSpeech) -> list[str]:
        """The dictionary forms that the word may have, likeliest first."""
        regular = sorted(self._by_rule(word, tag), key=self._zipf, reverse=True)
        irregular = self.irregular(word, tag)
        return [irregular, *regular] if irregular else regular

    def irregular(self, word: str, tag: PartOfSpeech) -> str | None:
        return self._irregular.get((tag, word))

    def singular(self, word: str) -> str:
        if irregular := self.irregular(word, PartOfSpeech.NOUN):
            return irregular
        if len(word) <= 3 or word in self._invariable or word.endswith("ss"):
            return word
        if word.endswith(self._singular_endings):
            return max(word, word[:-1], key=self._zipf)
        if len(word) > 4 and word.endswith(self._borrowed_endings):
            ending = next(filter(word.endswith, self._borrowed))
            singular = word.removesuffix(ending) + self._borrowed[ending]
            return singular if self._zipf(singular) else word
        if not word.endswith(self._plural_endings):
            return word
        singular = max(self._by_rule(word, PartOfSpeech.NOUN), key=self._zipf, default=word)
        return word if singular == word or self._has_own_plural(word, singular) else singular

    def _has_own_plural(self, word: str, supposed_singular: str) -> bool:
        """`lenses` shows that `lens` is no plural of `len`."""
        own, plural = self._zipf(word), self._zipf(word + "es")
        return plural > max(own - _RARER_PLURAL, 0) and own > self._zipf(supposed_singular)

    def _by_rule(self, word: str, tag: PartOfSpeech) -> Iterator[str]:
        for inflected, replacements in self._endings.get(tag, ()):
            if word.endswith(inflected):
                for ending in filter(word.endswith, inflected):
                    forms = (word.removesuffix(ending) + new for new in replacements)
                    yield from (form for form in forms if len(form) >= _SHORTEST_LEMMA)
