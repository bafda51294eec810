"""Writing N-Triples, the one syntax in which modules reach owlready2."""

import re
from itertools import count
from urllib.parse import quote

from ..cache import digest
from .vocabulary import OWL, RDFS, TYPE

_ESCAPES = str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n", "\r": r"\r"})
_PRIMARY_SUBTAG = re.compile("[A-Za-z]+")
_NOT_IN_IRI = re.compile(r'[\x00-\x20<>"{}|^`\\]')


class Triples:
    """A node is an IRI, or a blank node's label."""

    def __init__(self, source: str = "") -> None:
        """Blank nodes are named after `source`, a module's text, to keep modules apart."""
        self._blank_prefix = f"_:{digest(source.encode())[:12]}n"
        self._blank_numbers = count()
        self._lines: list[str] = []

    def link(self, subject: str, predicate: str, target: str) -> None:
        self._lines.append(f"{_node(subject)} {_node(predicate)} {_node(target)} .\n")

    def text(self, subject: str, predicate: str, value: str, language: str = "") -> None:
        subtag = _PRIMARY_SUBTAG.match(language)
        literal = f'"{value.translate(_ESCAPES)}"' + (f"@{subtag[0]}" if subtag else "")
        self._lines.append(f"{_node(subject)} {_node(predicate)} {literal} .\n")

    def restrict(
        self,
        subject: str,
        relation: str,
        target: str,
        *,
        by: str = RDFS + "subClassOf",
        filler: str = OWL + "someValuesFrom",
    ) -> None:
        """Say that each `subject` stands in the relation to some `target`."""
        restriction = self.blank()
        self.link(subject, by, restriction)
        self.link(restriction, TYPE, OWL + "Restriction")
        self.link(restriction, OWL + "onProperty", relation)
        self.link(restriction, filler, target)

    def blank(self) -> str:
        return f"{self._blank_prefix}{next(self._blank_numbers)}"

    def __bytes__(self) -> bytes:
        return "".join(self._lines).encode()


def _node(name: str) -> str:
    return name if name.startswith("_:") else f"<{_NOT_IN_IRI.sub(_quoted, name)}>"


def _quoted(character: re.Match[str]) -> str:
    return quote(character[0])
