"""OBO flat files (1.2 and 1.4), mapped to OWL as the format's specification does."""

import re
from collections.abc import Iterator

from .modules import syntax_error
from .triples import Triples
from .vocabulary import OBO, OBO_IN_OWL, OWL, RDFS, TYPE

_Clause = tuple[int, str, str]
"""A line's number, tag and value."""

_STANZA_TYPES = {
    "[Term]": OWL + "Class",
    "[Instance]": OWL + "NamedIndividual",
    "[Typedef]": OWL + "ObjectProperty",
}
_SCOPES = ("EXACT", "BROAD", "NARROW", "RELATED")
_CLAUSE = re.compile(r"([\w-]+):\s*(.*)")
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(\w*)')
_TRAILER = re.compile(r"\s!(\s.*)?$|\s\{[^{}]*=[^{}]*\}")
_ESCAPE = re.compile(r"\\(.)")


def read_obo(name: str, text: str) -> bytes:
    reader = _Reader(name, text)
    for heading, line, clauses in _stanzas(name, text):
        if not heading:
            reader.read_header(clauses)
        elif heading in _STANZA_TYPES:
            reader.read_stanza(heading, line, clauses)
    return bytes(reader.triples)


def _stanzas(name: str, text: str) -> Iterator[tuple[str, int, list[_Clause]]]:
    heading, start, clauses = "", 1, []
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
        if line.startswith("[") and line.endswith("]"):
            yield heading, start, clauses
            heading, start, clauses = line, number, []
        elif clause := _CLAUSE.match(line):
            clauses.append((number, clause[1], clause[2]))
        elif line and not line.startswith("!"):
            raise syntax_error(name, number, "expected `tag: value` or a heading such as [Term]")
    yield heading, start, clauses


class _Reader:
    def __init__(self, name: str, text: str) -> None:
        self.triples = Triples(text)
        self._name = name
        self._ontology = "ontology"
        self._prefixes: dict[str, str] = {}

    def read_header(self, clauses: list[_Clause]) -> None:
        self._ontology = next((v for _, tag, v in clauses if tag == "ontology"), self._ontology)
        iri = f"{OBO}{self._ontology}.owl"
        self.triples.link(iri, TYPE, OWL + "Ontology")
        for _, tag, value in clauses:
            words = value.split()
            if tag == "import" and words:
                self.triples.link(iri, OWL + "imports", words[0])
            elif tag == "idspace" and len(words) > 1:
                self._prefixes[words[0]] = words[1]

    def read_stanza(self, heading: str, line: int, clauses: list[_Clause]) -> None:
        identifier = next((_plain(value) for _, tag, value in clauses if tag == "id"), "")
        if not identifier:
            raise syntax_error(self._name, line, f"this {heading} has no id")
        subject = self._iri(identifier)
        self.triples.link(subject, TYPE, _STANZA_TYPES[heading])
        for number, tag, value in clauses:
            if tag == "name":
                self.triples.text(subject, RDFS + "label", _plain(value))
            elif heading != "[Typedef]":
                self._read_clause(subject, number, tag, value)

    def _read_clause(self, subject: str, line: int, tag: str, value: str) -> None:
        if tag == "def":
            self.triples.text(subject, OBO + "IAO_0000115", self._quoted(line, value)[0])
        elif tag.endswith("synonym"):
            synonym, scope = self._quoted(line, value)
            scope = next((s for s in (scope, tag.split("_")[0].upper()) if s in _SCOPES), "RELATED")
            self.triples.text(subject, f"{OBO_IN_OWL}has{scope.title()}Synonym", synonym)
        elif tag == "is_obsolete":
            self.triples.text(subject, OWL + "deprecated", _plain(value))
        elif tag == "property_value":
            annotation, _, rest = value.partition(" ")
            if literal := _QUOTED.match(rest):
                self.triples.text(subject, self._iri(annotation), _unescaped(literal[1]))
        elif tag in ("is_a", "instance_of", "intersection_of", "relationship"):
            match [self._iri(word) for word in _plain(value).split()]:
                case [parent]:
                    link = TYPE if tag == "instance_of" else RDFS + "subClassOf"
                    self.triples.link(subject, link, parent)
                case [relation, target, *_]:
                    self.triples.restrict(subject, relation, target)
                case _:
                    raise syntax_error(self._name, line, f"{tag} names no term")

    def _quoted(self, line: int, value: str) -> tuple[str, str]:
        """The quoted text that a value starts with, and the word after it."""
        found = _QUOTED.match(value)
        if not found:
            raise syntax_error(self._name, line, "expected text in double quotes")
        return _unescaped(found[1]), found[2]

    def _iri(self, identifier: str) -> str:
        prefix, colon, local = identifier.partition(":")
        if not colon:
            return f"{OBO}{self._ontology}#{identifier}"
        if local.startswith("//") or prefix == "urn":
            return identifier
        return self._prefixes.get(prefix, f"{OBO}{prefix}_") + local


def _plain(value: str) -> str:
    """A value without its qualifiers and comment."""
    return _unescaped(_TRAILER.sub("", value).strip())


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: " " if escape[1] in "ntW" else escape[1], text)
