"""Joins the lines of a paragraph, and the words that their ends split."""

import re
from collections.abc import Sequence
from itertools import pairwise

SOFT_HYPHEN = "\u00ad"
_HYPHENS = ("-", "\u2010", "\u2011", SOFT_HYPHEN)
_LONGEST_WORD = 60
_LINES_TO_TELL = 200
"""From this many lines on, a want of split words shows that none were split."""
_WORD = re.compile(r"\w+(?:-\w+)*")
_LEADING_WORD = re.compile(rf"\w{{0,{_LONGEST_WORD}}}")
UNSPACED = re.compile("[\u0e00-\u0eff\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef]")
_OPEN_ADDRESS = re.compile(r"(?:https?:|www\.|doi[.:])\S*[/_=]$|https?:/*$|www\.$|//[\w.-]+\.$")
# "pre- and post-war": the hyphen waits for the second half of the next compound.
_BEFORE_COMPOUND = re.compile(r"\w{1,3} \w+-\w")


class Vocabulary:
    """The words of one document, which tell a typesetter's hyphen from the author's."""

    def __init__(self, lines: Sequence[str]) -> None:
        """Takes the document's lines in order, with no space at their ends."""
        whole = []
        breaks = []
        for before, line in pairwise(["", *lines]):
            if before.endswith(_HYPHENS):
                breaks.append(_halves(before, line))
                line = line.partition(" ")[2]
            whole.append(line.rpartition(" ")[0] if line.endswith(_HYPHENS) else line)
        written = set(" ".join(whole).lower().split())
        self._words = set(filter(str.isalnum, written))
        punctuated = _WORD.findall(" ".join(written - self._words))
        self._words.update(punctuated)
        compounds = [word.split("-") for word in punctuated if "-" in word]
        self._pairs = {pair for parts in compounds for pair in pairwise(parts)}
        self._words.update(part for parts in compounds for part in parts)
        self._prefixes = {first for first, _ in self._pairs}
        split = sum((head + tail).lower() in self._words for head, tail in breaks)
        compound = sum((head.lower(), tail.lower()) in self._pairs for head, tail in breaks)
        # A word processor breaks lines only at the author's own hyphens.
        may_split = len(lines) < _LINES_TO_TELL or len(breaks) > 0.04 * len(lines)
        self._splits_words = 4 * split > compound or (may_split and compound < 2)

    def join(self, lines: Sequence[str]) -> str:
        """The lines of a paragraph as one string."""
        return "".join(self.joinable(lines))

    def joinable(self, lines: Sequence[str]) -> list[str]:
        """Each line with the ending that joins it to the next: a space, a hyphen or nothing."""
        return [*map(self._ended, lines, lines[1:]), *lines[-1:]]

    def _ended(self, line: str, following: str) -> str:
        last = line[-1:]
        if not last or not following:
            return line
        if last in _HYPHENS:
            return self._hyphenated(line, following)
        if last in "–—/" and line[-2:-1] != " ":
            return line
        if last in "./_=:" and _OPEN_ADDRESS.search(line[-200:]) and not following[0].isupper():
            return line
        if not (last.isascii() and following[0].isascii()) and UNSPACED.search(last + following[0]):
            return line
        return line + " "

    def _hyphenated(self, line: str, following: str) -> str:
        head, tail = _halves(line, following)
        if line.endswith(SOFT_HYPHEN):
            return line[:-1] + "-" * ((head.lower(), tail.lower()) in self._pairs)
        if line[-2:-1] in ("", " "):
            return line + " "
        if (
            _BEFORE_COMPOUND.match(following)
            and tail in self._words
            and (head + tail).lower() not in self._words
        ):
            return line + " "
        return line[:-1] if self._is_one_word(head, tail) else line

    def _is_one_word(self, head: str, tail: str) -> bool:
        if not (head.isalpha() and tail[:1].isalpha()):
            return False
        first, second = head.lower(), tail.lower()
        if (first, second) in self._pairs:
            return False
        if first + second in self._words:
            return True
        if len(head) < 2 or head[-1].isupper() != tail[0].isupper():
            return False
        stands_alone = first in self._words and (len(first) > 3 or first in self._prefixes)
        return self._splits_words and not (
            stands_alone and len(second) > 2 and second in self._words
        )


def _halves(line: str, following: str) -> tuple[str, str]:
    """The parts of a word on either side of a hyphen that ends a line."""
    head = _LEADING_WORD.findall(line[-2 : -2 - _LONGEST_WORD : -1])[0][::-1]
    return head, _LEADING_WORD.findall(following[:_LONGEST_WORD])[0]
