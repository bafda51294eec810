"""Japanese. Words come from Sudachi, which the extra `ja` installs."""

import re
from bisect import bisect_right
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

    def recognises(self, text: str) -> bool:
        return len(_KANA.findall(text)) > _KANA_SHARE * len(text)

    def _word_spans(self, text: str) -> tuple[Ints, Ints]:
        spans = [
            (start, end)
            for start, end, _ in analyse(text)
            if _LETTER_OR_DIGIT.search(text, start, end)
        ]
        return ints(start for start, _ in spans), ints(end for _, end in spans)

    def _stem(self, word: str) -> str:
        return self.lemma(word)

    def _lemma(self, word: str) -> str:
        """Sudachi's normal form, which also unites spellings such as `サーバ` and `サーバー`."""
        folded = self.fold(word)
        if folded.isascii():
            return folded
        morphemes = [morpheme for _, _, morpheme in analyse(folded)]
        return self.fold(morphemes[0].normalized_form()) if len(morphemes) == 1 else folded

    def _dictionary_forms(self, folded: str, tag: PartOfSpeech) -> list[str]:
        morphemes = [morpheme for _, _, morpheme in analyse(folded)]
        forms = [morphemes[0].dictionary_form()] if len(morphemes) == 1 else []
        return [*forms, self.lemma(folded), *super()._dictionary_forms(folded, tag)]

    def _tag(self, words: list[str]) -> list[PartOfSpeech]:
        analysis = list(analyse("".join(words)))
        ends = [end for _, end, _ in analysis]
        tags = universal_tags([morpheme for _, _, morpheme in analysis])
        starts = list(accumulate(map(len, words), initial=0))[:-1]
        return [tags[bisect_right(ends, start)] for start in starts]
