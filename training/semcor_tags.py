"""SemCor's Penn tags as universal ones."""

import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.corpora import Record, read_lines
from benchmarks.treebanks import Tagged
from texminer.text.languages import PartOfSpeech, get_language

_PENN_TAGS = {
    PartOfSpeech.NOUN: "NN NNS",
    PartOfSpeech.PROPN: "NNP NNPS",
    PartOfSpeech.VERB: "VB VBD VBG VBN VBP VBZ",
    PartOfSpeech.AUX: "MD",
    PartOfSpeech.ADJ: "JJ JJR JJS",
    PartOfSpeech.ADV: "RB RBR RBS WRB",
    PartOfSpeech.DET: "DT PDT",
    PartOfSpeech.PRON: "PRP PRP$ WP WP$ WDT EX",
    PartOfSpeech.ADP: "IN TO",
    PartOfSpeech.CCONJ: "CC",
    PartOfSpeech.NUM: "CD",
    PartOfSpeech.PART: "POS",
    PartOfSpeech.INTJ: "UH",
    PartOfSpeech.X: "FW",
}
_UNIVERSAL = {penn: tag for tag, listed in _PENN_TAGS.items() for penn in listed.split()}
_NAME_LEMMAS = ("group", "person", "location")
_NUMBER = re.compile(
    r"\d+|one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|hundred|thousand|million"
)
_ENGLISH = get_language("en")


def semcor_sentences(data: Path) -> Iterator[Tagged]:
    for record in read_lines(data / "senses" / "semcor-en.jsonl.gz"):
        words, tags = [], []
        for at, token in enumerate(record["tokens"]):
            parts = _ENGLISH.split_words(token)[0]
            words += parts
            tags += _tags_of_parts(parts, _universal(record, at))
        yield words, tags


def _tags_of_parts(parts: list[str], tag: PartOfSpeech | None) -> list[PartOfSpeech | None]:
    """The tag of `primary election` or `took place` holds only for its head."""
    if len(parts) < 2 or tag == PartOfSpeech.PROPN:
        return [None if len(parts) > 1 and part.islower() else tag for part in parts]
    unknown: list[PartOfSpeech | None] = [None] * (len(parts) - 1)
    if tag == PartOfSpeech.NOUN and parts[-1].islower():
        return [*unknown, tag]
    is_headed = tag == PartOfSpeech.VERB and not _ENGLISH.is_stop_word(parts[0])
    return [tag if is_headed else None, *unknown]


def _universal(record: Record, at: int) -> PartOfSpeech | None:
    token, lemma = record["tokens"][at], record["lemmas"][at]
    word, tag = token.lower(), _UNIVERSAL.get(record["pos"][at])
    if tag == PartOfSpeech.NOUN and at and token[0].isupper():
        return PartOfSpeech.PROPN if lemma in _NAME_LEMMAS or token.istitle() else tag
    if _NUMBER.fullmatch(word):
        return PartOfSpeech.NUM
    if word == "to":
        is_infinitive = "".join(record["pos"][at + 1 : at + 2]) == "VB"
        return PartOfSpeech.PART if is_infinitive else PartOfSpeech.ADP
    usual = _ENGLISH.function_words.get(word)
    if usual == PartOfSpeech.AUX and tag == PartOfSpeech.VERB:
        has_sense = any(target["token"] == at for target in record["targets"])
        return tag if has_sense and lemma in ("have", "do") else usual
    if word == "not" or (usual == PartOfSpeech.SCONJ and tag == PartOfSpeech.ADP):
        return usual
    return tag
