"""The chosen terms, each with its variants merged and its written forms counted."""

import re
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from ...text.columns import Floats, Ints, ints
from ...text.languages import Language
from .candidates import Candidates
from .corpus import Corpus, Counts
from .rules import key_of, rules_of

NO_TERM = -1
_EVERYDAY_ZIPF = 4.0
_COMMON_FORM = 0.15
"""A form this common, beside the commonest, may be the label."""


@dataclass(eq=False)
class Term:
    key: str
    score: float
    forms: Counter[str] = field(default_factory=Counter)
    abbreviations: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        """The shortest common form, which is the singular; in lower case if that is usual."""
        spelt_out = {
            form: n
            for form, n in self.forms.items()
            if form.removesuffix("s") not in self.abbreviations
        }
        # A long form met only where it is defined is a synonym, and not what people write.
        forms = Counter(spelt_out if sum(spelt_out.values()) > 1 else self.forms)
        uses: Counter[str] = Counter()
        for form, times in forms.items():
            uses[form.lower()] += times
        enough = _COMMON_FORM * max(uses.values())
        best = min(
            (form for form in uses if uses[form] >= enough),
            key=lambda form: (_letter_count(form), -uses[form]),
        )
        written = [form for form, _ in forms.most_common() if form.lower() == best]
        return best if forms[best] >= _COMMON_FORM * forms[written[0]] else written[0]


def _letter_count(form: str) -> int:
    return len(re.sub(r"[\W_]", "", form))


class Vocabulary:
    """The best terms of a corpus, best first, and the way from any variant's key to its term."""

    def __init__(self, corpus: Corpus, counts: Counts, scores: Floats, limit: int) -> None:
        self.language = corpus.language
        self.terms: list[Term] = []
        self.numbers: dict[str, int] = {}
        meanings = _abbreviations(corpus)
        spelt_out = {key_of(short, self.language): key for short, key in meanings.items()}
        by_spelling: dict[str, int] = {}
        for row in np.argsort(-scores, kind="stable")[: np.count_nonzero(scores > 0)].tolist():
            key: str = counts.keys[row]
            spelling = _spelling(spelt_out.get(key, key), self.language)
            if spelling not in by_spelling and len(self.terms) < limit:
                by_spelling[spelling] = len(self.terms)
                self.terms.append(Term(spelt_out.get(key, key), float(scores[row])))
            if spelling in by_spelling:
                self.numbers[key] = by_spelling[spelling]
        for short, key in meanings.items():
            if (number := by_spelling.get(_spelling(key, self.language))) is not None:
                self.numbers[key] = self.numbers[key_of(short, self.language)] = number
                self.terms[number].abbreviations.append(short)
                self.terms[number].forms.setdefault(_commonest(corpus.long_forms[short]), 1)

    def terms_in(self, document: Candidates) -> Ints:
        """The term of each of the document's occurrences, or `NO_TERM`."""
        return ints(self.numbers.get(key, NO_TERM) for key in document.keys)[document.key]

    def count_forms(self, document: Candidates, term: Ints) -> None:
        rows = np.flatnonzero((term != NO_TERM) & ~document.has_clitic)
        columns = term[rows], document.start[rows], document.end[rows]
        for number, start, end in zip(*(column.tolist() for column in columns), strict=True):
            self.terms[number].forms[document.text[start:end]] += 1

    def find(self, text: str) -> int | None:
        return self.numbers.get(key_of(text, self.language))


def heads_of(label: str, language: Language) -> list[str]:
    """The shorter phrases that a term is a kind of, longest first: "rock armour", then "armour"."""
    rules, space = rules_of(language), language.word_separator
    words = label.split() if space else language.split_words(label)[0]
    links = [place for place, word in enumerate(words) if word.lower() in rules.links.split()]
    head = words[: links[0]] if links else words
    lengths = range(len(head) if links else len(head) - 1, 0, -1)
    return [
        space.join(head[:length] if rules.head_is_first else head[-length:]) for length in lengths
    ]


def _spelling(key: str, language: Language) -> str:
    """The same for "run-up" and "runup", and for "sand supply" and "supply of sand"."""
    rules = rules_of(language)
    if rules.inverts:
        key = " ".join(reversed(key.split(f" {rules.links} ")))
    return "".join(word for word in key.split() if word not in rules.determiners.split())


def _abbreviations(corpus: Corpus) -> dict[str, str]:
    """Each abbreviation with the key of its usual long form, unless it is also an everyday word."""
    language = corpus.language
    return {
        short: key_of(_commonest(long_forms), language)
        for short, long_forms in corpus.long_forms.items()
        if not _is_everyday(short, language)
    }


def _is_everyday(word: str, language: Language) -> bool:
    return language.is_stop_word(word) or (
        len(word) > 2 and language.general_frequency(word) > _EVERYDAY_ZIPF
    )


def _commonest(forms: list[str]) -> str:
    return Counter(forms).most_common(1)[0][0]
