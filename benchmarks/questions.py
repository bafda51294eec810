"""ROUGE of answers and of summaries of many documents, and how often an answer is refused."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import bm25s
import numpy as np

from benchmarks.corpora import Record, markdown, summary_set
from benchmarks.peers import PEERS, fill, sentences_of
from benchmarks.report import print_table
from texminer import Texminer
from texminer.text.languages import get_language
from texminer.text.rouge import rouge
from texminer.text.summary import Summary

_WORDS = {"qmsum-en": 80, "squality-en": 200, "opinosis-en": 25}
_METHODS = ("expansion", "evolutionary", "default")
_ENGLISH = get_language("en")


def run(data: Path) -> None:
    miner = Texminer()
    read = cache(lambda content: miner.read(content, language="en"))

    def summarize(record: Record, words: int, **options: object) -> Summary:
        documents = [read(markdown(each)) for each in record.get("documents") or [record]]
        return miner.summarize(documents, words=words, **options)

    def rouge_rows(name: str, words: int) -> Iterator[list[object]]:
        records = summary_set(data, name)
        columns = [[_peer(each, words) for each in records]]
        for method in _METHODS:
            queries = (_query(each, method) for each in records)
            pairs = zip(records, queries, strict=True)
            columns.append(
                [summarize(r, words, query=query, method=method).text for r, query in pairs]
            )
        scores = np.array([_scores(column, records) for column in columns])
        filled = np.array([len(text.split()) / words for text in columns[-1]])
        parts = {name: slice(None)}
        if "query" not in records[0]:
            parts |= {"– tuning half": slice(0, None, 2), "– other half": slice(1, None, 2)}
        for label, part in parts.items():
            means = (f"{one:.1f} / {two:.1f}" for one, two in 100 * scores[:, part].mean(axis=1))
            yield [label, len(filled[part]), words, *means, f"{filled[part].mean():.0%}"]

    def refusal_row(name: str, other: str) -> list[object]:
        records, strangers = summary_set(data, name), summary_set(data, other)
        own = [summarize(each, 200, query=each["query"]) for each in records]
        pairs = zip(records, strangers, strict=False)
        foreign = [summarize(each, 200, query=asker["query"]) for each, asker in pairs]
        counts = [not s.text for s in own], [not s.text for s in foreign], [s.note for s in foreign]
        return [name, *(f"{sum(map(bool, each)) / len(each):.0%}" for each in counts)]

    print_table(
        "ROUGE-1 / ROUGE-2",
        ["Set", "Records", "Words", "Peer", *_METHODS, "Filled"],
        (row for name, words in _WORDS.items() for row in rouge_rows(name, words)),
    )
    print_table(
        "Questions that get no answer",
        ["Documents", "Their own questions", "The other set's", "The other set's, or a note"],
        [refusal_row("qmsum-en", "squality-en"), refusal_row("squality-en", "qmsum-en")],
    )


def _query(record: Record, method: str) -> str | None:
    """Opinosis has none. The methods that need one are given the feature under review."""
    return record.get("query") or (None if method == "default" else record["topic"].split()[0])


def _peer(record: Record, words: int) -> str:
    """BM25 on sentences for a question, and otherwise LexRank."""
    if "query" not in record:
        return PEERS["sumy LexRank"](record, words)
    sentences, index = sentences_of(record), bm25s.BM25()
    index.index(list(map(_stems, sentences)), show_progress=False)
    scores = index.get_scores(_stems(record["query"]))
    return fill(sentences, np.argsort(-scores, kind="stable").tolist(), words)


def _stems(text: str) -> list[str]:
    return [stem for stem, is_stop in _ENGLISH.terms(_ENGLISH.split_words(text)[0]) if not is_stop]


def _scores(summaries: list[str], records: list[Record]) -> list[list[float]]:
    pairs = zip(summaries, records, strict=True)
    return [[*rouge(text, each["references"], "en", "12").values()] for text, each in pairs]
