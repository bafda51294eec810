"""Each term's parent: from its head word, else from what the corpus states, else from WordNet."""

from collections.abc import Iterator
from typing import NamedTuple

from ...text.languages import Language, PartOfSpeech
from ..lexicon.wordnet import get_wordnet
from .evidence import Evidence
from .learned import IS_A, Origin
from .terms import Vocabulary, heads_of

_WORDNET_STEPS = 2
_SHALLOWEST = 5
_DOMINANT = 0.8


class Parent(NamedTuple):
    term: int
    origin: Origin
    score: float
    evidence: str


def find_parents(
    vocabulary: Vocabulary, evidence: Evidence, labels: list[str]
) -> dict[int, Parent]:
    """The surer sources go first, and a link that would close a cycle is passed over."""
    parents: dict[int, Parent] = {}
    for source in (_by_head, _by_pattern, _by_wordnet):
        for child, parent in source(vocabulary, evidence, labels):
            if (
                child not in parents
                and labels[parent.term]
                and child not in _lineage(parent.term, parents)
            ):
                parents[child] = parent
    return parents


def _lineage(term: int, parents: dict[int, Parent]) -> Iterator[int]:
    yield term
    while term in parents:
        yield (term := parents[term].term)


def _by_head(
    vocabulary: Vocabulary, evidence: Evidence, labels: list[str]
) -> Iterator[tuple[int, Parent]]:
    for child, label in enumerate(labels):
        for head in heads_of(label, vocabulary.language):
            # Nothing is a kind of a name: the Gulf Stream System is no Gulf Stream.
            if (parent := vocabulary.find(head)) is not None and not labels[parent].istitle():
                yield child, Parent(parent, "head", 1, evidence.examples.get(child, ""))


def _by_pattern(
    vocabulary: Vocabulary, evidence: Evidence, labels: list[str]
) -> Iterator[tuple[int, Parent]]:
    for statement, times in evidence.statements.most_common():
        if statement.relation == IS_A:
            sentence = evidence.stated_in[statement]
            yield statement.subject, Parent(statement.object, "pattern", times, sentence)


def _by_wordnet(
    vocabulary: Vocabulary, evidence: Evidence, labels: list[str]
) -> Iterator[tuple[int, Parent]]:
    language = vocabulary.language
    senses = [_sure_sense(label, language) for label in labels]
    named = {
        synset: term for term, synset in reversed(list(enumerate(senses))) if synset is not None
    }
    for child, synset in enumerate(senses):
        above = _near_ancestors(synset) if synset is not None else ()
        for parent in (named[ancestor] for ancestor in above if ancestor in named):
            yield child, Parent(parent, "wordnet", 1, evidence.examples.get(child, ""))


def _near_ancestors(synset: int) -> list[int]:
    """Without the likes of "attribute" and "event", which say nothing."""
    ancestors = get_wordnet().ancestors
    return [
        above
        for above in ancestors(synset)[:_WORDNET_STEPS]
        if len(ancestors(above)) >= _SHALLOWEST
    ]


def _sure_sense(label: str, language: Language) -> int | None:
    """A field may mean any of a word's senses, so only one that all but stands alone is trusted."""
    if label != label.lower():
        return None
    senses = get_wordnet().senses(label, language, PartOfSpeech.NOUN)
    uses = sum(sense.uses for sense in senses)
    is_sure = len(senses) == 1 or (senses and senses[0].uses > _DOMINANT * uses + 1)
    return senses[0].synset if is_sure else None


def wordnet_parents(label: str, language: Language) -> Iterator[str]:
    """The names of what a term is surely a kind of, nearest first, to look up elsewhere."""
    if (synset := _sure_sense(label, language)) is not None:
        for ancestor in _near_ancestors(synset):
            names = get_wordnet().lemmas(ancestor, language)
            # An outgrowth is a "process" too, but that is not what an ontology will mean by it.
            yield from (name for name in names if _sure_sense(name, language) == ancestor)
