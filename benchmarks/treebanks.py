"""Reads Universal Dependencies treebanks, with their tags moved onto Texminer's words."""

import gzip
from pathlib import Path
from typing import NamedTuple

from texminer.text.languages import Language, PartOfSpeech

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"})
_HELD_OUT_RUN = 50
"""Sentences are held out in runs, since neighbours share their words."""

Tagged = tuple[list[str], list[PartOfSpeech | None]]
"""A sentence's words and their tags; none where the tag is unknown."""


class Sentence(NamedTuple):
    text: str
    tokens: list[tuple[str, str]]
    """Each token as it is written, and its tag."""


def treebank(data: Path, name: str) -> list[Sentence]:
    content = gzip.decompress((data / "language" / f"{name}-ud-test.conllu.gz").read_bytes())
    return [_sentence(block.split("\n")) for block in content.decode().strip().split("\n\n")]


def training_part(sentences: list[Sentence]) -> list[Sentence]:
    return [each for at, each in enumerate(sentences) if not _is_held_out(at)]


def held_out_part(sentences: list[Sentence]) -> list[Sentence]:
    """A fixed quarter."""
    return [each for at, each in enumerate(sentences) if _is_held_out(at)]


def tagged_words(sentence: Sentence, language: Language) -> Tagged:
    """A word that the treebank splits, as it does Arabic clitics, takes its content part's tag."""
    tag_at: dict[int, str] = {}
    end = 0
    for form, tag in sentence.tokens:
        if (start := sentence.text.find(form, end, end + len(form) + 3)) >= 0:
            end = start + len(form)
            tag_at |= dict.fromkeys(range(start, end), tag)
    words, starts, ends = language.split_words(sentence.text)
    tags: list[PartOfSpeech | None] = []
    for span in map(range, starts, ends):
        parts = [tag_at[at] for at in span if at in tag_at]
        parts.sort(key=lambda tag: (tag not in _CONTENT, tag == "CCONJ"))
        tags.append(PartOfSpeech(parts[0]) if parts else None)
    return words, tags


def _is_held_out(place: int) -> bool:
    return place // _HELD_OUT_RUN % 4 == 3


def _sentence(lines: list[str]) -> Sentence:
    text = next(line for line in lines if line.startswith("# text = ")).removeprefix("# text = ")
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    words = {int(row[0]): (row[1], row[3]) for row in rows if row[0].isdecimal()}
    for row in rows:
        if "-" in row[0]:
            first, last = map(int, row[0].split("-"))
            # `it's` is written as its parts are. `del` is not, and stays one token.
            if "".join(words[at][0] for at in range(first, last + 1)) != row[1]:
                words[first] = row[1], words[first][1]
                for at in range(first + 1, last + 1):
                    del words[at]
    return Sentence(text, list(words.values()))
