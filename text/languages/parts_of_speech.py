"""The universal parts of speech."""

from enum import StrEnum


class PartOfSpeech(StrEnum):
    """The tags of Universal Dependencies."""

    ADJ = "ADJ"
    ADP = "ADP"
    ADV = "ADV"
    AUX = "AUX"
    CCONJ = "CCONJ"
    DET = "DET"
    INTJ = "INTJ"
    NOUN = "NOUN"
    NUM = "NUM"
    PART = "PART"
    PRON = "PRON"
    PROPN = "PROPN"
    PUNCT = "PUNCT"
    SCONJ = "SCONJ"
    SYM = "SYM"
    VERB = "VERB"
    X = "X"


NOUNS = frozenset({PartOfSpeech.NOUN, PartOfSpeech.PROPN})
VERBS = frozenset({PartOfSpeech.VERB, PartOfSpeech.AUX})
