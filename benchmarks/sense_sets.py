"""Loads the sets whose words are labelled with WordNet senses."""

from collections.abc import Iterator
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

from benchmarks.corpora import Record, read_lines
from texminer.knowledge.lexicon import WordSense, get_wordnet
from texminer.knowledge.lexicon.passages import Passage, Target
from texminer.text.languages import Language, PartOfSpeech, get_language

_KEY_CLASSES = dict(zip("12345", ("NOUN", "VERB", "ADJ", "ADV", "ADJ"), strict=True))


class Labelled(NamedTuple):
    """A document, its targets with the senses of their given lemmas, and the right answers."""

    passage: Passage
    targets: list[Target]
    answers: list[list[str]]


def documents(data: Path, name: str) -> Iterator[list[Record]]:
    records = read_lines(data / "senses" / f"{name}.jsonl.gz")
    return (list(sentences) for _, sentences in groupby(records, lambda record: record["doc"]))


def answers_of(target: Record) -> list[str]:
    return target.get("keys") or target["synsets"]


def answer_for(sense: WordSense, language: Language) -> str:
    wordnet = get_wordnet()
    return wordnet.words(language).key(sense) or wordnet.name(sense.synset)


def labelled(records: list[Record], code: str) -> Labelled:
    language = get_language(code)
    sentences, targets, answers, offset = [], [], [], 0
    for record in records:
        parts = [language.split_words(token)[0] for token in record["tokens"]]
        bounds = list(accumulate(map(len, parts), initial=offset))
        sentences.append([word for part in parts for word in part])
        offset = bounds[-1]
        for target in record["targets"]:
            first, end = bounds[target["token"] : target["token"] + 2]
            senses = _senses(record, target, language) if first < end else []
            targets.append(Target(first, end, senses))
            answers.append(answers_of(target))
    return Labelled(Passage(sentences, language), targets, answers)


def _senses(record: Record, target: Record, language: Language) -> list[WordSense]:
    """A sense key opens with the lemma and class that the set gives, however it tags words."""
    lemma, tag = record["lemmas"][target["token"]], record["pos"][target["token"]]
    if "keys" in target:
        lemma, _, ending = target["keys"][0].partition("%")
        tag = _KEY_CLASSES[ending[0]]
    return get_wordnet().senses_of_lemma(lemma.replace("_", " "), language, PartOfSpeech(tag))
