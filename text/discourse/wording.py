"""A sentence as words and punctuation with their parts of speech, for patterns to match."""

import re
from itertools import accumulate

from ..languages import VERBS, Language, PartOfSpeech
from .markers import grammar_of

_TOKEN = re.compile(r"\w+(?:(?:[-'’]|[.,](?=\d))\w+)*|[,;:()\[\]—]|(?<= )[–-](?= )")


class Wording:
    def __init__(self, text: str, language: Language) -> None:
        self.grammar = grammar_of(language)
        found = list(_TOKEN.finditer(text))
        self.starts = [token.start() for token in found]
        self.words = [token[0].lower() for token in found]
        written = [token[0] for token in found]
        self.tags = [
            PartOfSpeech.VERB
            if word.endswith(self.grammar.verb_endings) and word.islower()
            else tag
            for word, tag in zip(written, language.parts_of_speech(written), strict=True)
        ]
        tokens = [f" {word}/{tag}" for word, tag in zip(self.words, self.tags, strict=True)]
        self._line = "".join(tokens)
        self._offsets = [0, *accumulate(map(len, tokens))]
        self.is_verb = [tag in VERBS for tag in self.tags]
        self.is_finite = [self._is_finite(place) for place in range(len(found))]

    def __len__(self) -> int:
        return len(self.words)

    def matches(self, pattern: re.Pattern[str], place: int) -> bool:
        return place >= 0 and bool(pattern.match(self._line, self._offsets[place]))

    def has_finite_form(self, place: int) -> bool:
        return self.is_verb[place] and self.matches(self.grammar.finite, place)

    def _is_finite(self, place: int) -> bool:
        governor = self.grammar.before_non_finite
        return self.has_finite_form(place) and not self.matches(governor, place - 1)
