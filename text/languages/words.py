"""Word boundaries, found for a whole text at once from the classes of its characters."""

import sys
import unicodedata
from enum import IntEnum

import numpy as np

from ..columns import Flags, Ints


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
    **dict.fromkeys(
        ";:!?()[]{}|/=<>\n\t—、。，．；：！？（）「」،؛؟।", CharacterClass.PHRASE_BREAK
    ),
    **dict.fromkeys(".,٫٬", CharacterClass.NUMBER_SEPARATOR),
    **dict.fromkeys("\u00ad\u200c\u200d\u2060", CharacterClass.JOINER),
    # Subscripts belong to their word, as in CO₂. Superscripts are citations or powers.
    **dict.fromkeys("₀₁₂₃₄₅₆₇₈₉", CharacterClass.LETTER),
    "\ufe0f": CharacterClass.OTHER,
}
# Filled as characters are met, because classifying all of Unicode would slow every start.
_CLASSES = np.zeros(sys.maxunicode + 1, np.uint8)


def split_words(text: str) -> tuple[list[str], Ints, Ints]:
    """Words with their offsets. `CO2`, `3D` and `1,250.5` are words, and so is each ideograph."""
    codes = _code_points(f" {text} ")
    classes = _classes(codes)
    in_word = _in_word(classes)
    alone = classes == CharacterClass.IDEOGRAPH.value
    if alone.any():
        edges = np.flatnonzero((in_word[:-1] != in_word[1:]) | alone[:-1] | alone[1:])
        starts, ends = edges[in_word[edges + 1]], edges[in_word[edges]]
        words = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    else:
        edges = np.flatnonzero(in_word[:-1] != in_word[1:])
        starts, ends = edges[::2], edges[1::2]
        # Blanking all else and splitting takes a third of the time of slicing out each word.
        words = np.maximum(codes * in_word, ord(" ")).tobytes().decode("utf-32-le").split()
    return words, starts.astype(np.int32), ends.astype(np.int32)


def phrase_breaks(text: str) -> Ints:
    """The offsets of punctuation that may end a phrase."""
    classes = _classes(_code_points(text))
    return np.flatnonzero(
        (classes == CharacterClass.PHRASE_BREAK.value)
        | (classes == CharacterClass.NUMBER_SEPARATOR.value)
    )


def _in_word(classes: Ints) -> Flags:
    in_word = classes >= CharacterClass.LETTER.value
    links = np.flatnonzero((classes >= CharacterClass.NUMBER_SEPARATOR.value) & ~in_word)
    digit = CharacterClass.DIGIT.value
    between_digits = (classes[links - 1] == digit) & (classes[links + 1] == digit)
    is_joiner = classes[links] == CharacterClass.JOINER.value
    in_word[links] = between_digits | (is_joiner & in_word[links - 1] & in_word[links + 1])
    return in_word


def _code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def _classes(codes: Ints) -> Ints:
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
