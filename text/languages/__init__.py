"""One folder of mostly data for each language."""

from functools import lru_cache
from importlib import import_module

from .language import Language
from .parts_of_speech import NOUNS, VERBS, PartOfSpeech

__all__ = ["FULL_LANGUAGES", "NOUNS", "VERBS", "Language", "PartOfSpeech", "get_language"]

FULL_LANGUAGES = {"en": "english", "es": "spanish", "ar": "arabic", "ja": "japanese"}
"""The folder of each language that has one. Its class has the same name, capitalised."""


@lru_cache(maxsize=256)
def get_language(code: str) -> Language:
    """The language with this ISO 639 code; a generic one if it has no folder."""
    folder = FULL_LANGUAGES.get(code, "generic")
    return getattr(import_module(f".{folder}", __name__), folder.capitalize())(code)
