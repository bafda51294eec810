"""Every sample ontology loads, and the largest compiles and opens quickly."""

import gzip
import io
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import owlready2
import pyoxigraph
from pyoxigraph import RdfFormat

from benchmarks.report import cpu_seconds, print_table
from texminer import Texminer
from texminer.errors import OntologyError
from texminer.knowledge.browser import Browser

PUBLISHED_COUNTS = {
    "cl.obo.gz": 2164,
    "cmecs.owl.gz": 1690,
    "dbpedia.owl.gz": 790,
    "doid.obo.gz": 9344,
    "envo.obo.gz": 6906,
    "envo-hazards.obograph.json.gz": 250,
    "envo-polar.owl.gz": 670,
    "gemet-en.rdf.gz": 5520,
    "maregraph/taxon-name.owl": 16,
    "maregraph/top-level.owl": 14,
    "nerc-c19-sea-areas.ttl.gz": 271,
    "nerc-p02.ttl.gz": 468,
    "opencs.ttl.gz": 45917,
    "pizza.owl": 99,
    "schemaorg.jsonld.gz": 920,
    "sweet.tar.gz": 10257,
    "uberon.obo.gz": 14074,
    "unesco.nt.gz": 4482,
    "wine.rdf": 74,
}
"""Classes or SKOS concepts, deprecated ones included, as the data folder's README gives them."""


def run(data: Path) -> None:
    folder = data / "ontologies"
    with _empty_cache():
        print_table("OpenCS", ["Step", "CPU seconds", "Ratio"], _timings(folder / "opencs.ttl.gz"))
        print_table(
            "Ontologies loaded",
            ["File", "Published", "Classes or concepts", "Deprecated", "Difference", "Individuals"],
            (_counts(folder, name) for name in PUBLISHED_COUNTS),
        )


@contextmanager
def _empty_cache() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as cache, patch.dict(os.environ, TEXMINER_CACHE=cache):
        yield


def _open(path: Path) -> Browser:
    return Texminer(ontology=path).ontologies()[0]


def _counts(folder: Path, name: str) -> list[object]:
    published = PUBLISHED_COUNTS[name]
    try:
        info = _open(folder / name).info()
    except OntologyError as error:
        return [name, f"{published:,}", f"refused: {error.code}", "", "", ""]
    individuals = sum(count for kind, count in info.kinds.items() if kind == "individual")
    classes = info.concepts - individuals
    counts = (published, classes, info.deprecated, classes + info.deprecated - published)
    return [name, *(f"{count:,}" for count in (*counts, individuals))]


def _timings(path: Path) -> list[list[str]]:
    quads = pyoxigraph.parse(gzip.decompress(path.read_bytes()), RdfFormat.TURTLE)
    triples = pyoxigraph.serialize(quads, format=RdfFormat.N_TRIPLES) or b""
    # owlready2 would fetch the import.
    file = io.BytesIO(re.sub(rb"(?m)^\S+ <\S+/owl#imports> .*\n", b"", triples))
    bare = cpu_seconds(lambda: owlready2.World().get_ontology("urn:bare#").load(fileobj=file))
    compiling = cpu_seconds(lambda: _open(path))
    opening = cpu_seconds(lambda: _open(path))
    first, later = (
        cpu_seconds(lambda: Texminer(ontology=path).read("Parsing needs a formal grammar."))
        for _ in range(2)
    )
    return [
        ["owlready2 loads its N-Triples", f"{bare:.2f}", ""],
        [
            "Compiling from gzipped Turtle",
            f"{compiling:.2f}",
            f"{compiling / bare:.1f} × owlready2",
        ],
        ["Opening from the cache", f"{opening:.3f}", f"1/{compiling / opening:.0f} of compiling"],
        ["First English text: compiles the label table", f"{first:.2f}", ""],
        ["Opening again and tagging it", f"{later:.2f}", ""],
    ]
