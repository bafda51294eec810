"""Parts of speech and noun phrases, worked out only where a decision needs them."""

from collections.abc import Iterable

import numpy as np

from ...text.columns import ints
from ...text.document import Document
from ...text.languages import NOUNS, Language, PartOfSpeech

_IN_NOUN_PHRASES = NOUNS | {PartOfSpeech.ADJ, PartOfSpeech.NUM, PartOfSpeech.X}
_BEFORE_NOUNS = (PartOfSpeech.DET, PartOfSpeech.ADP)
_CONTEXT = np.arange(-2, 3)


class Syntax:
    def __init__(self, document: Document, language: Language) -> None:
        self._text, self._tokens, self._language = document.text, document.tokens, language
        self._tags: dict[int, PartOfSpeech] = {}

    def prepare(self, places: Iterable[int]) -> None:
        """Tag these tokens. One call for many is far quicker than many calls."""
        tokens = self._tokens
        wanted = ints(sorted(set(places).difference(self._tags)))
        wanted = wanted[(wanted >= 0) & (wanted < len(tokens))]
        if not len(wanted):
            return
        seen = np.unique((wanted[:, None] + _CONTEXT).clip(0, len(tokens) - 1))
        words = list(map(tokens.forms.__getitem__, tokens.form[seen].tolist()))
        tags = self._language.parts_of_speech_at(words, np.searchsorted(seen, wanted))
        self._tags.update(zip(wanted.tolist(), tags, strict=True))

    def tag(self, token: int) -> PartOfSpeech | None:
        """None for a token that was not prepared."""
        return self._tags.get(token)

    def word_classes(self, places: list[int]) -> list[PartOfSpeech]:
        """Tags for words that are usually nouns: any other tag must be borne out."""
        self.prepare(places)
        adjectives = [place for place in places if self.tag(place) is PartOfSpeech.ADJ]
        self.prepare(place + step for place in adjectives for step in (-1, 1))
        return [
            PartOfSpeech.NOUN if self._is_noun(place) else self._tags[place] for place in places
        ]

    def noun_phrase(self, token: int) -> range:
        """The run of nouns and their modifiers around a token, among the prepared ones."""
        first, end = token, token + 1
        while self._continues(first - 1, first):
            first -= 1
        while self._continues(end, end):
            end += 1
        return range(first, end)

    def noun_phrase_after(self, token: int) -> range:
        """What a determiner governs. Empty if it stands alone."""
        end = token + 1
        while self._continues(end, end):
            end += 1
        return range(token + 1, end)

    def nouns(self, phrase: range) -> list[int]:
        return [token for token in phrase if self.tag(token) in NOUNS]

    def _is_noun(self, token: int) -> bool:
        tag, tokens = self._tags[token], self._tokens
        if tag is PartOfSpeech.ADJ:
            phrase = self.noun_phrase(token)
            return not (self.nouns(phrase) or token + 1 in phrase)
        if tag is PartOfSpeech.VERB and tokens.joined[token]:
            before = self._language.fold(tokens.forms[tokens.form[token - 1]])
            return self._language.function_words.get(before) in _BEFORE_NOUNS
        return tag in NOUNS

    def _continues(self, token: int, gap: int) -> bool:
        """Whether a token belongs to the phrase on the other side of the gap before `gap`."""
        if token not in self._tags or not self._tokens.joined[gap]:
            return False
        return self._tags[token] in _IN_NOUN_PHRASES or self._is_hyphenated(token)

    def _is_hyphenated(self, token: int) -> bool:
        start, end = self._tokens.start.item(token), self._tokens.end.item(token)
        return "-" in (self._text[start - 1 : start], self._text[end : end + 1])
