"""Identification: the simple sentences that speak of a term, each with its subject."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from ....knowledge.lexicon import get_wordnet
from ....text.definitions import TERM, is_definition, marked, without_brackets
from ....text.discourse.wording import Wording
from ....text.languages import NOUNS, PartOfSpeech
from ....text.tokens import tokenize
from ..cohesion.form import is_balanced
from ..cohesion.ties import Tie, cohesion_of
from ..quotes import Quote
from .uses import Span, Uses
from .viewpoints import Viewpoint, phrasing_of

_MOST_SENTENCES = 60
"""Of one document: the first that have the term as their subject, then the first of the rest."""
_SHORTEST_CLAUSE = 4
_OPENS_A_PREDICATE = (PartOfSpeech.VERB, PartOfSpeech.AUX, PartOfSpeech.ADV, PartOfSpeech.PRON)
_SAID_OF_A_MODIFIER = (Viewpoint.HISTORY, Viewpoint.PRODUCT, Viewpoint.REFERENCE)
"""What is said of "the CSS specification" in these ways is said of CSS."""


class Prominence(IntEnum):
    """The term's part in a sentence."""

    MODIFIER = 0
    HEAD = 1
    SUBJECT = 2


class Subject(NamedTuple):
    written: str
    marked: str
    """As the patterns read it, so that "the north breakwater" is not taken for any breakwater."""


@dataclass(frozen=True, eq=False)
class Statement:
    quote: Quote
    subject: str | None
    """Restored from an earlier clause or sentence."""
    prominence: Prominence
    viewpoints: list[Viewpoint]
    is_plain_definition: bool
    """It sets out to define the term."""
    terms: frozenset[str]
    """The stems of its content words, without the term's own."""

    @property
    def text(self) -> str:
        return f"[{self.subject}] {self.quote.text}" if self.subject else self.quote.text


def dice(one: Statement, other: Statement) -> float:
    return 2 * len(one.terms & other.terms) / (len(one.terms) + len(other.terms) or 1)


