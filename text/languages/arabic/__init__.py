"""Arabic."""

import re
from functools import cached_property
from pathlib import Path

from ..language import Language
from ..parts_of_speech import PartOfSpeech
from .clitics import PRONOUNS, Clitics, hosts, without_clitics

_VOWEL_MARKS = [*range(0x0610, 0x061B), *range(0x064B, 0x0660), 0x0670, *range(0x06D6, 0x06EE)]
_SPELLING = {
    # Letters that stay are listed too, since `translate` raises and catches for each that is not.
    **{letter: letter for letter in range(ord("ء"), ord("ي") + 1)},
    **dict.fromkeys([*_VOWEL_MARKS, ord("ـ")]),
    **str.maketrans("أإآٱىیةک٠١٢٣٤٥٦٧٨٩", "ااااييهك0123456789"),
}
_BASIC_LETTERS = re.compile("[ء-ي]+")
_FOLDED = re.compile(f"[{''.join(chr(old) for old, new in _SPELLING.items() if old == new)}]+")
_DOUBTFUL_ENDINGS = ("تان", "تين", "ون", "ين", "ان", "ا")
"""These letters also end singular nouns, such as `قانون`."""
_LETTERS_AN_ARTICLE = 50
_OTHER_ALPHABETS = re.compile("[یکےہگ]")


class Arabic(Language):
    folder = Path(__file__).parent
    stems_are_lemmas = True

    def fold(self, word: str) -> str:
        if _FOLDED.fullmatch(word):
            return word
        return (word if _BASIC_LETTERS.fullmatch(word) else super().fold(word)).translate(_SPELLING)

    def recognises(self, text: str) -> bool:
        """By the article, unless letters of Persian or Urdu show that it is only borrowed."""
        articles = text.count("ال")
        return articles * _LETTERS_AN_ARTICLE > len(text) and not _OTHER_ALPHABETS.search(text)

    @cached_property
    def function_words(self) -> dict[str, PartOfSpeech]:
        """The listed words, also with the pronouns and conjunctions that attach to them."""
        clitics = self.data("clitics", Clitics)
        words = {
            self.fold(host) + suffix: PartOfSpeech.ADP
            for host in clitics.pronoun_hosts.split()
            for suffix in PRONOUNS
        } | super().function_words
        joined = {prefix + word: tag for word, tag in words.items() for prefix in "وف"}
        lookalikes = self.fold(clitics.lookalikes).split()
        return {word: tag for word, tag in (joined | words).items() if word not in lookalikes}

    def _stem(self, folded: str) -> str:
        """The lemma: Snowball often gives a noun one stem with the article and another without."""
        if folded in self.function_words:
            return folded
        return self._without_ending(without_clitics(folded, self.frequencies.zipf))

    def _without_ending(self, noun: str) -> str:
        """Drops the marks of number and gender, so that `موجة` and `موجات` agree."""
        noun = self._inflection.irregular(noun, PartOfSpeech.NOUN) or noun
        if noun.endswith(_DOUBTFUL_ENDINGS):
            zipf = self.frequencies.zipf
            for ending in filter(noun.endswith, _DOUBTFUL_ENDINGS):
                rest = noun.removesuffix(ending)
                singular = rest + "ه" if ending[0] == "ت" else rest
                if len(rest) >= 3 and zipf("ال" + singular) > zipf("ال" + noun):
                    return rest
        rest = noun.removesuffix("ات") if noun.endswith("ات") else noun.removesuffix("ه")
        return rest if len(rest) >= 3 else noun

    def _dictionary_forms(self, folded: str, tag: PartOfSpeech) -> list[str]:
        bare = [without_clitics(folded, self.frequencies.zipf), *hosts(folded)]
        if tag == PartOfSpeech.VERB:
            bare += [form.removeprefix("س")[1:] for form in bare if form[:1] in "سيتنا"]
        forms = [form for host in bare for form in (host, *self._inflection.candidates(host, tag))]
        return [form for form in forms if len(form) > 1]
