"""A few words that someone typed: their language, and the concepts that they name."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..text.languages import Language, get_language
from ..text.languages.detection import detect_language
from ..text.tokens import Tokens, tokenize
from .matching import find_mentions
from .ontology import Ontology

_IN_LATIN_SCRIPT = ("en", "es")
_LAST_LATIN_LETTER = "\u024f"
_NAMING_BONUS = 1.5
"""On the Zipf scale, for each word inside a concept's label."""
_LIKELY_BONUS = 0.5


class Named(NamedTuple):
    """The tokens from `first` up to `end` may name any of these concepts."""

    first: int
    end: int
    ontology: Ontology
    concepts: tuple[int, ...]


class Question(NamedTuple):
    text: str
    language: Language
    tokens: Tokens
    named: tuple[Named, ...]

    @property
    def whole(self) -> list[Named]:
        """What all of its words name together."""
        return [named for named in self.named if named.end - named.first == len(self.tokens)]


def read_question(
    text: str, ontologies: Iterable[Ontology], likely: Sequence[Language] = ()
) -> Question:
    """Read it in the language that best explains its words: too few for a detector to judge.

    `likely` are the languages of the documents that it is put to, most common first.
    """
    is_latin = all(letter <= _LAST_LATIN_LETTER for letter in filter(str.isalpha, text))
    expected = [language.code for language in likely if language.word_separator or not is_latin]
    codes = dict.fromkeys([*expected, *(_IN_LATIN_SCRIPT if is_latin else [detect_language(text)])])
    ontologies = list(ontologies)
    readings = [read_in(text, get_language(code), ontologies) for code in codes]
    return max(readings, key=lambda reading: _plausibility(reading, expected[:1]))


def read_in(text: str, language: Language, ontologies: Iterable[Ontology]) -> Question:
    tokens = tokenize(text, language)
    named = []
    for ontology in ontologies:
        concepts, mentions = find_mentions(ontology, tokens, language, text=text)
        spans = zip(mentions.first_token.tolist(), mentions.end_token.tolist(), strict=True)
        for row, (first, end) in enumerate(spans):
            numbers = (ontology.number(concepts[each].id) for each in mentions.candidates_of(row))
            named.append(Named(first, end, ontology, tuple(n for n in numbers if n is not None)))
    return Question(text, language, tokens, tuple(named))


def _plausibility(reading: Question, likely: list[str]) -> float:
    """The mean frequency of its words in its language, with bonuses."""
    tokens, language = reading.tokens, reading.language
    labelled = {token for named in reading.named for token in range(named.first, named.end)}
    familiarity = sum(map(language.general_frequency, tokens.words(0, len(tokens))))
    mean = (familiarity + _NAMING_BONUS * len(labelled)) / max(len(tokens), 1)
    return mean + _LIKELY_BONUS * (language.code in likely)
