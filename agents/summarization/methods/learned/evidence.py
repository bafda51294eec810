"""What both models read from a document."""

from functools import cached_property
from itertools import count

import numpy as np

from .....text.columns import Flags, Floats, Ints
from .....text.structure import Kind, SectionRole
from ...candidates import Candidates
from .phrases import Phrases
from .vocabulary import Usage
from .zones import ZONES, zones_of

_SHORTEST_ABSTRACT = 40
_CONCEPT_WEIGHTS = ("concept_spread", "kinship", "branch_share", "specificity", "subject")


class Evidence:
    def __init__(self, candidates: Candidates, phrases: Phrases, usage: Usage) -> None:
        self.candidates = candidates
        self.phrases = phrases
        self.usage = usage
        self.zone = zones_of(candidates)

    @cached_property
    def zone_spread(self) -> Ints:
        """Zones by phrases: the number of sentences there that have the phrase."""
        counts, size = self.phrases.counts, len(self.phrases)
        cells = self.zone[counts.row] * size + counts.column
        return np.bincount(cells, minlength=len(ZONES) * size).reshape(len(ZONES), size)

    @cached_property
    def in_title(self) -> Flags:
        """For each phrase, whether the title or a keyword has it."""
        metadata = self.candidates.document.metadata
        return self.counts_in_text(" ".join([metadata.title, *metadata.keywords])) > 0

    @cached_property
    def in_abstract(self) -> Ints | None:
        """For each phrase, its uses in the authors' own abstract, if the document has one."""
        document = self.candidates.document
        own = (
            document.is_running_text
            & document.in_sections(SectionRole.ABSTRACT)
            & ~document.is_body
        )
        terms = document.tokens.term[own[document.token_sentence]].astype(np.int64)
        return self.phrases.counts_in(terms) if len(terms) >= _SHORTEST_ABSTRACT else None

    @cached_property
    def in_headings(self) -> Ints:
        """For each term, how often the headings have it."""
        document = self.candidates.document
        is_heading = (document.sentences.kind == Kind.HEADING) & (document.sentences.section > 0)
        terms = document.tokens.term[is_heading[document.token_sentence]]
        return np.bincount(terms, minlength=self.phrases.terms)

    @cached_property
    def stands_in(self) -> Floats:
        """For each sentence, how far its cues and its place let it stand in for the abstract."""
        cues, row = self.candidates.cues, np.arange(len(self.candidates))
        has_cue = cues["self_reference"] + cues["aim"] + cues["conclusion"] > 0
        return has_cue + 0.5 * ((row < 5) | (row >= len(row) - 10))

    @cached_property
    def abbreviated(self) -> Floats:
        """For each term of a long form, the share of the sentences that use its abbreviation."""
        document, spread = self.candidates.document, self.phrases.counts.spread
        uses = np.zeros(self.phrases.terms)
        for each in self.candidates.abbreviations.values():
            start, end = (
                document.sentences.start[each.sentence],
                document.sentences.end[each.sentence],
            )
            short, long = (self._terms_within(name, start, end) for name in (each.short, each.long))
            uses[long] = np.maximum(uses[long], min(spread[short].tolist(), default=0))
        return uses / len(self.candidates)

    def counts_in_text(self, text: str) -> Ints:
        """How often another text has each of the document's phrases."""
        language, terms = self.candidates.language, self.candidates.document.tokens.terms
        numbers = dict(zip(terms, count()))
        stems = language.stems(language.split_words(text)[0])
        return self.phrases.counts_in(np.array([numbers.get(stem, -1) for stem in stems], np.int64))

    def _terms_within(self, name: str, start: int, end: int) -> Ints:
        tokens = self.candidates.document.tokens
        place = self.candidates.document.text.find(name, start, end)
        first, last = tokens.start.searchsorted(np.array([place, place + len(name)], np.int32))
        return tokens.term[first : last if place >= 0 else first]

    @cached_property
    def concept_weights(self) -> dict[str, Floats]:
        """For each of the document's concepts, what the ontology's structure says of it."""
        candidates = self.candidates
        concepts, placement = candidates.document.concepts, candidates.placement
        if placement is None:
            return dict.fromkeys(_CONCEPT_WEIGHTS, np.zeros(len(concepts)))
        mentions = placement.mentions.value.sum()
        weights = (
            placement.mentions.spread / len(candidates),
            placement.kinship / len(candidates),
            placement.mass[placement.branch] / mentions,
            placement.specificity[placement.lineage.column[placement.lineage.bounds[:-1]]],
            np.array([concept.score for concept in concepts]),
        )
        return dict(zip(_CONCEPT_WEIGHTS, weights, strict=True))