class Identification:
    def __init__(self, uses: Uses, *, verbatim: bool) -> None:
        self._uses = uses
        self._source = uses.source
        self._text = uses.source.document.text
        self._language = uses.source.language
        self._phrasing = phrasing_of(uses.source.language)
        self._verbatim = verbatim

    def statements(self) -> Iterator[Statement]:
        subjects = {row: self._subject(row) for row in self._uses.spans}
        for row in sorted(sorted(subjects, key=lambda row: not subjects[row])[:_MOST_SENTENCES]):
            yield from self._simple_sentences(row, subjects[row])
            if subject := subjects[row]:
                yield from self._continuations(row, subject)

    def _subject(self, row: int) -> Subject | None:
        """The sentence's subject as it is written, if the term is its head."""
        (start, end), (first, last) = self._bounds(row), self._uses.spans[row][0]
        before, after = self._text[start:first], without_brackets(self._text[last:end])
        after = after.lstrip('"”»」』)）')
        phrasing = self._phrasing
        opening = marked(before.rstrip("(（") + TERM, []).removesuffix(TERM.lower())
        if not (phrasing.before_subject.fullmatch(opening) and phrasing.after_subject.match(after)):
            return None
        if phrasing.rules.verb_follows and not self._opens_a_predicate(
            before, (first, last), after
        ):
            return None
        modifiers = before.rpartition(", ")[2] if self._language.word_separator else ""
        is_plain = modifiers.replace(" ", "").replace("-", "").isalnum()
        modifiers, marker = modifiers * is_plain, phrasing.rules.subject_marker
        return Subject(
            modifiers + self._text[first:last] + marker, modifiers.lower() + TERM + marker
        )

    def _opens_a_predicate(self, before: str, term: Span, after: str) -> bool:
        split = self._language.split_words
        subject, rest = split(before + self._text[slice(*term)])[0], split(after)[0]
        tags = self._language.parts_of_speech(subject + rest)
        has_verb = any(tag in _OPENS_A_PREDICATE[:2] for tag in tags[: len(subject) - 1][-2:])
        if has_verb or not rest:
            return False
        if tags[len(subject)] in _OPENS_A_PREDICATE:
            return True
        # The tagger takes the verb of "Groynes trap sand" for a noun. Then no finite one is left.
        may_be_verb = get_wordnet().senses(rest[0], self._language, PartOfSpeech.VERB)
        return bool(may_be_verb) and not any(Wording(after, self._language).is_finite)

    def _continuations(self, row: int, subject: Subject) -> Iterator[Statement]:
        """The next sentences of the paragraph, while they only point back at their subject."""
        source = self._source
        blocks = source.document.sentences.block
        for later in range(row + 1, len(source)):
            is_next = source.sentence[later] - source.sentence[row] == later - row
            if not is_next or blocks[source.sentence[later]] != blocks[source.sentence[row]]:
                return
            pronoun = self._phrasing.same_subject.match(source.texts[later])
            if not pronoun or later in self._uses.spans:
                return
            yield from self._simple_sentences(later, subject, pronoun.end())

    def _simple_sentences(
        self, row: int, subject: Subject | None, pronoun: int | None = None
    ) -> Iterator[Statement]:
        """`pronoun` is the length of the opening that the subject replaces, if it does."""
        if not self._source.quotable[row]:
            return
        whole = Quote.of(self._source, row, verbatim=self._verbatim)
        start, end = self._bounds(row)
        start += 0 if self._verbatim else pronoun or 0
        joint = self._joint(start, end) if subject and not self._verbatim else None
        clauses = [(start, joint[0]), (joint[1], end)] if joint else [(start, end)]
        is_entry = self._uses.title_share == 1  # All that a term's own entry says is about it.
        heads = [] if subject else list(self._heads(row))
        prominence = Prominence.SUBJECT if subject else Prominence(bool(heads) or is_entry)
        places = heads or self._uses.spans.get(row, [])
        for number, clause in enumerate(clauses):
            restored = subject if number or pronoun is not None else None
            quote = self._clipped(whole, clause, keeps_case=restored is not None)
            statement = self._statement(quote, restored, prominence, places)
            if self._stands_alone(statement):
                yield statement

    def _joint(self, start: int, end: int) -> Span | None:
        """Where a second predicate of the same subject begins."""
        found = self._phrasing.joint.search(self._text, start, end)
        if not found:
            return None
        first, second = self._text[start : found.start()], self._text[found.end() : end]
        shortest = min(map(self._language.count_words, (first, second)))
        is_simple = is_balanced(first) and not self._phrasing.subordinate.search(first)
        return found.span() if is_simple and shortest >= _SHORTEST_CLAUSE else None

    def _clipped(self, quote: Quote, clause: Span, *, keeps_case: bool) -> Quote:
        clipped = ((max(start, clause[0]), min(end, clause[1])) for start, end in quote.spans)
        spans = tuple((start, end) for start, end in clipped if start < end)
        text = self._source.compression.text(spans)
        if keeps_case and spans:
            text = self._text[spans[0][0]] + text[1:]
        return replace(quote, spans=spans, text=text, words=self._language.count_words(text))

    def _heads(self, row: int) -> Iterator[Span]:
        """The uses of the term that do not merely modify another noun."""
        document, offset = self._source.document, self._phrasing.rules.head_offset
        tokens, sentence = document.tokens, self._source.sentence[row]
        first, end = document.token_bounds[sentence : sentence + 2].tolist()
        tags = self._language.parts_of_speech(tokens.words(first, end))
        for start, stop in self._uses.spans[row]:
            own = tokens.start.searchsorted([start, stop]) - [0, 1]
            beside = own[int(offset > 0)] + offset
            is_joined = first <= beside < end and tokens.joined[beside + (offset < 0)]
            modifies = offset and is_joined and tags[beside - first] in NOUNS
            if not (modifies or self._text.startswith("-", stop)):
                yield start, stop

    def _statement(
        self, quote: Quote, subject: Subject | None, prominence: Prominence, places: list[Span]
    ) -> Statement:
        pieces = [subject.marked] if subject else []
        for start, end in quote.spans:
            inside = [(a - start, b - start) for a, b in places if start <= a and b <= end]
            pieces.append(marked(self._text[start:end], inside))
        sentence = self._language.word_separator.join(pieces)
        tokens = tokenize(sentence.replace(TERM, " "), self._language)
        terms = frozenset(tokens.terms[term] for term in tokens.term[~tokens.is_stop])
        viewpoints = self._phrasing.viewpoints(sentence)
        if prominence is Prominence.MODIFIER:
            viewpoints = [each for each in viewpoints if each in _SAID_OF_A_MODIFIER]
        is_plain = bool(prominence) and is_definition(sentence, self._language, in_passing=False)
        return Statement(
            quote, subject and subject.written, prominence, viewpoints, is_plain, terms
        )

    def _stands_alone(self, statement: Statement) -> bool:
        quote = statement.quote
        if not (statement.terms and is_balanced(quote.text)):
            return False
        if self._phrasing.question.search(quote.text):
            return False
        whole = self._language.word_separator.join(filter(None, (statement.subject, quote.text)))
        leans = not statement.subject and quote.sentence in self._source.antecedents
        has_verb = statement.prominence is Prominence.SUBJECT
        return not leans and cohesion_of(self._language).tie(whole, has_verb=has_verb) is Tie.NONE

    def _bounds(self, row: int) -> Span:
        sentences, sentence = self._source.document.sentences, self._source.sentence[row]
        return int(sentences.start[sentence]), int(sentences.end[sentence])
