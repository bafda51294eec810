"""Word boundaries, found for a whole text at once from the classes of its characters."""

import sys
import unicodedata
from enum import IntEnum

import numpy as np

from ..columns import Ints


class CharacterClass(IntEnum):
    """Classes from `LETTER` up make words."""

    UNSEEN = 0
    OTHER = 1
    PHRASE_BREAK = 2
    NUMBER_SEPARATOR = 3
    """Ends a phrase, unless it stands between digits."""
    JOINER = 4
    """Invisible, and part of a word only when inside it."""
    LETTER = 5
    DIGIT = 6
    IDEOGRAPH = 7


_LISTED = {
    **dict.fromkeys(";:!?()[]{}|=<>\n\t—、。，．；：！？（）「」،؛؟।", CharacterClass.PHRASE_BREAK),
    **dict.fromkeys(".,٫٬", CharacterClass.NUMBER_SEPARATOR),
    **dict.fromkeys("\u00ad\u200c\u200d\u2060", CharacterClass.JOINER),
    # Subscripts belong to their word, as in CO₂. Superscripts are citations or powers.
    **dict.fromkeys("₀₁₂₃₄₅₆₇₈₉", CharacterClass.LETTER),
    "\ufe0f": CharacterClass.OTHER,
}
# Filled as characters are met, because classifying all of Unicode would slow every start.
_CLASSES = np.zeros(sys.maxunicode + 1, np.uint8)


def word_spans(text: str) -> tuple[Ints, Ints]:
    """Start and end offsets. `CO2`, `3D` and `1,250.5` are words, and so is each ideograph."""
    classes = _classes(f" {text} ")
    in_word = classes >= CharacterClass.LETTER.value
    links = np.flatnonzero((classes >= CharacterClass.NUMBER_SEPARATOR.value) & ~in_word)
    between_digits = (classes[links - 1] == CharacterClass.DIGIT.value) & (
        classes[links + 1] == CharacterClass.DIGIT.value
    )
    is_joiner = classes[links] == CharacterClass.JOINER.value
    in_word[links] = between_digits | (is_joiner & in_word[links - 1] & in_word[links + 1])
    alone = classes == CharacterClass.IDEOGRAPH.value
    edge = (in_word[:-1] != in_word[1:]) | alone[:-1] | alone[1:]
    edges = np.flatnonzero(edge).astype(np.int32)
    return edges[in_word[edges + 1]], edges[in_word[edges]]


def phrase_breaks(text: str) -> Ints:
    """The offsets of punctuation that may end a phrase."""
    classes = _classes(text)
    return np.flatnonzero(
        (classes == CharacterClass.PHRASE_BREAK.value)
        | (classes == CharacterClass.NUMBER_SEPARATOR.value)
    )


def _classes(text: str) -> Ints:
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
    classes = _CLASSES.take(codes)
    if classes.all():
        return classes
    for code in set(codes[classes == CharacterClass.UNSEEN.value].tolist()):
        _CLASSES[code] = _classify(chr(code))
    return _CLASSES.take(codes)


def _classify(character: str) -> CharacterClass:
    if character in _LISTED:
        return _LISTED[character]
    if character.isdecimal():
        return CharacterClass.DIGIT
    if unicodedata.category(character)[0] not in "LM":
        return CharacterClass.OTHER
    is_ideograph = unicodedata.name(character, "").startswith("CJK")
    return CharacterClass.IDEOGRAPH if is_ideograph else CharacterClass.LETTER
