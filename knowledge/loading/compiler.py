"""Compiling an ontology's modules, and those that they import, to one index."""

import re

from ...errors import OntologyError
from ..index import Faults, Index
from .entries import read_entries
from .indexing import build_index
from .modules import Module, Sources
from .syntaxes import UnknownSyntaxError, to_ntriples
from .vocabulary import BUILT_IN, OWL, TYPE
from .world import read_world

_IMPORT = re.compile(rf"<{OWL}imports> <([^>]*)> \.\n".encode())
_VERSION = re.compile(rf"<{OWL}versionIRI> <([^>]*)> \.\n".encode())
_DECLARATION = f"> <{TYPE}> <{OWL}Ontology> .\n".encode()
_NAMESPACES = {namespace.rstrip("#") for namespace in BUILT_IN}


def compile_modules(sources: Sources) -> tuple[Index, list[str]]:
    """The index, and the imports that were looked for among the files beside it."""
    triples = {module.content: _read(module, sources) for module in sources.modules}
    present = _NAMESPACES.union(*map(_declared, triples.values()))
    wanted = [iri for module in triples.values() for iri in _imports(module)]
    looked_for, missing = [], []
    for iri in wanted:  # grows as imported modules bring their own imports
        if iri.rstrip("/#") in present:
            continue
        present.add(iri.rstrip("/#"))
        looked_for.append(iri)
        module = sources.imported(iri)
        if module is None:
            missing.append(iri)
        elif module.content not in triples:
            triples[module.content] = to_ntriples(module)
            present |= _declared(triples[module.content])
            wanted.extend(_imports(triples[module.content]))
    entries, deprecated = read_entries(*read_world(triples.values()))
    if not entries:
        raise OntologyError(
            f"{sources.path} has no concepts. It needs OWL or RDFS classes, SKOS concepts, OBO"
            " terms or glossary rows that are not deprecated.",
            "ontology-empty",
        )
    return build_index(entries, Faults(deprecated=deprecated, missing_imports=missing)), looked_for


def _read(module: Module, sources: Sources) -> bytes:
    try:
        return to_ntriples(module)
    except UnknownSyntaxError:
        if sources.is_collection and re.search(r"\.(xml|json)$", module.name):
            return b""
        raise


def _imports(triples: bytes) -> list[str]:
    return [iri.decode() for iri in _IMPORT.findall(triples)]


def _declared(triples: bytes) -> set[str]:
    """The IRIs under which a module may be imported."""
    subjects = [before.rpartition(b"<")[2] for before in triples.split(_DECLARATION)[:-1]]
    return {iri.decode().rstrip("/#") for iri in subjects + _VERSION.findall(triples)}
