"""Citations by number: `[3, 5–7]` anywhere, and `(3, 5–7)` where a document shows the habit."""

import re
from functools import cached_property

_LIST = r"[1-9]\d{0,2}(?: ?[,;،–−-] ?[1-9]\d{0,2})*+"
_NUMBERS = re.compile(rf" ?{_LIST} ?")
_NUMBER = re.compile(r"\d+")
_AFTER_A_WORD = re.compile(r"(?<=[^\d%] )|(?<=[^\W\d]\d )|(?<=\b(?:19|20)\d\d )")
"""Or after a year. After any other figure comes its share or its spread."""
_CLOSING_ROUND = re.compile(rf"\((?<=[^\W\d]{{3}} \()({_LIST})\)[.,;]")
_CLOSING_SQUARE = re.compile(rf"\[{_LIST}\][.,;]")
_FIRST_WORKS, _FEWEST_FIRST_WORKS, _FEWEST_LISTS = 12, 6, 3


def is_list_of_works(content: str) -> bool:
    if not _NUMBERS.fullmatch(content):
        return False
    numbers = _NUMBER.findall(content)
    return len(set(numbers)) == len(numbers)  # No work is cited twice: [3, 224, 224].


class RoundNumbers:
    """Round brackets also hold counts, and number equations, compounds and the items of lists."""

    def __init__(self, text: str) -> None:
        self._text = text

    def cite(self, bracket: re.Match[str]) -> bool:
        """A lone number must close a clause or follow authors, as an item's does not."""
        text, (first, last) = self._text, bracket.span()
        if not (_AFTER_A_WORD.match(text, first) and is_list_of_works(bracket[1])):
            return False
        is_placed = text.startswith((".", ",", ";"), last) or text.endswith(" al. ", 0, first)
        return (is_placed or not bracket[1].isdigit()) and self._is_the_habit

    @cached_property
    def _is_the_habit(self) -> bool:
        """They close clauses more often than square ones, some are lists, and they count from 1."""
        found: list[str] = _CLOSING_ROUND.findall(self._text)
        lists = {content for content in found if not content.isdigit()}
        numbers = set(map(int, _NUMBER.findall(" ".join(found))))
        return (
            len(lists) >= _FEWEST_LISTS
            and sum(number <= _FIRST_WORKS for number in numbers) >= _FEWEST_FIRST_WORKS
            and len(found) > len(_CLOSING_SQUARE.findall(self._text))
        )
