"""The sentences that a summary may quote, and what every method wants to know of them."""

from functools import cached_property

import numpy as np

from ...knowledge.ontology import Ontology
from ...text.columns import Flags, Floats, Ints
from ...text.discourse.cues import CUES, count_cues
from ...text.discourse.roles import assign_roles
from ...text.document import Document
from ...text.languages import get_language
from ...text.meanings import Abbreviation
from ...text.mentions import NO_CONCEPT
from ...text.rhetoric import Role
from ...text.tokens import tokenize
from .cohesion.form import defines_by_a_formula, well_formed
from .cohesion.introductions import Introductions
from .compression import Compression
from .placement import Placement
from .vectors import Vectors

NO_ROW = -1


class Candidates:
    """One row for each sentence, in reading order. Each column is computed when first used."""

    def __init__(
        self, document: Document, ontology: Ontology | None, sentences: Ints | None = None
    ) -> None:
        self.document = document
        self.ontology = ontology
        self.language = get_language(document.language)
        self.sentence: Ints = np.flatnonzero(document.is_body) if sentences is None else sentences
        """Each row's number in the document."""

    def __len__(self) -> int:
        return len(self.sentence)

    @cached_property
    def row_of(self) -> Ints:
        """For each sentence of the document, its row or `NO_ROW`."""
        rows = np.full(len(self.document.sentences), NO_ROW)
        rows[self.sentence] = np.arange(len(self))
        return rows

    @cached_property
    def token_row(self) -> Ints:
        """For each token of the document, its row or `NO_ROW`."""
        return self.row_of[self.document.token_sentence]

    @cached_property
    def section(self) -> Ints:
        return self.document.sentences.section[self.sentence]

    @cached_property
    def paragraph(self) -> Ints:
        return self.document.sentences.block[self.sentence]

    @cached_property
    def kind(self) -> Ints:
        return self.document.sentences.kind[self.sentence]

    @cached_property
    def texts(self) -> list[str]:
        text, sentences = self.document.text, self.document.sentences
        starts, ends = sentences.start[self.sentence], sentences.end[self.sentence]
        return [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]

    @cached_property
    def words(self) -> Ints:
        """Each sentence's length before any cut, as a limit counts it."""
        if not self.language.word_separator:
            return np.diff(self.document.token_bounds)[self.sentence]
        return np.fromiter(map(self.language.count_words, self.texts), np.int64, len(self))

    @cached_property
    def compression(self) -> Compression:
        return Compression(self.document)

    @cached_property
    def is_aside(self) -> Flags:
        """For each token of the document, whether it is in a bracket that is likely to be cut."""
        spans = self.compression.references()
        return np.searchsorted(np.ravel(spans), self.document.tokens.start, "right") % 2 == 1

    @cached_property
    def short_words(self) -> Ints:
        """An estimate of each sentence's length after its cuts, without making them."""
        bounds, sentence = self.document.token_bounds, self.sentence
        asides = np.append(0, self.is_aside.cumsum())
        tokens = np.maximum(bounds[sentence + 1] - bounds[sentence], 1)
        share = (asides[bounds[sentence + 1]] - asides[bounds[sentence]]) / tokens
        return np.maximum(self.words * (1 - share), 1).round().astype(int)

    @cached_property
    def abbreviations(self) -> dict[str, Abbreviation]:
        """The first definition of each, by its short form."""
        return {each.short: each for each in reversed(self.document.meanings.abbreviations)}

    @cached_property
    def antecedents(self) -> dict[int, int]:
        """For a sentence that opens with an anaphor, the sentence that it is taken to point to."""
        pairs = ((a.sentence, a.antecedent_sentence) for a in self.document.meanings.anaphors)
        return {own: own - 1 if other is None else other for own, other in pairs}

    @cached_property
    def introductions(self) -> Introductions:
        return Introductions(self.document, self.sentence, self.counts)

    @cached_property
    def quotable(self) -> Flags:
        """It looks like a whole statement: no fragment, question or run-on."""
        quotable = well_formed(self.texts, self.words)
        if len(self):
            quotable[0] |= defines_by_a_formula(self.document, int(self.sentence[0]))
        return quotable

    @cached_property
    def cues(self) -> dict[str, Ints]:
        """For each of `CUES`, how many such phrases each sentence has."""
        return dict(zip(CUES, self._cue_counts[self.sentence].T, strict=True))

    @cached_property
    def speaks_of_the_work(self) -> Flags:
        """It has "we" or "this study"."""
        return self.cues["self_reference"] + self.cues["author"] > 0

    @cached_property
    def _cue_counts(self) -> Ints:
        return count_cues(self.document)

    @cached_property
    def roles(self) -> list[Role]:
        return assign_roles(self.document, self.sentence, self._cue_counts)

    @cached_property
    def content_tokens(self) -> Ints:
        """The tokens of these sentences, less the stop words."""
        return np.flatnonzero((self.token_row != NO_ROW) & ~self.document.tokens.is_stop)

    @cached_property
    def counts(self) -> Vectors:
        """Sentences by `document.tokens.terms`, without the stop words."""
        tokens, content = self.document.tokens, self.content_tokens
        shape = len(self), len(tokens.terms)
        return Vectors.count(self.token_row[content], tokens.term[content], shape)

    @cached_property
    def idf(self) -> Floats:
        """For each term, Berry's 1 + log2(n / n(t)), with sentences as the documents."""
        return 1 + np.log2(max(len(self), 1) / np.maximum(self.counts.spread, 1))

    @cached_property
    def vectors(self) -> Vectors:
        return self.counts.tf_idf(self.idf)

    @cached_property
    def concepts(self) -> Vectors:
        """Sentences by `document.concepts`: how often each is mentioned, under any name."""
        mentions = self.document.mentions
        row = self.token_row[mentions.first_token]
        kept = (row != NO_ROW) & (mentions.concept != NO_CONCEPT)
        shape = len(self), len(self.document.concepts)
        return Vectors.count(row[kept], mentions.concept[kept], shape)

    @cached_property
    def placement(self) -> Placement | None:
        """None when no ontology names anything in these sentences."""
        if self.ontology is None or not len(self.concepts.row):
            return None
        return Placement(self.ontology, self.document.concepts, self.concepts)

    def terms_of(self, text: str) -> Flags:
        """For each of the document's terms, whether this other text has it."""
        wanted = set(tokenize(text, self.language).terms)
        terms = self.document.tokens.terms
        return np.fromiter(map(wanted.__contains__, terms), bool, len(terms))

    @cached_property
    def title_terms(self) -> Flags:
        return self.terms_of(self.document.title)
