"""What a query means: its words, as the library's languages would put them, and its concepts."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....knowledge.expansion import translations
from ....knowledge.question import Question
from ....text.languages import Language
from ....text.tokens import tokenize
from ..store.indexing import concept_token

_MOST_WORDS = 100


class Word(NamedTuple):
    """Its stems and translations count as one term, with one frequency (Pirkola, 1998)."""

    stems: tuple[str, ...]
    translations: tuple[str, ...] = ()
    weight: float = 1.0

    @property
    def terms(self) -> tuple[str, ...]:
        return self.stems + self.translations


class Topic(NamedTuple):
    """Words that name a concept."""

    words: tuple[int, ...]
    """Places among the query's words."""
    concepts: tuple[str, ...]
    """The tokens of the concepts that they may name."""


class Meaning(NamedTuple):
    words: tuple[Word, ...] = ()
    topics: tuple[Topic, ...] = ()

    @property
    def groups(self) -> list[tuple[str, ...]]:
        """The tokens of each word, then of each topic."""
        return [word.terms for word in self.words] + [topic.concepts for topic in self.topics]

    @property
    def tokens(self) -> list[str]:
        return list(dict.fromkeys(token for group in self.groups for token in group))


def interpret(question: Question, languages: Sequence[Language]) -> Meaning:
    """`languages` are the library's, most common first."""
    tokens = question.tokens
    # A query of nothing but stop words is taken at its word.
    content = np.flatnonzero(~tokens.is_stop | tokens.is_stop.all())[:_MOST_WORDS].tolist()
    terms = tokens.term.tolist()
    repeats = Counter(terms[token] for token in content)
    places = {term: place for place, term in enumerate(repeats)}
    examples = {terms[token]: token for token in reversed(content)}
    topics = (
        Topic(
            tuple(sorted({places[t] for t in terms[named.first : named.end] if t in places})),
            tuple(concept_token(named.ontology.iri(concept)) for concept in named.concepts),
        )
        for named in question.named[:_MOST_WORDS]
    )
    words = (_word(question, examples[term], languages, repeats[term] ** 0.5) for term in repeats)
    return Meaning(tuple(words), tuple(dict.fromkeys(topics)))


def _word(question: Question, token: int, languages: Sequence[Language], weight: float) -> Word:
    tokens = question.tokens
    [written] = tokens.words(token, token + 1)
    others = [language for language in languages if language.code != question.language.code]
    stems = dict.fromkeys([tokens.terms[tokens.term[token]]])
    stems |= dict.fromkeys(stem for language in others for stem in language.stems([written]))
    translated = dict.fromkeys(
        term
        for language in others
        for translation in translations(written, question.language, language)
        for term in _single_term(translation, language)
        if term not in stems
    )
    return Word(tuple(stems), tuple(translated), weight)


def _single_term(text: str, language: Language) -> list[str]:
    tokens = tokenize(text, language)
    return tokens.terms if len(tokens) == 1 and not tokens.is_stop[0] else []
