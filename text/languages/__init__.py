"""One folder of mostly data for each language."""

from functools import cache

from .language import Language


@cache
def get_language(code: str) -> Language:
    return Language(code)
