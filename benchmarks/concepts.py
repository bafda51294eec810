"""Concept tagging on CRAFT: F1 over each article's bag of (concept, lower-cased text)."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.corpora import Record, read_lines
from benchmarks.report import print_table
from texminer import Texminer
from texminer.knowledge.ontologies import Ontologies
from texminer.text.languages import get_language
from texminer.text.tags import Tags
from texminer.text.tokens import tokenize

Tagger = Callable[[str], Iterator[tuple[str, str]]]
"""Gives the IRI and the text of each mention in an article."""


def run(data: Path) -> None:
    articles = list(read_lines(data / "concepts" / "craft.jsonl.gz"))
    print_table(
        "Concept tagging on CRAFT",
        ["Ontology", "Tagger", "Precision", "Recall", "F1", "F1, tuning half", "F1, other half"],
        (
            [name, system, *_scores(articles, name, tagger(path))]
            for name in ("CL", "UBERON")
            for path in [data / "ontologies" / f"{name.lower()}.obo.gz"]
            for system, tagger in (("plain dictionary", _dictionary), ("Texminer", _texminer))
        ),
    )


def _texminer(path: Path) -> Tagger:
    miner = Texminer(ontology=path)

    def tag(text: str) -> Iterator[tuple[str, str]]:
        tags = Tags.of(miner.read(text))  # the mentions of `tag`, without its word senses
        return ((str(each.concept), tags.text[each.start : each.end]) for each in tags.mentions)

    return tag


def _dictionary(path: Path) -> Tagger:
    """The longest run of stems that is a name or an exact synonym."""
    (ontology,) = Ontologies.load([str(path)])
    english = get_language("en")
    iris = {
        tuple(english.stems(english.split_words(label.text)[0])): ontology.iri(concept)
        for kind in ("alternative", "preferred")
        for concept in range(len(ontology))
        for label in ontology.tagged_labels(concept)
        if label.kind == kind
    }

    def tag(text: str) -> Iterator[tuple[str, str]]:
        tokens = tokenize(text, english)
        stems = tuple(tokens.terms[term] for term in tokens.term.tolist())
        first = 0
        while first < len(stems):
            ends = range(min(first + 10, len(stems)), first, -1)
            end = next((end for end in ends if stems[first:end] in iris), None)
            if end:
                yield iris[stems[first:end]], text[tokens.start[first] : tokens.end[end - 1]]
            first = end or first + 1

    return tag


def _scores(articles: list[Record], name: str, tag: Tagger) -> list[str]:
    counts = []
    for article in articles:
        gold = Counter(
            (each["concept"], each["text"].lower()) for each in article["mentions"][name]
        )
        found = Counter(
            (iri.rpartition("/")[2].replace("_", ":"), text.lower())
            for iri, text in tag(article["text"])
        )
        counts.append(((gold & found).total(), found.total(), gold.total()))
    right, found, gold = map(sum, zip(*counts, strict=True))
    scores = (right / found, right / gold, *map(_f1, (counts, counts[::2], counts[1::2])))
    return [f"{score:.3f}" for score in scores]


def _f1(counts: list[tuple[int, int, int]]) -> float:
    right, found, gold = map(sum, zip(*counts, strict=True))
    return 2 * right / (found + gold)
