"""Sentence boundaries, parts of speech, language detection, and what they cost."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path

import numpy as np

from benchmarks.corpora import paragraphs, read_lines, summary_set
from benchmarks.report import cpu_seconds, f1, print_table
from benchmarks.treebanks import Sentence, held_out_part, tagged_words, treebank
from texminer.text.languages import Language, PartOfSpeech, get_language
from texminer.text.languages.detection import detect_language, foreign_passages
from texminer.text.tokens import tokenize

_SENTENCES_A_PARAGRAPH = 5
_TREEBANKS = ("en_ewt", "es_gsd", "es_ancora", "ar_pud", "ja_gsd")
_DOCUMENT_SETS = {"articles-en": "en", "scisumm-en": "en", "articles-es": "es", "easc-ar": "ar"}
_ANY_STOP = re.compile(r"[.!?؟]+(?=\s)|[。！？]+")


def run(data: Path) -> None:
    header = ["Set", "Sentences", "Boundary F1", "Whole-sentence F1", "Every stop, boundary F1"]
    print_table("Sentences", header, _sentence_rows(data))
    header = ["Held-out text", "Words", "17 tags", "Noun, verb, adjective or other", "Words/s"]
    print_table("Parts of speech", header, _tagging_rows(data))
    sets = {name: list(map(paragraphs, summary_set(data, name))) for name in _DOCUMENT_SETS}
    header = ["Set", "Detection", "Sentences", "Tokens", "In all", "With every word cached"]
    print_table(
        "Milliseconds for 5,000 words", [*header, r"`re.findall(r'\w+')`"], _speed_rows(sets)
    )
    header = ["Set", "Language right", "Own paragraphs marked", "Foreign paragraphs marked"]
    print_table("Detection", header, _detection_rows(sets))


def gold_paragraphs(data: Path) -> Iterator[tuple[str, Language, list[list[str]]]]:
    records = read_lines(data / "terms" / "acl-rd-tec.jsonl.gz")
    abstracts = {record["id"]: record["text"].split("\n") for record in records}
    trimmed = [list(filter(None, map(str.strip, lines))) for lines in abstracts.values()]
    yield "ACL RD-TEC", get_language("en"), trimmed
    for name in _TREEBANKS:
        texts = [sentence.text for sentence in treebank(data, name)]
        starts = range(0, len(texts), _SENTENCES_A_PARAGRAPH)
        yield name, get_language(name[:2]), [texts[at : at + starts.step] for at in starts]


def _sentence_rows(data: Path) -> Iterator[list[object]]:
    for name, language, gold in gold_paragraphs(data):
        expected, found, at_every_stop = [], [], []
        for sentences in gold:
            text, gap = language.word_separator.join(sentences), len(language.word_separator)
            expected.append(
                [end - gap for end in accumulate(len(each) + gap for each in sentences)]
            )
            found.append([end for _, end in language.sentence_spans(text)])
            stops = {stop.end() for stop in _ANY_STOP.finditer(text)}
            at_every_stop.append(sorted(stops | {len(text)}))
        scores = [
            f1(_boundaries(expected), _boundaries(found)),
            f1(_whole_sentences(expected), _whole_sentences(found)),
            f1(_boundaries(expected), _boundaries(at_every_stop)),
        ]
        yield [name, f"{sum(map(len, gold)):,}", *(f"{score:.3f}" for score in scores)]


def _boundaries(ends: list[list[int]]) -> set[object]:
    """A paragraph's last boundary is given, so it earns nothing."""
    return {(number, end) for number, each in enumerate(ends) for end in each[:-1]}


def _whole_sentences(ends: list[list[int]]) -> set[object]:
    return {
        (number, *span)
        for number, each in enumerate(ends)
        for span in zip([0, *each], each, strict=False)
    }


def _tagging_rows(data: Path) -> Iterator[list[object]]:
    for name in ("en_ewt", "ar_pud"):
        yield _tagging_row(f"{name}, a quarter", name[:2], held_out_part(treebank(data, name)))
    for name in ("es_ancora", "ja_gsd"):
        yield _tagging_row(name, name[:2], treebank(data, name))


def _tagging_row(name: str, code: str, sentences: Iterable[Sentence]) -> list[object]:
    language = get_language(code)
    gold = [tagged_words(sentence, language) for sentence in sentences]
    found: list[PartOfSpeech] = []
    seconds = cpu_seconds(
        lambda: [found.extend(language.parts_of_speech(each)) for each, _ in gold]
    )
    expected = (tag for _, tags in gold for tag in tags)
    pairs = [pair for pair in zip(expected, found, strict=True) if pair[0]]
    exact = sum(one == other for one, other in pairs) / len(pairs)
    coarse = sum(_coarse(one) == _coarse(other) for one, other in pairs) / len(pairs)
    return [
        name,
        f"{len(pairs):,}",
        f"{exact:.3f}",
        f"{coarse:.3f}",
        f"{len(found) / seconds:,.0f}",
    ]


def _coarse(tag: PartOfSpeech | None) -> str | None:
    return {"NOUN": "noun", "PROPN": "noun", "VERB": "verb", "ADJ": "adjective"}.get(tag or "")


def _speed_rows(sets: dict[str, list[list[str]]]) -> Iterator[list[object]]:
    detect_language("Chargez le modèle avant de mesurer le temps.")  # start-up is not measured here
    for name, code in _DOCUMENT_SETS.items():
        language = type(get_language(code))(code)  # with empty caches
        _costs(sets[name][0], language)
        documents = sets[name][1:]
        words = sum(len(paragraph.split()) for document in documents for paragraph in document)
        scale = 1000 * 5000 / words
        first, again = (
            scale * np.sum([_costs(document, language) for document in documents], axis=0)
            for _ in range(2)
        )
        figures = [*first[:3], first[:3].sum(), again[:3].sum(), first[3]]
        yield [name, *(f"{figure:.1f}" for figure in figures)]


def _costs(document: list[str], language: Language) -> list[float]:
    text = "\n".join(document)
    return [
        cpu_seconds(lambda: (detect_language(text), foreign_passages(document, language))),
        cpu_seconds(lambda: list(map(language.sentence_spans, document))),
        cpu_seconds(lambda: tokenize(text, language)),
        cpu_seconds(lambda: re.findall(r"\w+", text)),
    ]


def _detection_rows(sets: dict[str, list[list[str]]]) -> Iterator[list[object]]:
    for name, code in _DOCUMENT_SETS.items():
        language = get_language(code)
        right = [detect_language("\n".join(document)) == code for document in sets[name]]
        own = [mark for document in sets[name] for mark in foreign_passages(document, language)]
        others = [
            each[0] for other in sets if _DOCUMENT_SETS[other] != code for each in sets[other]
        ]
        counts = (right, own, foreign_passages(others, language))
        yield [name, *(f"{sum(flags):,} of {len(flags):,}" for flags in counts)]
