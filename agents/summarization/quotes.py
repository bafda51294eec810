"""A sentence as a summary gives it, and the earlier sentences that it cannot do without."""

import re
from dataclasses import dataclass
from functools import cached_property

from ...text.meanings import Abbreviation
from .candidates import NO_ROW, Candidates
from .cohesion.form import is_balanced
from .cohesion.introductions import Introduction
from .cohesion.rules import patterns_of
from .cohesion.ties import Tie, cohesion_of
from .cohesion.verdicts import dispute_around
from .quotations import starts_within_a_quotation

_NAME = re.compile(r"[^\W_]+(?:[-/&][^\W_]+)*", re.ASCII)
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_OPENING_WORDS = 4
_MOST_SWAPPED = 1 / 3


@dataclass(frozen=True)
class Quote:
    source: Candidates
    row: int
    spans: tuple[tuple[int, int], ...]
    text: str
    words: int
    score: float = 0.0
    why: str = ""

    @classmethod
    def of(
        cls, source: Candidates, row: int, *, verbatim: bool, satellites: bool = False
    ) -> "Quote":
        sentences, sentence = source.document.sentences, source.sentence[row]
        spans = ((int(sentences.start[sentence]), int(sentences.end[sentence])),)
        if not verbatim:
            spans = source.compression.cut(int(sentence), satellites=satellites)
        text = source.compression.text(spans)
        return cls(source, row, spans, text, source.language.count_words(text))

    @property
    def sentence(self) -> int:
        return int(self.source.sentence[self.row])

    @cached_property
    def opening(self) -> list[str]:
        return self.text.replace(",", "").split()[:_OPENING_WORDS]

    @cached_property
    def terms(self) -> frozenset[str]:
        counts, terms = self.source.counts, self.source.document.tokens.terms
        return frozenset(map(terms.__getitem__, counts.column[counts.entries(self.row)].tolist()))

    @property
    def says_what_is_done(self) -> bool:
        """It speaks of the work, and states no finding."""
        cues, row = self.source.cues, self.row
        is_finding = cues["result"][row] or cues["conclusion"][row]
        return bool(self.source.speaks_of_the_work[row] and not is_finding)

    def differs_in_fact(self, other: "Quote") -> bool:
        """Only one of the two is negated, or they have other figures, or swap a word."""
        mine, theirs = (set(_NUMBER.findall(each.text)) for each in (self, other))
        pairs = list(zip(self.text.split(), other.text.split(), strict=False))
        is_parallel = sum(a != b for a, b in pairs) <= _MOST_SWAPPED * len(pairs)
        return (
            self._is_negated != other._is_negated
            or bool(mine - theirs and theirs - mine)
            or bool(is_parallel and self.terms - other.terms and other.terms - self.terms)
        )

    @property
    def _is_negated(self) -> bool:
        return bool(patterns_of(self.source.language).negation.search(self.text.lower()))

    @cached_property
    def leans_on(self) -> list[int] | None:
        """The rows that must come before it. None if no row can make it whole."""
        source = self.source
        if not (source.quotable[self.row] and is_balanced(self.text)):
            return None
        if starts_within_a_quotation(source.document, self.sentence):
            return None
        tie = cohesion_of(source.language).tie(self.text)
        if tie is Tie.BROKEN:
            return None
        if tie is Tie.NONE or self.sentence == source.document.is_body.argmax():
            return []
        antecedent = source.antecedents.get(self.sentence, self.sentence - 1)
        rows = source.row_of[antecedent : self.sentence].tolist()
        is_settled = rows and NO_ROW not in rows and source.introductions.settle(rows, self.row)
        return rows if is_settled else None

    @cached_property
    def dispute(self) -> list[int]:
        """The rows of a claim and of its rejection, if it is either or stands between them."""
        found = dispute_around(self.source.document, self.sentence)
        rows = self.source.row_of[list(found)].tolist() if found else []
        return [row for row in rows if row != NO_ROW]

    @cached_property
    def introductions(self) -> list[Introduction]:
        return list(self.source.introductions.needed_by(self.row))

    @cached_property
    def abbreviations(self) -> list[Abbreviation]:
        """Those that it uses, of the ones that the document defines."""
        defined = self.source.abbreviations
        names = _NAME.findall(self.text) if defined else ()
        parts = (part for name in names if not name.islower() for part in (name, *name.split("-")))
        found = (defined.get(part) or defined.get(part.removesuffix("s")) for part in parts)
        return list(dict.fromkeys(filter(None, found)))

    def explains(self, abbreviation: Abbreviation) -> bool:
        if self.sentence == abbreviation.sentence:
            return True
        text = self.text.lower()
        is_spelt_out = (
            abbreviation.long.lower() in text or f"({abbreviation.short.lower()})" in text
        )
        return is_spelt_out and abbreviation in self.abbreviations
