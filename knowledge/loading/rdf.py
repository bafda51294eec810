"""The RDF syntaxes, read by pyoxigraph, and OWL/XML, read by owlready2."""

import io
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from xml.parsers import expat

import pyoxigraph
from owlready2 import OwlReadyOntologyParsingError, owlxml_2_ntriples
from pyoxigraph import Literal, NamedNode, Quad, RdfFormat, Triple

from ...errors import OntologyError
from . import nesting
from .modules import syntax_error
from .triples import Triples

_BASE = "https://ontology.invalid/"
"""For relative IRIs. The file's own location would make concepts depend on where it is kept."""
_XML_DECLARATION = re.compile(r"\A\s*<\?xml[^>\n]*\?>")
_POSITION = re.compile(r"^Parser error (at|between) line \d+[^:]*: ")


def read_rdf(name: str, text: str, syntax: RdfFormat) -> bytes:
    nesting.check_triple_terms(name, text)
    with suppress(SyntaxError):
        triples = (quad.triple for quad in _parse(text, syntax, lenient=False))
        return pyoxigraph.serialize(triples, format=RdfFormat.N_TRIPLES) or b""
    try:
        return _mended(text, syntax)
    except SyntaxError as error:
        if "remote context" in error.msg.lower():
            message = f"{name} takes its @context from the network. Put the context in the file."
            raise OntologyError(message, "ontology-syntax-unsupported") from error
        line = error.lineno or _failing_line(text, syntax)
        raise syntax_error(name, line, _POSITION.sub("", error.msg)) from error


def read_json_ld(name: str, text: str) -> bytes:
    try:
        nesting.check_json(name, text)
    except json.JSONDecodeError as error:
        raise syntax_error(name, error.lineno, error.msg) from error
    return read_rdf(name, text, RdfFormat.JSON_LD)


def read_rdf_xml(name: str, text: str) -> bytes:
    text = _well_formed(name, text)
    nesting.check_xml(name, text)
    return read_rdf(name, text, RdfFormat.RDF_XML)


def read_owl_xml(name: str, text: str) -> bytes:
    triples = Triples(text)
    blanks = defaultdict(triples.blank)

    def node(term: str) -> str:
        return blanks[term] if term.startswith("_:") else term

    def on_link(subject: str, predicate: str, target: str) -> None:
        triples.link(node(subject), predicate, node(target))

    def on_value(subject: str, predicate: str, value: object, datatype: str) -> None:
        language = datatype[1:] if str(datatype).startswith("@") else ""
        triples.text(node(subject), predicate, str(value), language)

    file = io.BytesIO(_well_formed(name, text).encode())
    try:
        owlxml_2_ntriples.parse(file, on_link, on_value, None, _BASE)
    except OwlReadyOntologyParsingError as error:
        line = re.search(r"line (\d+)", str(error))
        raise syntax_error(name, int(line[1]) if line else None, "not valid OWL/XML") from error
    return bytes(triples)


def _well_formed(name: str, text: str) -> str:
    """The XML without its declaration, whose encoding no longer holds.

    expat gives the line of a fault, refuses entity bombs and fetches nothing.
    """
    text = _XML_DECLARATION.sub("", text)
    try:
        expat.ParserCreate(namespace_separator=" ").Parse(text, True)
    except expat.ExpatError as error:
        raise syntax_error(name, error.lineno, expat.ErrorString(error.code)) from error
    return text


def _parse(source: str | io.BytesIO, syntax: RdfFormat, *, lenient: bool) -> Iterator[Quad]:
    return pyoxigraph.parse(
        source, syntax, base_iri=_BASE, rename_blank_nodes=True, lenient=lenient
    )


def _mended(text: str, syntax: RdfFormat) -> bytes:
    """The slower way, for the many files with a space in an IRI or a tag such as `en_GB`."""
    triples = Triples()

    def node(term: object) -> str:
        return term.value if isinstance(term, NamedNode) else str(term)

    for quad in _parse(text, syntax, lenient=True):
        subject, predicate, target = node(quad.subject), node(quad.predicate), quad.object
        if isinstance(target, Literal):
            triples.text(subject, predicate, target.value, target.language or "")
        elif not isinstance(target, Triple):
            triples.link(subject, predicate, node(target))
    return bytes(triples)


def _failing_line(text: str, syntax: RdfFormat) -> int:
    """pyoxigraph gives no position for RDF/XML, so hand it a line at a time until it stops."""
    file = _LineByLine(text.encode())
    with suppress(SyntaxError):
        list(_parse(file, syntax, lenient=True))
    return file.getvalue().count(b"\n", 0, file.tell() - 1) + 1


class _LineByLine(io.BytesIO):
    def read(self, size: int | None = -1, /) -> bytes:
        return self.readline(size)
