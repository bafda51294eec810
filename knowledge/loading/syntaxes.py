"""Recognising a module's syntax by its content, and turning it into N-Triples."""

import re
from collections.abc import Callable
from functools import partial

import chardet
from pyoxigraph import RdfFormat

from ...errors import OntologyError
from .glossary import is_glossary, read_glossary
from .modules import Module
from .obo import read_obo
from .rdf import read_owl_xml, read_rdf, read_rdf_xml

Reader = Callable[[str, str], bytes]
"""Takes a module's name and text."""

_CONVERT = "Convert it with `robot convert --input FILE --output FILE.ttl`, or save it as Turtle."
_SAVE_AS_CSV = "Save the sheet as CSV."
_PROLOGUE = re.compile(
    r"(?:\s+|[#!][^\n]*|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*+", re.DOTALL
)
_SYNTAXES: list[tuple[str, Reader | tuple[str, str]]] = [
    (r"(Prefix|Ontology)\s*\(", ("OWL functional syntax", _CONVERT)),
    (r"(Prefix|Ontology|Class):\s", ("OWL Manchester syntax", _CONVERT)),
    (r'\{(?s:.{0,2000}?)"graphs"\s*:', ("OBO Graphs JSON", _CONVERT)),
    (r"(?i:<html)[\s>]", ("a web page", "Download the raw file that the page shows.")),
    (r"version https://git-lfs", ("a Git LFS pointer", "Fetch the file with `git lfs pull`.")),
    (r"<(\w+:)?Ontology\s(?![^>]*rdf:about)", read_owl_xml),
    (r"<[\w:.-]+\s[^>]*xmlns", read_rdf_xml),
    (r"\{|\[\s*\{", partial(read_rdf, syntax=RdfFormat.JSON_LD)),
    (r"\[(Term|Typedef|Instance)\]|(format-version|data-version|ontology): ", read_obo),
    # TriG takes in Turtle and N-Triples.
    (
        r"(?i:@prefix|@base|prefix\s+[\w.-]*:|base\s*<)|<\S*>|_:",
        partial(read_rdf, syntax=RdfFormat.TRIG),
    ),
]


class UnknownSyntaxError(OntologyError):
    """The file is no ontology at all. In a folder of modules, it is passed over."""

    default_code = "ontology-syntax-unknown"


def to_ntriples(module: Module) -> bytes:
    content = module.unpacked()
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise _unread(module.name, "an office file", _SAVE_AS_CSV)
    encoding = chardet.detect(content, max_bytes=len(content) or 1)["encoding"]
    text = content.decode(encoding or "utf-8", "replace").removeprefix("\ufeff")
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
    raise UnknownSyntaxError(
        f"{name} is not OWL, RDFS, SKOS, OBO or a glossary. If it is a glossary, give it a header"
        " row with a column named term (and synonyms, broader, definition, language)."
    )


def _unread(name: str, syntax: str, fix: str) -> OntologyError:
    message = f"{name} is {syntax}, which Texminer does not read. {fix}"
    return OntologyError(message, "ontology-syntax-unsupported")
