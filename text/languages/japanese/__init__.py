"""Japanese. Words come from Sudachi, which the extra `ja` installs."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from ...columns import Ints, ints
from ..language import Language
from ..parts_of_speech import PartOfSpeech
from .morphemes import analyse, universal_tags

_KANA = re.compile("[ぁ-ゖァ-ヺ]")
_KANA_SHARE = 0.15
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


class Japanese(Language):
    folder = Path(__file__).parent
    word_separator = ""
    stems_are_lemmas = True

    def recognises(self, text: str) -> bool:
        return len(_KANA.findall(text)) > _KANA_SHARE * len(text)

    def split_words(self, text: str) -> tuple[list[str], Ints, Ints]:
        words, starts = [], []
        for start, end, _ in analyse(text):
            if (word := text[start:end]).isalnum() or _LETTER_OR_DIGIT.search(word):
                words.append(word)
                starts.append(start)
        return words, ints(starts), ints(starts) + ints(map(len, words))

    def parts_of_speech_at(self, words: Sequence[str], places: Ints) -> list[PartOfSpeech]:
        analysis = list(analyse("".join(words)))
        ends = [end for _, end, _ in analysis]
        tags = universal_tags([morpheme for _, _, morpheme in analysis])
        starts = list(accumulate(map(len, words), initial=0))
        return [tags[bisect_right(ends, starts[place])] for place in places.tolist()]

    def _stem(self, folded: str) -> str:
        """Sudachi's normal form, which also unites spellings such as `サーバ` and `サーバー`."""
        if folded.isascii():
            return folded
        morphemes = [morpheme for _, _, morpheme in analyse(folded)]
        return self.fold(morphemes[0].normalized_form()) if len(morphemes) == 1 else folded

    def _dictionary_forms(self, folded: str, tag: PartOfSpeech) -> list[str]:
        morphemes = [morpheme for _, _, morpheme in analyse(folded)]
        forms = [morphemes[0].dictionary_form()] if len(morphemes) == 1 else []
        return [*forms, self.lemma(folded), *super()._dictionary_forms(folded, tag)]
