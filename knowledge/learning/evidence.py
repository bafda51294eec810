"""A second pass over the corpus, for what it says about the chosen terms."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

import numpy as np
from scipy import sparse

from ...text.columns import Ints
from ...text.definitions import defines
from .candidates import Candidates
from .corpus import Corpus
from .statements import Statement, find_statements, outermost
from .terms import Vocabulary

_SHORTEST_EXAMPLE, _LONGEST_EXAMPLE = 60, 300
_LONGEST_QUOTATION = 600
_SUBJECT_WITHIN = 5
"""Characters before a term that still leave it the opening of its sentence: an article."""
_DEFINITION_TRIES = 20
_SIGNIFICANT = 10.83
"""The log-likelihood ratio at p = 0.001."""
_FEWEST_MEETINGS = 3
_DOCUMENTS_A_SUM = 200


class Evidence:
    def __init__(self, corpus: Corpus, vocabulary: Vocabulary) -> None:
        self._corpus, self._vocabulary = corpus, vocabulary
        size = len(vocabulary.terms)
        self.examples: dict[int, str] = {}
        self.definitions: dict[int, str] = {}
        self.statements: Counter[Statement] = Counter()
        self.stated_in: dict[Statement, str] = {}
        self._misfit = np.full(size, np.inf)
        self._tries = np.zeros(size, int)
        self._meetings = sparse.csr_array((size, size), dtype=np.int32)
        self._unsummed: list[sparse.csr_array] = []
        self._sentence_count = 0
        for document in corpus:
            self._note(document)
        self._sum_meetings()

    def associations(self, most: int) -> Iterator[tuple[int, int, float]]:
        """For each term, those that share its sentences most significantly, and the ratio."""
        from nltk.metrics import BigramAssocMeasures

        meetings, uses, total = self._meetings, self._meetings.diagonal(), self._sentence_count
        for term, alone in enumerate(uses.tolist()):
            row = slice(meetings.indptr[term], meetings.indptr[term + 1])
            others, times = meetings.indices[row], meetings.data[row]
            lift = times * np.log(times / (alone * uses[others].astype(float) / total))
            lift[(times < _FEWEST_MEETINGS) | (others == term)] = 0
            for place in np.argsort(-lift, kind="stable")[: min(most, np.count_nonzero(lift > 0))]:
                other = int(others[place])
                ratio = BigramAssocMeasures.likelihood_ratio(
                    int(times[place]), (alone, int(uses[other])), total
                )
                if ratio >= _SIGNIFICANT:
                    yield term, other, ratio

    def sentences_with(self, pairs: set[tuple[int, int]]) -> dict[tuple[int, int], str]:
        """For each pair of terms, the first sentence that has both."""
        found: dict[tuple[int, int], str] = {}
        wanted: dict[int, set[int]] = {}
        for term, other in pairs:
            wanted.setdefault(term, set()).add(other)
        for document in self._corpus:
            if len(found) == len(pairs):
                break
            _, term, sentence = _in_prose(document, self._vocabulary.terms_in(document))
            for number, terms in _grouped(sentence, term):
                for one in terms & wanted.keys():
                    for other in wanted[one] & terms:
                        found[one, other] = _quote(document, number)
                    wanted[one] -= terms
        return found

    def _note(self, document: Candidates) -> None:
        term_of_row = self._vocabulary.terms_in(document)
        self._vocabulary.count_forms(document, term_of_row)
        rows, term, sentence = _in_prose(document, term_of_row)
        self._note_examples(document, term_of_row)
        self._note_definitions(document, rows, term, sentence)
        statements = find_statements(document, term_of_row, rows, self._corpus.language)
        for statement, offset in statements:
            self.statements[statement] += 1
            if statement not in self.stated_in:
                self.stated_in[statement] = _quote(document, int(_sentences_at(document, offset)))
        shape = (len(document.prose_start), len(self._misfit))
        self._unsummed.append(sparse.csr_array((np.ones(len(term), bool), (sentence, term)), shape))
        if len(self._unsummed) == _DOCUMENTS_A_SUM:
            self._sum_meetings()

    def _sum_meetings(self) -> None:
        if self._unsummed:
            presence = sparse.csr_array(sparse.vstack(self._unsummed), dtype=np.int32)
            self._meetings += presence.T @ presence
            self._sentence_count += len(presence.indptr) - 1
            self._unsummed.clear()

    def _note_examples(self, document: Candidates, term_of_row: Ints) -> None:
        """The best example has the term as a whole phrase, in prose of a readable length."""
        rows = np.flatnonzero(term_of_row >= 0)
        term, sentence = term_of_row[rows], _sentences_at(document, document.start[rows])
        length = np.append(document.prose_end - document.prose_start, [0])[sentence]
        unreadable = (length < _SHORTEST_EXAMPLE) | (length > _LONGEST_EXAMPLE)
        misfit = 4 * (sentence < 0) + 2 * ~document.is_whole[rows] + unreadable
        for place in np.flatnonzero(misfit < self._misfit[term]).tolist():
            if misfit[place] < self._misfit[term[place]]:
                self._misfit[term[place]] = misfit[place]
                quoted = (
                    _quote(document, sentence[place])
                    if sentence[place] >= 0
                    else _line_at(document, int(document.start[rows[place]]))
                )
                self.examples[int(term[place])] = quoted

    def _note_definitions(
        self, document: Candidates, rows: Ints, term: Ints, sentence: Ints
    ) -> None:
        opens = document.start[rows] - document.prose_start[sentence] <= _SUBJECT_WITHIN
        worth_a_try = opens & document.is_whole[rows] & (self._tries[term] < _DEFINITION_TRIES)
        for place in np.flatnonzero(worth_a_try).tolist():
            number, row, text = int(term[place]), rows[place], _quote(document, sentence[place])
            self._tries[number] += 1
            written = document.text[document.start[row] : document.end[row]]
            if number not in self.definitions and defines(text, written, self._corpus.language):
                self.definitions[number] = text
                self._tries[number] = _DEFINITION_TRIES


def _in_prose(document: Candidates, term_of_row: Ints) -> tuple[Ints, Ints, Ints]:
    """The row, term and sentence of each outermost occurrence in prose."""
    rows = outermost(document, term_of_row)
    sentence = _sentences_at(document, document.start[rows])
    return rows[sentence >= 0], term_of_row[rows[sentence >= 0]], sentence[sentence >= 0]


def _sentences_at(document: Candidates, offsets: Ints | int) -> Ints:
    """-1 for an offset outside the prose."""
    sentence = document.prose_start.searchsorted(offsets, "right") - 1
    return np.where(offsets < np.append(document.prose_end, [0])[sentence], sentence, -1)


def _grouped(sentence: Ints, term: Ints) -> Iterator[tuple[int, set[int]]]:
    for number, pairs in groupby(zip(sentence.tolist(), term.tolist(), strict=True), itemgetter(0)):
        yield number, {term for _, term in pairs}


def _quote(document: Candidates, sentence: int) -> str:
    start = document.prose_start[sentence]
    return document.text[start : min(document.prose_end[sentence], start + _LONGEST_QUOTATION)]


def _line_at(document: Candidates, offset: int) -> str:
    start = document.text.rfind("\n", 0, offset) + 1
    return document.text[start : start + _LONGEST_QUOTATION].partition("\n")[0]
