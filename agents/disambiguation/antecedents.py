"""What each anaphor stands for. A doubtful link is left unresolved."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import chain

import numpy as np

from ...text.document import Document
from ...text.languages import NOUNS, VERBS, Language, PartOfSpeech
from ...text.meanings import Anaphor
from .anaphors import Cue, Kind, anaphora_of
from .syntax import Syntax

_SENTENCES_SEARCHED = 3
_PHRASE_WORDS = 4
_SUBJECT_WORDS = 20
_NO_NOUN_SUBJECT = (PartOfSpeech.PRON, PartOfSpeech.SCONJ)


def resolve_anaphors(
    document: Document, language: Language, *, in_full: bool
) -> tuple[Anaphor, ...]:
    """Unless `in_full`, those that can only lean on the sentence just before stay unresolved.

    That sentence is all that a summary needs to know, and it takes no parts of speech to find.
    """
    resolver = _Resolver(document, language)
    cues = list(anaphora_of(language).cues(document))
    wanted = cues if in_full else resolver.far_reaching(cues)
    anaphors = [*resolver.anaphors(wanted), *map(resolver.unresolved, set(cues) - set(wanted))]
    return tuple(sorted(anaphors, key=lambda anaphor: anaphor.sentence))


class _Resolver:
    def __init__(self, document: Document, language: Language) -> None:
        self._document, self._tokens = document, document.tokens
        self._syntax = Syntax(document, language)
        self._anaphora = anaphora_of(language)
        self._bounds = document.token_bounds.tolist()
        self._running = np.flatnonzero(document.is_running_text).tolist()
        self._starts = document.sentences.start.tolist()
        self._section = document.sentences.section.tolist()

    def far_reaching(self, cues: list[Cue]) -> list[Cue]:
        """The cues that may point somewhere other than the sentence just before."""
        pronouns = {cue.sentence for cue in cues if cue.kind is Kind.PERSONAL}
        links = [(own, other) for own in pronouns for other in self._earlier(own, 1)]
        chained = {sentence for link in links if link[1] in pronouns for sentence in link}
        return [cue for cue in cues if cue.sentence in chained or self._may_reach_far(cue)]

    def unresolved(self, cue: Cue) -> Anaphor:
        return self._anaphor(cue, None, None)

    def anaphors(self, cues: list[Cue]) -> Iterator[Anaphor]:
        self._syntax.prepare(chain.from_iterable(map(self._words_needed, cues)))
        heads = list(map(self._head, cues))
        repeats = list(map(self._repeated, cues, heads))
        around = (self._run_around(at) for at in repeats if at is not None)
        self._syntax.prepare(chain.from_iterable(around))
        last: Anaphor | None = None
        for cue, head, repeat in zip(cues, heads, repeats, strict=True):
            if repeat is not None and repeat >= self._bounds[cue.sentence]:
                continue  # it points into its own sentence
            if cue.kind is Kind.PERSONAL:
                antecedent = self._continued(cue, last) or self._subject(cue)
            elif cue.kind is Kind.SELECTIVE:
                antecedent = None
            elif repeat is not None:
                antecedent = self._span(self._phrase_up_to(repeat))
            else:
                antecedent = self._statement(cue, head)
            anaphor = self._anaphor(cue, head, antecedent)
            last = anaphor if cue.kind is Kind.PERSONAL else None
            yield anaphor

    def _may_reach_far(self, cue: Cue) -> bool:
        if self._earlier(cue.sentence, 1) not in ([], [cue.sentence - 1]):
            return True
        words = () if cue.kind is Kind.PERSONAL else self._words_needed(cue)
        uses = (self._repeated(cue, word) for word in words if not self._tokens.is_stop[word])
        before = range(self._bounds[max(cue.sentence - 1, 0)], self._bounds[cue.sentence])
        return any(use is not None and use not in before for use in uses)

    def _anaphor(self, cue: Cue, head: int | None, antecedent: tuple[int, int] | None) -> Anaphor:
        start, end = self._span(range(cue.token, (head or cue.token) + 1))
        sentence = bisect_right(self._starts, antecedent[0]) - 1 if antecedent else None
        return Anaphor(cue.sentence, start, end, antecedent, sentence)

    def _earlier(self, sentence: int, count: int) -> list[int]:
        """The running sentences before this one in its section, nearest first."""
        place, section = bisect_left(self._running, sentence), self._section
        before = self._running[max(place - count, 0) : place]
        return [other for other in reversed(before) if section[other] == section[sentence]]

    def _words_needed(self, cue: Cue) -> range:
        if cue.kind is not Kind.PERSONAL:
            first = cue.token + 1
            return range(first, min(self._run_end(first + 1, 1), len(self._tokens)))
        for previous in self._earlier(cue.sentence, 1):
            words = range(*self._bounds[previous : previous + 2])[:_SUBJECT_WORDS]
            verbs = (
                token for token in words[2:] if self._word(token) in self._anaphora.auxiliaries
            )
            return range(words.start, next(verbs, words.stop))
        return range(0)

    def _run_around(self, token: int) -> range:
        """The content words that could be in this noun's phrase; none if it stands alone."""
        end = self._run_end(token + 1, 1) if self._anaphora.rules.head_first else token + 1
        run = range(self._run_end(token - 1, -1) + 1, end)
        return run if len(run) > 1 else range(0)

    def _run_end(self, token: int, step: int) -> int:
        is_stop, limit = self._tokens.is_stop, token + step * _PHRASE_WORDS
        while token != limit and 0 <= token < len(is_stop) and not is_stop.item(token):
            token += step
        return token

    def _head(self, cue: Cue) -> int | None:
        """The noun that a demonstrative determines."""
        if cue.kind is Kind.PERSONAL:
            return None
        has_article = cue.number == "any" and self._syntax.tag(cue.token + 1) is PartOfSpeech.DET
        return self._head_of(self._syntax.noun_phrase_after(cue.token + has_article))

    def _head_of(self, phrase: range) -> int | None:
        nouns = self._syntax.nouns(phrase)
        return nouns[0 if self._anaphora.rules.head_first else -1] if nouns else None

    def _repeated(self, cue: Cue, head: int | None) -> int | None:
        """The nearest earlier use of the demonstrative's noun."""
        if head is None:
            return None
        term = self._tokens.term.item(head)
        is_shell = self._tokens.terms[term] in self._anaphora.shell_terms
        earlier = self._earlier(cue.sentence, 1 if is_shell else _SENTENCES_SEARCHED)
        first = self._bounds[min(earlier, default=cue.sentence)]
        uses = (self._tokens.term[first : cue.token] == term).nonzero()[0] + first
        for use in reversed(uses.tolist()):
            if self._word(use).lower() == self._word(head).lower():
                return use
        return None

    def _phrase_up_to(self, noun: int) -> range:
        phrase = self._syntax.noun_phrase(noun)
        return phrase if self._anaphora.rules.head_first else range(phrase.start, noun + 1)

    def _statement(self, cue: Cue, head: int | None) -> tuple[int, int] | None:
        """A bare "this", or "this result", sums up the sentence before."""
        if head is None:
            is_bare = not self._syntax.noun_phrase_after(cue.token)
            sums_up = is_bare and self._word(cue.token).lower() in self._anaphora.for_statements
        else:
            sums_up = self._tokens.terms[self._tokens.term[head]] in self._anaphora.shell_terms
        sentences = self._document.sentences
        for previous in self._earlier(cue.sentence, 1 if sums_up else 0):
            return sentences.start.item(previous), sentences.end.item(previous)
        return None

    def _continued(self, cue: Cue, last: Anaphor | None) -> tuple[int, int] | None:
        """A pronoun that opened the sentence before still stands for the same thing."""
        if last is None or [last.sentence] != self._earlier(cue.sentence, 1):
            return None
        same = self._document.text[last.start : last.end].lower() == self._word(cue.token).lower()
        return last.antecedent if same else None

    def _subject(self, cue: Cue) -> tuple[int, int] | None:
        """The subject of the sentence before, if it agrees in number."""
        words = self._words_needed(cue)
        for phrase in self._phrases_before_verb(words):
            head = self._head_of(phrase)
            if head is not None and self._may_be_subject(phrase, words.start):
                fits = self._fits(head, cue)
                return self._span(self._with_complement(phrase)) if fits else None
        return None

    def _fits(self, noun: int, cue: Cue) -> bool:
        if self._word(cue.token).lower() in self._anaphora.for_people:
            return self._syntax.tag(noun) is PartOfSpeech.PROPN
        word = self._word(noun)
        is_symbol = len(word) == 1 and word.isascii()
        return not is_symbol and self._anaphora.agrees(word, cue.number)

    def _phrases_before_verb(self, words: range) -> Iterator[range]:
        token = words.start
        while token < words.stop:
            tag = self._syntax.tag(token)
            if tag in NOUNS:
                phrase = self._syntax.noun_phrase(token)
                yield range(max(phrase.start, words.start), phrase.stop)
                token = phrase.stop
            elif tag in _NO_NOUN_SUBJECT or (tag in VERBS and token > words.start + 1):
                return
            else:
                token += 1

    def _may_be_subject(self, phrase: range, opening: int) -> bool:
        if markers := self._anaphora.subject_markers:
            return self._word(phrase.stop) in markers
        before = phrase.start - 1
        while before >= opening and self._syntax.tag(before) is PartOfSpeech.DET:
            before -= 1
        return before < opening or self._syntax.tag(before) is not PartOfSpeech.ADP

    def _with_complement(self, phrase: range) -> range:
        """Extends "the height" to "the height of the crest"."""
        link = phrase.stop
        if self._word(link) not in self._anaphora.complement_markers:
            return phrase
        link += self._syntax.tag(link + 1) is PartOfSpeech.DET
        complement = self._syntax.noun_phrase_after(link)
        return range(phrase.start, complement.stop) if complement else phrase

    def _word(self, token: int) -> str:
        return self._tokens.forms[self._tokens.form.item(token)]

    def _span(self, words: range) -> tuple[int, int]:
        return self._tokens.start.item(words.start), self._tokens.end.item(words.stop - 1)
