"""WordNet 3.0, with the words of four languages, and the choice among a word's senses."""

from .wordnet import LEXICON_LANGUAGES, WordNet, get_wordnet
from .words import WordSense

__all__ = ["LEXICON_LANGUAGES", "WordNet", "WordSense", "get_wordnet"]
