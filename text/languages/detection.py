"""Which language a text is in."""

from collections.abc import Sequence

from . import FULL_LANGUAGES, Language, get_language


def detect_language(text: str) -> str:
    words = text[:20_000].split()
    return max(FULL_LANGUAGES, key=lambda code: sum(map(get_language(code).is_stop_word, words)))


def foreign_passages(passages: Sequence[str], language: Language) -> list[bool]:
    """For each passage, whether it is surely in another language."""
    return [len(each) > 200 and detect_language(each) != language.code for each in passages]
