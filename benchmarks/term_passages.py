"""The passages from which a term is described, ranked as a search would rank them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.corpora import Record

_PASSAGES = 20


class Passage(NamedTuple):
    line: int
    """Its record's place in the file, from 0."""
    title: str
    is_entry: bool
    """It is a glossary's entry for the term."""
    text: str


def passages_on(term: str, language: str, records: Sequence[Record]) -> list[Passage]:
    """Entries under the term come first, whole. Of the rest, the paragraph that has it most."""
    mention = re.compile(rf"(?<![a-z]){re.escape(term)}s?(?![a-z])", re.IGNORECASE)
    ranked = []
    for line, record in enumerate(records):
        if record["lang"] == language and mention.search(record["text"]):
            is_entry = bool(mention.fullmatch(record["title"].partition("(")[0].strip()))
            best = max(record["text"].split("\n"), key=lambda each: len(mention.findall(each)))
            text = record["text"] if is_entry else best
            passage = Passage(line, record["title"], is_entry, text)
            ranked.append((not is_entry, -len(mention.findall(passage.text)), passage))
    return [passage for *_, passage in sorted(ranked)[:_PASSAGES]]
