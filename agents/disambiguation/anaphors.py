"""Finding the pronouns and demonstratives by which a sentence leans on an earlier one."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
from msgspec import Struct

from ...text.document import Document
from ...text.languages import Language, PartOfSpeech

Number = Literal["singular", "plural", "any"]
_NEVER = "(?!)"
_OPENING_WORDS = 14
_LONGEST_CONTEXT = 200
"""Characters shown to a pattern, so that none can be slow on a line of dashes."""


class AnaphoraRules(Struct, frozen=True, kw_only=True):
    """A language's `anaphora.toml`. Words are separated by spaces; patterns ignore case."""

    personal: dict[Number, str] = {}
    """Pronouns and possessives, which count only after a `lead_in`."""
    demonstrative: dict[Number, str] = {}
    """These count anywhere in the opening clause."""
    opening_demonstrative: dict[Number, str] = {}
    """These have other uses, and count only after a `lead_in`."""
    selective: dict[Number, str] = {}
    """Words such as "latter", which are found but never resolved."""
    prefixes: tuple[str, ...] = ("",)
    """What may be written as one word with any of those."""
    lead_in: str = ""
    """All that may stand before a word that is still said to open its sentence."""
    clause_break: str = _NEVER
    """After this, a demonstrative may point into its own sentence."""
    pointing_nowhere: str = _NEVER
    """Matched from the word on: "it is known that", "this paper"."""
    plural: str = _NEVER
    """Found in a plural noun."""
    for_people: str = ""
    """The personal pronouns that stand for a name."""
    for_statements: str = ""
    """The demonstratives that, with no noun, stand for a statement."""
    shell_nouns: str = ""
    """Nouns that sum up a statement (Schmid 2000), as in "this result"."""
    head_first: bool = False
    """A noun stands before its modifiers."""
    subject_markers: str = ""
    """Particles that follow a subject."""
    complement_markers: str = ""
    """Words that join two noun phrases into one: "of", and the "s" of a possessive."""


class Kind(Enum):
    PERSONAL = auto()
    DEMONSTRATIVE = auto()
    OPENING_DEMONSTRATIVE = auto()
    SELECTIVE = auto()


class Cue(NamedTuple):
    sentence: int
    token: int
    kind: Kind
    number: Number


class Anaphora:
    """A language's rules, compiled."""

    def __init__(self, language: Language) -> None:
        self.rules = rules = language.data("anaphora", AnaphoraRules)
        lists = (rules.personal, rules.demonstrative, rules.opening_demonstrative, rules.selective)
        self._cue_words: dict[str, tuple[Kind, Number]] = {
            spelling: (kind, number)
            for kind, by_number in zip(Kind, lists, strict=True)
            for number, words in by_number.items()
            for word in words.split()
            for prefix in rules.prefixes
            for spelling in (prefix + word, word.capitalize())
        }
        self._lead_in = _compile(rf"\W*(?:{rules.lead_in.strip()})")
        self._clause_break = _compile(rules.clause_break)
        self._pointing_nowhere = _compile(rules.pointing_nowhere)
        self._plural = _compile(rules.plural)
        self.auxiliaries = frozenset(
            word for word, tag in language.function_words.items() if tag is PartOfSpeech.AUX
        )
        self.shell_terms = frozenset(language.stems(rules.shell_nouns.split()))
        self.for_people = frozenset(rules.for_people.split())
        self.for_statements = frozenset(
            prefix + word for word in rules.for_statements.split() for prefix in rules.prefixes
        )
        self.subject_markers = frozenset(rules.subject_markers.split())
        self.complement_markers = frozenset(rules.complement_markers.split())

    def cues(self, document: Document) -> Iterator[Cue]:
        """At most one for each sentence of running text."""
        text, sentences, last = document.text, document.sentences, -1
        for token, sentence, start in self._early_cue_words(document):
            if sentence == last:
                continue
            kind, number = self._cue_words[document.tokens.forms[document.tokens.form.item(token)]]
            opening = sentences.start.item(sentence)
            opens = bool(self._lead_in.fullmatch(text, opening, start))
            counts = opens or (
                kind in (Kind.DEMONSTRATIVE, Kind.SELECTIVE)
                and not self._clause_break.search(text, opening, start)
            )
            end = min(sentences.end.item(sentence), start + _LONGEST_CONTEXT)
            if counts and not self._pointing_nowhere.match(text, start, end):
                last = sentence
                yield Cue(sentence, token, kind, number)

    def agrees(self, noun: str, number: Number) -> bool:
        return number == "any" or bool(self._plural.search(noun)) == (number == "plural")

    def _early_cue_words(self, document: Document) -> Iterator[tuple[int, int, int]]:
        """The token, sentence and offset of each."""
        tokens = document.tokens
        is_cue = np.fromiter(map(self._cue_words.__contains__, tokens.forms), bool)
        found = np.flatnonzero(is_cue[tokens.form])
        sentence = document.token_sentence[found]
        kept = found - document.token_bounds[sentence] < _OPENING_WORDS
        kept &= tokens.start[found] - document.sentences.start[sentence] < _LONGEST_CONTEXT
        kept &= document.is_running_text[sentence]
        columns = found[kept], sentence[kept], tokens.start[found[kept]]
        return zip(*(column.tolist() for column in columns), strict=True)


@cache
def anaphora_of(language: Language) -> Anaphora:
    return Anaphora(language)


def _compile(pattern: str) -> re.Pattern[str]:
    """Line breaks in a pattern, with their indentation, are there only for the reader."""
    return re.compile(re.sub(r"\n\s*", "", pattern.strip()), re.IGNORECASE)
