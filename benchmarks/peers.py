"""The summarizers that Texminer is measured against, each given its best chance.

They get Texminer's sentences, their own stop words and stemmers, and fill the length in the order
of their own ranking.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib import import_module
from typing import Any

from benchmarks.corpora import Record, paragraphs
from texminer.text.languages import get_language

_NAMES = {"en": "english", "es": "spanish", "ar": "arabic"}
_WORD = re.compile(r"(?<!\w)[^\W\d_]++(?:[\u064b-\u0652]++[^\W\d_]*+)*+(?!\w)")
"""Letters alone, with any Arabic vowel marks."""
_INNER_STOP = re.compile(r"([.!?])(?=\s)")
_BARRED_STOP = re.compile(r"([.!?])\|")


def fill(sentences: list[str], ranking: Iterable[int], words: int) -> str:
    """The best-ranked sentences that fit, in the document's order."""
    taken = []
    for place in ranking:
        if (length := len(sentences[place].split())) <= words:
            taken.append(place)
            words -= length
    return " ".join(sentences[place] for place in sorted(taken))


def sentences_of(record: Record) -> list[str]:
    language = get_language(record["lang"])
    texts = (" ".join(text.split()) for text in paragraphs(record))
    return [text[start:end] for text in texts for start, end in language.sentence_spans(text)]


class _Words:
    """What sumy asks of a tokenizer, without the data that nltk would download."""

    def to_words(self, sentence: str) -> tuple[str, ...]:
        return tuple(_WORD.findall(sentence))


@cache
def _sumy_summarizer(module: str, name: str, code: str) -> Any:
    from sumy.nlp.stemmers import Stemmer
    from sumy.utils import get_stop_words

    summarizer = getattr(import_module(f"sumy.summarizers.{module}"), name)(Stemmer(_NAMES[code]))
    summarizer.stop_words = get_stop_words(_NAMES[code])
    return summarizer


def _sumy(module: str, name: str, record: Record, words: int) -> str:
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence

    sentences, tokenizer = sentences_of(record), _Words()
    document = ObjectDocumentModel([Paragraph([Sentence(text, tokenizer) for text in sentences])])
    ranking: list[int] = []

    def note_ranking(ranked: list[Any]) -> list[Any]:
        ranking.extend(sentence.order for sentence in ranked)
        return []

    _sumy_summarizer(module, name, record["lang"])(document, note_ranking)
    return fill(sentences, ranking, words)


def _summa(record: Record, words: int) -> str:
    from summa.summarizer import summarize

    # It cuts at every stop before a space. A bar between them prevents that, and is no word to it.
    text = "\n".join(_INNER_STOP.sub(r"\1|", sentence) for sentence in sentences_of(record))
    scored = summarize(text, ratio=1.0, language=_NAMES[record["lang"]], scores=True)
    ranking = sorted(range(len(scored)), key=lambda place: -scored[place][1])
    return _BARRED_STOP.sub(r"\1", fill([sentence for sentence, _ in scored], ranking, words))


PEERS: dict[str, Callable[[Record, int], str]] = {
    "sumy LexRank": partial(_sumy, "lex_rank", "LexRankSummarizer"),
    "sumy TextRank": partial(_sumy, "text_rank", "TextRankSummarizer"),
    "sumy LSA": partial(_sumy, "lsa", "LsaSummarizer"),
    "sumy Luhn": partial(_sumy, "luhn", "LuhnSummarizer"),
    "sumy SumBasic": partial(_sumy, "sum_basic", "SumBasicSummarizer"),
    "summa": _summa,
}
