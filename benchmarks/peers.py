"""The summarizers that Texminer is measured against, each given its best chance.

They get Texminer's sentences and words, their own stop words and stemmers, and fill the length in
the order of their own ranking.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib import import_module
from typing import Any

from benchmarks.corpora import Record, paragraphs
from texminer.text.languages import get_language

_NAMES = {"en": "english", "es": "spanish", "ar": "arabic"}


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

    def __init__(self, code: str) -> None:
        self._language = get_language(code)

    def to_words(self, sentence: str) -> tuple[str, ...]:
        return tuple(word for word in self._language.split_words(sentence)[0] if word.isalpha())


@cache
def _sumy_summarizer(module: str, name: str, code: str) -> Any:
    from sumy.nlp.stemmers import Stemmer
    from sumy.utils import get_stop_words

    summarizer = getattr(import_module(f"sumy.summarizers.{module}"), name)(Stemmer(_NAMES[code]))
    summarizer.stop_words = get_stop_words(_NAMES[code])
    return summarizer


def _sumy(module: str, name: str, record: Record, words: int) -> str:
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence

    sentences, tokenizer = sentences_of(record), _Words(record["lang"])
    document = ObjectDocumentModel([Paragraph([Sentence(text, tokenizer) for text in sentences])])
    ranking: list[int] = []

    def note_ranking(ranked: list[Any]) -> list[Any]:
        ranking.extend(sentence.order for sentence in ranked)
        return []

    _sumy_summarizer(module, name, record["lang"])(document, note_ranking)
    return fill(sentences, ranking, words)


def _summa(record: Record, words: int) -> str:
    from summa.summarizer import summarize

    text = "\n".join(sentence.replace(". ", ".\u00a0") for sentence in sentences_of(record))
    scored = summarize(text, ratio=1.0, language=_NAMES[record["lang"]], scores=True)
    ranking = sorted(range(len(scored)), key=lambda place: -scored[place][1])
    return fill([sentence for sentence, _ in scored], ranking, words)


PEERS: dict[str, Callable[[Record, int], str]] = {
    "sumy LexRank": partial(_sumy, "lex_rank", "LexRankSummarizer"),
    "sumy TextRank": partial(_sumy, "text_rank", "TextRankSummarizer"),
    "sumy LSA": partial(_sumy, "lsa", "LsaSummarizer"),
    "sumy Luhn": partial(_sumy, "luhn", "LuhnSummarizer"),
    "sumy SumBasic": partial(_sumy, "sum_basic", "SumBasicSummarizer"),
    "summa": _summa,
}
