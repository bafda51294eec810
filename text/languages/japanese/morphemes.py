"""Morphological analysis by Sudachi, for text of any length."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from ....errors import DocumentError
from ..parts_of_speech import PartOfSpeech

if TYPE_CHECKING:
    from sudachipy import Dictionary, Morpheme

# Sudachi refuses over 49,149 bytes, or 65,535 once normalised, and one character may grow to 33.
# Pieces end with a sentence, so that a sentence has the same words alone as in its document.
_PIECE = re.compile(r"[^。\n]{0,1899}[。\n]|.{0,1899}[、，．\s]|.{1,1900}", re.DOTALL)

# UniDic's classes; the more specific key wins.
_UNIVERSAL = {
    ("名詞",): PartOfSpeech.NOUN,
    ("名詞", "固有名詞"): PartOfSpeech.PROPN,
    ("名詞", "数詞"): PartOfSpeech.NUM,
    ("代名詞",): PartOfSpeech.PRON,
    ("動詞",): PartOfSpeech.VERB,
    ("形容詞",): PartOfSpeech.ADJ,
    ("形状詞",): PartOfSpeech.ADJ,
    ("形状詞", "助動詞語幹"): PartOfSpeech.AUX,
    ("連体詞",): PartOfSpeech.DET,
    ("副詞",): PartOfSpeech.ADV,
    ("接続詞",): PartOfSpeech.CCONJ,
    ("感動詞",): PartOfSpeech.INTJ,
    ("助動詞",): PartOfSpeech.AUX,
    ("助詞",): PartOfSpeech.ADP,
    ("助詞", "接続助詞"): PartOfSpeech.SCONJ,
    ("助詞", "準体助詞"): PartOfSpeech.SCONJ,
    ("助詞", "終助詞"): PartOfSpeech.PART,
    ("接頭辞",): PartOfSpeech.NOUN,
    ("接尾辞",): PartOfSpeech.NOUN,
    ("接尾辞", "形状詞的"): PartOfSpeech.PART,
    ("接尾辞", "形容詞的"): PartOfSpeech.AUX,
    ("記号",): PartOfSpeech.NOUN,
    ("補助記号",): PartOfSpeech.SYM,
}


def analyse(text: str) -> Iterator[tuple[int, int, "Morpheme"]]:
    """Each morpheme with its span, in short units, so that a term matches inside a compound."""
    tokenizer = _dictionary().tokenizer("A")  # threads may share a dictionary, but no tokenizer
    for piece in _PIECE.finditer(text):
        offset = piece.start()
        for morpheme in tokenizer.tokenize(piece[0]):
            yield offset + morpheme.begin(), offset + morpheme.end(), morpheme


def universal_tags(morphemes: list["Morpheme"]) -> list[PartOfSpeech]:
    classes = [morpheme.part_of_speech() for morpheme in morphemes]
    tags = [
        _UNIVERSAL.get(each[:2]) or _UNIVERSAL.get(each[:1], PartOfSpeech.X) for each in classes
    ]
    for at in range(1, len(morphemes)):
        # The next word decides what a noun such as `解析` or `安全` is being used as.
        use, following = classes[at - 1][2], morphemes[at]
        if "サ変" in use and following.normalized_form() in ("為る", "出来る"):
            tags[at - 1 : at + 1] = PartOfSpeech.VERB, PartOfSpeech.AUX
        elif "形状詞" in use and following.surface() == "な":
            tags[at - 1] = PartOfSpeech.ADJ
    return tags


@cache
def _dictionary() -> "Dictionary":
    try:
        from sudachipy import Dictionary

        return Dictionary(dict="small")
    except ImportError as error:
        message = "Japanese needs the extra `ja`. Install it with: pip install 'texminer[ja]'"
        raise DocumentError(message, "missing-extra") from error
