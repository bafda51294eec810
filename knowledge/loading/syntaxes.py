"""Recognising a module's syntax by its content, and turning it into N-Triples."""

import re
from collections.abc import Callable
from functools import partial

from pyoxigraph import RdfFormat

from ...errors import OntologyError
from ...text.decoding import decode
from .glossary import read_glossary
from .modules import Module
from .obo import read_obo
from .rdf import read_json_ld, read_owl_xml, read_rdf, read_rdf_xml
from .sheets import is_glossary

Reader = Callable[[str, str], bytes]
"""Takes a module's name and text."""

_CONVERT = "Convert it with `robot convert --input FILE --output FILE.ttl`, or save it as Turtle."
_SAVE_AS_CSV = "Save the sheet as CSV."
_PROLOGUE = re.compile(
    r"(?:\s+|[#!][^\n]*|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*+", re.DOTALL
)
_NODE, _LITERAL = r"(<[^\s>]*>|_:\S+)", r'"([^"\\]|\\.)*"\S*'
_TURTLE_OPENING = r"(?i:@prefix|@base|prefix\s+[\w.-]*:|base\s*<)|<([^\s>]*[:#/][^\s>]*)?>|_:"
_SYNTAXES: list[tuple[str, Reader | tuple[str, str]]] = [
    (r"(Prefix|Ontology)\s*\(", ("OWL functional syntax", _CONVERT)),
    (r"(Prefix|Ontology|Class):\s", ("OWL Manchester syntax", _CONVERT)),
    (r'\{(?s:.{0,2000}?)"graphs"\s*:', ("OBO Graphs JSON", _CONVERT)),
    (r"(?i:<html)[\s>]", ("a web page", "Download the raw file that the page shows.")),
    (r"version https://git-lfs", ("a Git LFS pointer", "Fetch the file with `git lfs pull`.")),
    (r"<(\w+:)?Ontology\s(?![^>]*rdf:about)", read_owl_xml),
    (r"<[\w:.-]+\s[^>]*xmlns(:rdf|[^>]*rdf-syntax-ns)", read_rdf_xml),
    (r"\{|\[\s*\{", read_json_ld),
    (r"\[(Term|Typedef|Instance)\]|(\w+-version|ontology|date|default-namespace): ", read_obo),
    (
        rf"({_NODE} +){{2}}({_NODE}|{_LITERAL}) +{_NODE} *\.",
        partial(read_rdf, syntax=RdfFormat.N_QUADS),
    ),
    (_TURTLE_OPENING, partial(read_rdf, syntax=RdfFormat.TRIG)),  # takes in Turtle and N-Triples
]


class UnknownSyntaxError(OntologyError):
    """The file is no ontology at all. In a folder of modules, it is passed over."""

    default_code = "ontology-syntax-unknown"


def to_ntriples(module: Module) -> bytes:
    content = module.unpacked()
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise _unread(module.name, "an office file", _SAVE_AS_CSV)
    text = decode(content)
    if text is None:
        raise _unknown(module.name)
    return _reader_of(module.name, text)(module.name, text) if text.strip() else b""


def _reader_of(name: str, text: str) -> Reader:
    prologue = _PROLOGUE.match(text)
    start = prologue.end() if prologue else 0
    for opening, reader in _SYNTAXES:
        if re.compile(opening).match(text, start, start + 10_000):
            if isinstance(reader, tuple):
                raise _unread(name, *reader)
            return reader
    if is_glossary(text):
        return read_glossary
    raise _unknown(name)


def _unknown(name: str) -> OntologyError:
    return UnknownSyntaxError(
        f"{name} is not OWL, RDFS, SKOS, OBO or a glossary. If it is a glossary, give it a header"
        " row with a column named term (and synonyms, broader, definition, language)."
    )


def _unread(name: str, syntax: str, fix: str) -> OntologyError:
    message = f"{name} is {syntax}, which Texminer does not read. {fix}"
    return OntologyError(message, "ontology-syntax-unsupported")
