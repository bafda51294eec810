"""From a corpus to concepts: rank, merge, gather evidence, arrange."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator

from .corpus import Corpus
from .evidence import Evidence
from .hierarchy import find_parents
from .learned import IS_A, LearnedConcept, Link, Origin
from .statements import HAS_PART
from .termhood import RANKINGS, Ranking
from .terms import Term, Vocabulary

NAMESPACE = "urn:texminer:learned"
ASSOCIATED_WITH = "associated_with"
_TERMS_PER_ROOT_WORD = 5.5
_MOST_TERMS = 5000
_ASSOCIATES = 3
_FEWEST_VERB_STATEMENTS = 2


def usual_limit(corpus: Corpus) -> int:
    """A vocabulary grows about as the square root of its text (Heaps' law)."""
    return min(round(_TERMS_PER_ROOT_WORD * math.sqrt(corpus.word_count)), _MOST_TERMS)


def learn_concepts(corpus: Corpus, ranking: Ranking, limit: int) -> list[LearnedConcept]:
    """The best `limit` concepts, best first."""
    counts = corpus.counts()
    if not counts.keys:
        return []
    vocabulary = Vocabulary(corpus, counts, RANKINGS[ranking](corpus, counts), limit)
    evidence = Evidence(corpus, vocabulary)
    labels = _distinct_labels(vocabulary.terms)
    code = corpus.language.code
    iris = [f"{NAMESPACE}#{code}.{term.key.replace(' ', '_')}" for term in vocabulary.terms]

    def link(relation: str, target: int, origin: Origin, score: float, sentence: str) -> Link:
        return Link(
            relation=relation,
            target=iris[target],
            label=labels[target],
            origin=origin,
            score=round(score, 1),
            evidence=sentence,
        )

    parents = {
        child: link(IS_A, *parent)
        for child, parent in find_parents(vocabulary, evidence, labels).items()
    }
    links: defaultdict[int, list[Link]] = defaultdict(list)
    for subject, relation, target, origin, score, sentence in _relations(evidence):
        if labels[target]:
            links[subject].append(link(relation, target, origin, score, sentence))
    return [
        LearnedConcept(
            id=iris[number],
            label=label,
            language=code,
            score=round(term.score, 3),
            forms=_written_forms(term, label),
            synonyms=tuple(short for short in term.abbreviations if short != label),
            definition=evidence.definitions.get(number, ""),
            evidence=evidence.definitions.get(number) or evidence.examples.get(number, ""),
            parent=parents.get(number),
            links=tuple(links[number]),
        )
        for number, (term, label) in enumerate(zip(vocabulary.terms, labels, strict=True))
        if label
    ]


def _relations(evidence: Evidence) -> Iterator[tuple[int, str, int, Origin, float, str]]:
    for statement, times in evidence.statements.most_common():
        if statement.relation == HAS_PART or (
            statement.relation != IS_A and times >= _FEWEST_VERB_STATEMENTS
        ):
            subject, relation, target = statement
            yield subject, relation, target, "pattern", times, evidence.stated_in[statement]
    associations = list(evidence.associations(_ASSOCIATES))
    sentences = evidence.sentences_with({(term, other) for term, other, _ in associations})
    for term, other, ratio in associations:
        yield term, ASSOCIATED_WITH, other, "co-occurrence", ratio, sentences[term, other]


def _distinct_labels(terms: list[Term]) -> list[str]:
    """Each written form goes to the best term that has it. A term left with none has no label."""
    owners: dict[str, Term] = {}
    for term in terms:
        for form in list(term.forms):
            if owners.setdefault(re.sub(r"[- ]+", " ", form.lower()), term) is not term:
                del term.forms[form]
        term.abbreviations = [short for short in term.abbreviations if short in term.forms]
    return [term.label if term.forms else "" for term in terms]


def _written_forms(term: Term, label: str) -> tuple[str, ...]:
    """Without those that differ only by a capital, as at the start of a sentence."""
    forms = {label.lower(): label}
    for form, _ in term.forms.most_common():
        if form.lower() not in forms or (form.islower() and form.lower() != label.lower()):
            forms[form.lower()] = form
    return tuple(forms.values())
