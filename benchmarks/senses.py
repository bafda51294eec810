"""Word senses: F1 on the Senseval and SemEval all-words sets."""

import os
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import accumulate
from pathlib import Path

from nltk.corpus.reader import WordNetCorpusReader
from nltk.wsd import lesk

from benchmarks.corpora import Record, letters, letters_before
from benchmarks.report import print_table
from benchmarks.sense_sets import answer_for, answers_of, documents, labelled
from texminer import Texminer
from texminer.knowledge.lexicon.lesk import lesk_scores
from texminer.knowledge.lexicon.passages import Candidates, Passage
from texminer.knowledge.lexicon.ranker import ranker_scores
from texminer.knowledge.lexicon.senses import Scorer, choose_senses
from texminer.text.columns import Floats
from training.lexicon import open_wordnet

_ENGLISH_SETS = ("senseval2-en", "senseval3-en", "semeval2007-en")
_SPANISH_BLOCK = 10

Answers = list[str | None]
System = Callable[[list[Record], str], Answers]
"""Takes a document and its language, and answers for each labelled word."""


def run(data: Path) -> None:
    systems: dict[str, System] = {
        "Most used sense": partial(_given_lemmas, _most_used),
        "The paper's Lesk": partial(_given_lemmas, lesk_scores),
        "Texminer": partial(_given_lemmas, ranker_scores),
        "Texminer, from raw text": partial(_from_raw_text, Texminer(ontology="none")),
    }
    english = ({"nltk's Lesk": _nltk_lesk} if "NLTK_DATA" in os.environ else {}) | systems
    print_table(
        "English word senses, F1",
        ["System", "Senseval-2", "Senseval-3", "SemEval-2007", "Pooled"],
        ([name, *_english_scores(data, system)] for name, system in english.items()),
    )
    if "NLTK_DATA" not in os.environ:
        print("\nSet NLTK_DATA to a folder that holds WordNet to add nltk's Lesk.")
    print_table(
        "Spanish word senses, F1 on SemEval-2015",
        ["System", "Tuning half", "Other half", "All"],
        ([name, *_spanish_scores(data, system)] for name, system in systems.items()),
    )


def _english_scores(data: Path, system: System) -> list[str]:
    by_set = [
        [mark for records in documents(data, name) for mark in _marks(records, "en", system)]
        for name in _ENGLISH_SETS
    ]
    return [*map(_f1, by_set), _f1([mark for marks in by_set for mark in marks])]


def _spanish_scores(data: Path, system: System) -> list[str]:
    """Alternate runs of ten sentences make the two halves."""
    (records,) = documents(data, "semeval2015-es")
    marks = _marks(records, "es", system)
    half = [at // _SPANISH_BLOCK % 2 for at, each in enumerate(records) for _ in each["targets"]]
    halves = ([m for m, own in zip(marks, half, strict=True) if own == wanted] for wanted in (0, 1))
    return [*map(_f1, halves), _f1(marks)]


def _marks(records: list[Record], code: str, system: System) -> list[bool | None]:
    """For each labelled word, whether the answer is right; None where there is no answer."""
    right = [answers_of(target) for record in records for target in record["targets"]]
    pairs = zip(system(records, code), right, strict=True)
    return [None if answer is None else answer in wanted for answer, wanted in pairs]


def _f1(marks: list[bool | None]) -> str:
    answered = len(marks) - marks.count(None)
    return f"{200 * marks.count(True) / (answered + len(marks)):.1f}"


def _most_used(_: Passage, candidates: Candidates) -> Floats:
    """WordNet's first sense in English; elsewhere the synset with the highest SemCor count."""
    return -candidates.rank.astype(float)


def _given_lemmas(score: Scorer, records: list[Record], code: str) -> Answers:
    passage, targets, _ = labelled(records, code)
    chosen = iter(choose_senses(passage, [target for target in targets if target.senses], score))
    return [answer_for(next(chosen), passage.language) if t.senses else None for t in targets]


def _from_raw_text(miner: Texminer, records: list[Record], code: str) -> Answers:
    """The sense whose span holds the labelled word's first letter, from `tag` on plain text."""
    text = "\n\n".join(" ".join(record["tokens"]) for record in records)
    tags = miner.tag(text, language=code)
    places = letters_before(tags.text)
    if places[-1] != len(letters(text)):
        raise ValueError(f"Reading changed the letters of {records[0]['doc']}.")
    answers = {
        place: sense.key or sense.synset
        for sense in tags.senses
        for place in range(places[sense.start], places[sense.end])
    }
    return list(map(answers.get, _target_places(records)))


def _target_places(records: list[Record]) -> Iterator[int]:
    passed = 0
    for record in records:
        lengths = (len(letters(token)) for token in record["tokens"])
        *starts, passed = accumulate(lengths, initial=passed)
        yield from (starts[target["token"]] for target in record["targets"])


def _nltk_lesk(records: list[Record], _: str) -> Answers:
    answers: Answers = []
    for record in records:
        for target in record["targets"]:
            lemma, _, ending = target["keys"][0].partition("%")
            lemmas = _nltk_wordnet().lemmas(lemma, "nvara"[int(ending[0]) - 1])
            keys = {each.synset(): each.key() for each in lemmas}
            answers.append(keys.get(lesk(record["tokens"], lemma, synsets=list(keys))))
    return answers


@cache
def _nltk_wordnet() -> WordNetCorpusReader:
    return open_wordnet(Path(os.environ["NLTK_DATA"]))
