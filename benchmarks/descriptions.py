"""Definitions found in WCL and DEFT, and the viewpoints that descriptions cover beside Lead."""

import tomllib
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from pathlib import Path

import numpy as np

from benchmarks.corpora import Record, letters, read_lines
from benchmarks.report import print_table
from benchmarks.term_passages import Passage, passages_on
from texminer import Texminer
from texminer.text.definitions import defines
from texminer.text.languages import PartOfSpeech, get_language
from texminer.text.rouge import f_measure

_ENGLISH = get_language("en")
_NOMINAL = (PartOfSpeech.NOUN, PartOfSpeech.PROPN, PartOfSpeech.ADJ)
_LENGTHS = (100, 200)
_HALVES = {"": slice(None), ", tuning half": slice(0, None, 2), ", other half": slice(1, None, 2)}
Labelled = tuple[str, set[str]]


def run(data: Path) -> None:
    folder = data / "descriptions"
    header = ["Set", "Sentences", "Precision", "Recall", "F1"]
    print_table("Definitions", header, _definition_rows(folder))
    header = [
        "Entries",
        "Terms",
        "Limit",
        "Characters",
        "Lead",
        "Texminer",
        "Margin",
        "Labels right",
    ]
    print_table("Viewpoints covered", header, _coverage_rows(folder))


def is_definition(record: Record) -> bool:
    """DEFT names no term for most sentences, so each of its noun phrases is tried."""
    text = record["text"]
    terms = [record["term"]] if "term" in record else _noun_phrases(text)
    return any(defines(text, term, _ENGLISH) for term in terms)


def _noun_phrases(text: str) -> Iterator[str]:
    words, starts, ends = _ENGLISH.split_words(text)
    tags = _ENGLISH.parts_of_speech(words)
    phrase = np.cumsum([text[a:b] not in " -’'" for a, b in zip([0, *ends], starts, strict=False)])
    runs = groupby(range(len(words)), lambda word: (tags[word] in _NOMINAL, phrase[word]))
    for (is_nominal, _), run in runs:
        if is_nominal:
            places = list(run)
            yield text[starts[places[0]] : ends[places[-1]]]


def _definition_rows(folder: Path) -> Iterator[list[object]]:
    for name, halves in (("wcl", _HALVES), ("deft-dev", {"": slice(None)})):
        records = list(read_lines(folder / f"{name}.jsonl.gz"))
        verdicts = np.array([(is_definition(each), each["definition"]) for each in records], bool)
        for label, half in halves.items():
            found, gold = verdicts[half].T
            precision, recall = gold[found].mean(), found[gold].mean()
            scores = (precision, recall, f_measure(precision, recall))
            yield [name + label, len(gold), *(f"{score:.3f}" for score in scores)]


def _coverage_rows(folder: Path) -> Iterator[list[object]]:
    records = list(read_lines(folder / "term-passages.jsonl.gz"))
    labels = tomllib.loads(Path(__file__).with_name("viewpoint_labels.toml").read_text("utf-8"))
    miner = Texminer(ontology="none")
    for entries in (True, False):
        results = np.array([_described(miner, each, records, entries) for each in labels["terms"]])
        for (place, words), (label, half) in product(enumerate(_LENGTHS), _HALVES.items()):
            own = results[half, place]
            characters, lead, ours, right, lines = own.mean(axis=0)
            case = "yes" if entries else "no", f"{len(own)}{label}", words, round(characters)
            shares = f"{lead:.1%}", f"{ours:.1%}", f"{100 * (ours - lead):+.1f}"
            yield [*case, *shares, f"{right / lines:.0%}"]


def _described(
    miner: Texminer, labels: Record, records: Sequence[Record], entries: bool
) -> list[list[float]]:
    """For each length: characters, both methods' coverage, and lines named rightly and at all."""
    found = passages_on(labels["term"], labels["language"], records)
    passages = [passage for passage in found if entries or not passage.is_entry]
    texts = {passage.line: passage.text for passage in passages}
    sentences = [
        (texts[n][a:b], set(names)) for n, a, b, *names in labels["sentences"] if n in texts
    ]
    present = len(set().union(*(names for _, names in sentences)))
    documents = [miner.read(_file(each), language=labels["language"]) for each in passages]
    results = []
    for words in _LENGTHS:
        summary = miner.describe(labels["term"], documents, words=words, include_text=True)
        covered, right, named = set(), 0, 0
        for line in summary.sentences:
            source = summary.citations[line.citation or 0].source_text or ""
            own = _viewpoints(source[line.spans[0][0] : line.spans[-1][1]], sentences)
            covered |= own
            right += line.viewpoint in own
            named += line.viewpoint not in ("miscellaneous", "other_sense")
        lead = _viewpoints("\n".join(texts.values())[: len(summary.text)], sentences)
        results.append(
            [len(summary.text), len(lead) / present, len(covered) / present, right, named]
        )
    return results


def _file(passage: Passage) -> bytes:
    """Its angle brackets are text, not tags."""
    paragraphs = passage.text.replace("<", "\\<").split("\n")
    return "\n\n".join([f"# {passage.title}", *paragraphs]).encode()


def _viewpoints(text: str, sentences: Sequence[Labelled]) -> set[str]:
    """Of the labelled sentences that the text has, or is the greater part of."""
    text = letters(text)
    own = ((letters(sentence), names) for sentence, names in sentences)
    found = (
        names for each, names in own if each in text or (text in each and 2 * len(text) > len(each))
    )
    return set().union(*found)
