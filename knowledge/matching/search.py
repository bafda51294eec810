"""Longest match of labels in a text."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, islice

import numpy as np

from ...text.columns import Flags, ints
from ...text.languages import Language
from ...text.mentions import NO_CONCEPT, Concept, Mentions
from ...text.tokens import Tokens, number_distinct
from ..index import bounds_of
from ..ontology import Ontology
from .coordination import Phrase, elided_phrases
from .dictionary import Candidates, dictionary_of
from .spelling import Spelling

_SHORT_FORM_WORDS = 5


def find_mentions(
    ontology: Ontology,
    tokens: Tokens,
    language: Language,
    *,
    text: str = "",
    within: Flags | None = None,
    abbreviations: Mapping[str, range] | None = None,
) -> tuple[tuple[Concept, ...], Mentions]:
    """A table of the concepts met, and mentions that do not overlap, each with its candidates.

    `text` is what was tokenized, and tells "in-flow" from "in flow". `within` marks the tokens at
    which a mention may start. Text with no capitals at all, such as a query, matches acronyms and
    names in lower case. `abbreviations` gives, for each short form that the text defines, the
    tokens of its long form; it then means that and nothing else.
    """
    search = _Search(ontology, tokens, language, text, abbreviations or {})
    allowed = np.ones(len(tokens), bool) if within is None else within
    phrases = search.longest_phrases(allowed)
    phrases += elided_phrases(phrases, tokens, search.spelling, search.candidates_for)
    return search.mentions(phrases, allowed)


class _Search:
    def __init__(
        self,
        ontology: Ontology,
        tokens: Tokens,
        language: Language,
        text: str,
        abbreviations: Mapping[str, range],
    ) -> None:
        self._dictionary = dictionary_of(ontology, language)
        self._tokens = tokens
        self._text = text
        self._heed_case = any(form != form.lower() for form in tokens.forms)
        self._words = tokens.forms
        """For each form, the text in which a label's capitals are sought."""
        self.spelling = Spelling(tokens, language)
        if abbreviations:
            self._expand(abbreviations)

    def _expand(self, abbreviations: Mapping[str, range]) -> None:
        tokens = self._tokens
        long_forms = {
            form: abbreviations[word]
            for form, word in enumerate(tokens.forms)
            if word in abbreviations
        }
        insets = [
            words.stop
            for form, words in long_forms.items()
            if words.stop < len(tokens)
            and tokens.form[words.stop] == form
            and self._text.startswith(") ", tokens.end[words.stop])
        ]
        self.spelling.expand(long_forms, insets)
        for short, long in self._compound_short_forms(abbreviations):
            self.spelling.expand_run(short, long)
        self._words = list(tokens.forms)
        for form, words in long_forms.items():
            self._words[form] = " ".join(tokens.words(words.start, words.stop))

    def _compound_short_forms(
        self, abbreviations: Mapping[str, range]
    ) -> Iterator[tuple[range, range]]:
        """Each use of a short form of several words, with its long form."""
        tokens = self._tokens
        compounds = {s.rstrip("."): long for s, long in abbreviations.items() if not s.isalnum()}
        if not compounds:
            return
        openings = {re.split(r"\W", short)[0] for short in compounds}
        opens = np.fromiter(map(openings.__contains__, tokens.forms), bool)
        for first in np.flatnonzero(opens[tokens.form]).tolist():
            for last in reversed(range(first + 1, min(first + _SHORT_FORM_WORDS, len(tokens)))):
                if long := compounds.get(self._text[tokens.start[first] : tokens.end[last]]):
                    yield range(first, last + 1), long
                    break

    def longest_phrases(self, allowed: Flags) -> list[Phrase]:
        """The mentions of several words. Where two overlap the longer wins, then the later.

        But no variant cuts through a label: "analysis of wave climate" has no "wave analysis".
        """
        taken, inside_label = bytearray(len(self._tokens)), bytearray(len(self._tokens) + 1)
        forms, form = self._words, self._tokens.form
        runs = list(self._known_runs(allowed))
        for first, end, _, is_label, is_doubtful in runs:
            if is_label and not is_doubtful:
                inside_label[first + 1 : end] = b"\1" * (end - first - 1)
        phrases = []
        for first, end, spelling, is_label, is_doubtful in reversed(runs):
            if 1 in taken[first:end] or (not is_label and inside_label[first] | inside_label[end]):
                continue
            words = tuple(map(forms.__getitem__, form[first:end].tolist()))
            may_be_split = not is_doubtful or self._is_tied(first)
            found = self._dictionary.candidates(spelling, words, self._heed_case, may_be_split)
            if found:
                taken[first:end] = b"\1" * (end - first)
                phrases.append(Phrase(first, end, found))
        return phrases

    def candidates_for(self, places: list[int]) -> Candidates:
        """What the tokens at these places would name if they stood side by side."""
        spelling = self._dictionary.spelling_of(self.spelling.key_of(places))
        if spelling is None:
            return ()
        words = tuple(self._words[self._tokens.form[place]] for place in places)
        return self._dictionary.candidates(spelling, words, self._heed_case, False)

    def mentions(
        self, phrases: list[Phrase], allowed: Flags
    ) -> tuple[tuple[Concept, ...], Mentions]:
        """The phrases, and the single words outside them."""
        choices, choice = self._single_words()
        choice[~allowed] = -1
        ends = np.arange(1, len(choice) + 1, dtype=np.int32)
        for first, end, candidates in phrases:
            choice[first:end] = -1
            choice[first], ends[first] = len(choices), end
            choices.append(candidates)
        firsts = np.flatnonzero(choice >= 0).astype(np.int32)
        chosen = list(map(choices.__getitem__, choice[firsts].tolist()))
        concepts, candidates = number_distinct(list(chain.from_iterable(chosen)))
        return tuple(map(self._dictionary.concept, concepts)), Mentions(
            first_token=firsts,
            end_token=ends[firsts],
            concept=np.full(len(firsts), NO_CONCEPT, np.int32),
            candidates=candidates,
            candidate_bounds=bounds_of(chosen),
        )

    def _single_words(self) -> tuple[list[Candidates], np.ndarray]:
        """The candidates of the forms that have any, and each token's place among them or -1."""
        forms, spellings = self._dictionary.look_up(self.spelling.form_key)
        choices = [
            self._dictionary.candidates(spelling, (self._words[form],), self._heed_case)
            for form, spelling in zip(forms.tolist(), spellings.tolist(), strict=True)
        ]
        form_choice = np.full(len(self._tokens.forms), -1)
        form_choice[forms] = ints(place if found else -1 for place, found in enumerate(choices))
        return choices, form_choice[self._tokens.form]

    def _known_runs(self, allowed: Flags) -> Iterator[tuple[int, int, int, bool, bool]]:
        """First token, end, spelling, `is_label` and doubt of each known run; shortest first.

        A run is doubtful if it may spell a label only by chance, as "is land" and "H and" do.
        """
        tokens, voiced = self._tokens, ~self.spelling.is_silent
        may_open = allowed & voiced
        is_slight = tokens.is_stop | (tokens.end - tokens.start == 1)
        for length, keys in islice(self.spelling.runs(self._dictionary.longest_run), 1, None):
            firsts, spellings = self._dictionary.look_up(keys)
            if not len(firsts):
                continue
            whole = may_open[firsts] & voiced[firsts + length - 1]
            firsts, spellings = firsts[whole], spellings[whole]
            doubtful = is_slight[firsts] | (is_slight[firsts + 1] & (length == 2))
            is_label = self._dictionary.is_label[spellings]
            columns = firsts, firsts + length, spellings, is_label, doubtful
            yield from zip(*(column.tolist() for column in columns), strict=True)

    def _is_tied(self, token: int) -> bool:
        """Whether a hyphen, or no gap at all, joins the token to the next."""
        start, end = self._tokens.end[token], self._tokens.start[token + 1]
        return start == end or self._text[start:end] in ("-", "\u2010", "\u2011")
