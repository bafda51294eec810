"""A cursor over LaTeX source, which takes it apart by tokens and arguments."""

import re

_TOKEN = re.compile(
    r"\\(?P<command>[A-Za-z@]+|.)|(?P<paragraph>\n[ \t]*\n\s*)"
    r"|(?P<comment>%.*(?:\n(?![ \t]*\n))?[ \t]*)"
    r"|(?P<mark>\$\$|[{}$&])|(?P<text>[^\\%{}$&\n]+|\n|\\)"
)
_BRACE = re.compile(r"\\.|%.*|[{}]")
_SPACE = re.compile(r"[ \t]*(?:\n(?![ \t]*\n)[ \t]*)?")
_OPTIONS = re.compile(rf"\*?(?:{_SPACE.pattern}\[[^\[\]]{{0,500}}\])*")
_SINGLE = re.compile(r"\\[A-Za-z@]+|[^\s{}]|")


class Source:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    def token(self) -> tuple[str, str] | None:
        """The next token's kind and text."""
        found = _TOKEN.match(self._text, self._at)
        if not found or not found.lastgroup:
            return None
        self._at = found.end()
        return found.lastgroup, found[found.lastgroup]

    def take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self._at)
        self._at = found.end() if found else self._at
        return found[0] if found else ""

    def options(self) -> str:
        """A command's star and its arguments in square brackets."""
        return self.take(_OPTIONS)

    def open_group(self) -> bool:
        self.take(_SPACE)
        opens = self._text.startswith("{", self._at)
        self._at += opens
        return opens

    def argument(self) -> str:
        """The source of the next argument: a group, a command or one character."""
        self.options()
        if not self.open_group():
            return self.take(_SINGLE)
        start, depth = self._at, 1
        for brace in _BRACE.finditer(self._text, start):
            depth += (brace[0] == "{") - (brace[0] == "}")
            if not depth:
                self._at = brace.end()
                return self._text[start : brace.start()]
        self._at = len(self._text)
        return self._text[start:]

    def until(self, closer: str) -> str:
        """The source up to a closer, which is passed too."""
        end = self._text.find(closer, self._at)
        end = len(self._text) if end < 0 else end
        start, self._at = self._at, min(end + len(closer), len(self._text))
        return self._text[start:end]
