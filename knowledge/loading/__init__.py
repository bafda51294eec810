"""From an ontology's files to its index: modules, triples, one owlready2 world, entries."""

from collections.abc import Collection
from pathlib import Path

from msgspec import Struct

from ...errors import UsageError
from ..cache import cached, digest
from ..index import Index
from ..ontology import Ontology
from .modules import Sources


class _Compiled(Struct, frozen=True):
    index: Index
    imports: dict[str, str]
    """For each IRI imported, the digest of the file that it stood for, or "" if none did."""


def load_ontology(path: Path, name: str) -> Ontology:
    """Open a file, archive or folder of modules. Only a cache miss imports the RDF libraries."""
    sources = Sources(path)

    def digests_of(iris: Collection[str]) -> dict[str, str]:
        found = {iri: sources.imported(iri) for iri in iris}
        return {iri: digest(module.content) if module else "" for iri, module in found.items()}

    def compile_sources() -> _Compiled:
        from .compiler import compile_modules

        index, imports = compile_modules(sources)
        return _Compiled(index, digests_of(imports))

    def is_fresh(compiled: _Compiled) -> bool:
        return compiled.imports == digests_of(compiled.imports)

    key = [digest(module.content) for module in sources.modules]
    return Ontology(name, cached(key, _Compiled, compile_sources, is_fresh).index)


def without_branches(ontology: Ontology, tops: Collection[int]) -> Ontology:
    """The ontology less these concepts and everything below them."""

    def compile_rest() -> Index:
        from .indexing import build_index

        dropped = {*tops, *(below for top in tops for below in ontology.descendants(top))}
        if len(dropped) == len(ontology):
            raise UsageError(f"Excluding those branches leaves no concept in {ontology.name}.")
        kept = (concept for concept in range(len(ontology)) if concept not in dropped)
        return build_index([ontology.entry(c, dropped) for c in kept], ontology.index.faults)

    key = (ontology.fingerprint, ontology.index.faults, sorted(tops))
    return Ontology(ontology.name, cached(key, Index, compile_rest))
