"""What a question asks for: the words that matter, and the kind of answer."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import numpy as np
from msgspec import Struct

from ....bus.options import Options
from ....knowledge.expansion import expand
from ....knowledge.ontology import Ontology
from ....knowledge.question import read_question
from ....text.columns import Flags
from ....text.languages import PartOfSpeech
from ..candidates import Candidates

AnswerKind = Literal["quantity", "time", "name", "cause", "comparison", "definition"]
_ONE_FACT = ("quantity", "time", "name")
_MOST_ASPECTS = 60
_FRAMING_WEIGHT = 0.3
_OFTEN_REWORDED = {PartOfSpeech.VERB: 0.6, PartOfSpeech.ADV: 0.6, PartOfSpeech.ADJ: 0.6}


class QuestionRules(Struct, frozen=True):
    framing: str = ""
    """Words that say how to answer, or name the document. The answer need not have them."""
    relations: str = ""
    """Words such as "effect", which an answer seldom has. They matter only if no others do."""
    families: tuple[str, ...] = ()
    """Each has the words for one notion, which stemming does not unite."""
    asks_for: dict[AnswerKind, str] = {}
    """The patterns of questions. The first group is the term to define, or a comparison's joint."""
    gives: dict[AnswerKind, str] = {}
    """What a sentence with such an answer looks like."""
    raises: str = "(?!)"
    """A sentence that raises a matter and leaves it open, as a statement of aims does."""


class Aspect(NamedTuple):
    """One word of the question that is no stop word."""

    word: str
    stem: str
    tokens: tuple[int, ...]
    is_framing: bool
    weight: float


class Query:
    def __init__(
        self, options: Options, ontologies: Iterable[Ontology], sources: Sequence[Candidates]
    ) -> None:
        languages = [each for each, _ in Counter(s.language for s in sources).most_common()]
        self.question = read_question((options.query or "").strip(), ontologies, languages)
        self.language = self.question.language
        self.is_reviewed = options.expansions is not None
        rules = self.language.data("questions", QuestionRules)
        text = self.question.text.lower()
        asked = {kind: re.search(pattern, text) for kind, pattern in rules.asks_for.items()}
        self.kind: AnswerKind | None = next((kind for kind in rules.asks_for if asked[kind]), None)
        self.is_pointed = self.kind in _ONE_FACT
        """One fact answers it. Any other question is open."""
        self.term = found[1] if (found := asked.get("definition")) else ""
        framing = set(self.language.stems(rules.framing.split()))
        self.aspects = self._aspects(framing.union(self.language.stems(rules.relations.split())))
        if all(aspect.is_framing for aspect in self.aspects):
            self.aspects = self._aspects(framing)
        framing_words = {aspect.word for aspect in self.aspects if aspect.is_framing}
        if self.kind == "cause" and (cue := asked["cause"]):
            # An answer may word a cause in many ways, and `gives` knows them.
            cues = [each for each in self.aspects if cue.start() <= self._start(each) < cue.end()]
            self.aspects = [each for each in self.aspects if each not in cues]
            framing_words.update(each.word for each in cues)
        added = expand(self.question, languages, options.expansions)
        self.expansions = tuple(each for each in added if each.of not in framing_words)
        self.is_essential = np.array([not aspect.is_framing for aspect in self.aspects], bool)
        self.sides = self._sides(asked.get("comparison"))
        """The essential aspects of each thing that is compared, or else all of them as one."""

    @property
    def phrases(self) -> list[str]:
        """The pairs of essential words that stand side by side."""
        words = {a.tokens[0]: a.word for a in self.aspects if not a.is_framing}
        separator = self.language.word_separator
        return [words[at] + separator + words[at + 1] for at in words if at + 1 in words]

    def aspects_within(self, first: int, end: int) -> list[int]:
        """The aspects that a run of the question's tokens has."""
        own = enumerate(aspect.tokens for aspect in self.aspects)
        return [number for number, tokens in own if any(first <= each < end for each in tokens)]

    def _start(self, aspect: Aspect) -> int:
        return int(self.question.tokens.start[aspect.tokens[0]])

    def _sides(self, comparison: re.Match[str] | None) -> list[Flags]:
        joint = comparison.start(1) if comparison else 0
        is_first = np.array([self._start(aspect) < joint for aspect in self.aspects], bool)
        sides = [self.is_essential & is_first, self.is_essential & ~is_first]
        return sides if all(side.any() for side in sides) else [self.is_essential]

    def _aspects(self, framing: set[str]) -> list[Aspect]:
        tokens = self.question.tokens
        words = tokens.words(0, len(tokens))
        tags = self.language.parts_of_speech(words)
        labelled = {
            token
            for named in self.question.named
            if named.end - named.first > 1
            for token in range(named.first, named.end)
        }
        places: dict[str, list[int]] = {}
        for token in np.flatnonzero(~tokens.is_stop).tolist():
            places.setdefault(tokens.terms[tokens.term[token]], []).append(token)
        aspects = []
        for stem, own in list(places.items())[:_MOST_ASPECTS]:
            is_framing = stem in framing and labelled.isdisjoint(own)
            weight = _FRAMING_WEIGHT if is_framing else _OFTEN_REWORDED.get(tags[own[0]], 1.0)
            aspects.append(Aspect(words[own[0]], stem, tuple(own), is_framing, weight))
        return aspects
