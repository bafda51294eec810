"""The sets that generic summaries are measured on: each one's length, and its ontologies."""

from pathlib import Path

WORDS = {
    "articles-en": 200,
    "scisumm-en": 100,
    "coastal": 200,
    "articles-es": 150,
    "easc-ar": 130,
    "news-en": 60,
}
_ONTOLOGY_FILES = {
    "articles-en": ("uberon.obo.gz", "cl.obo.gz", "doid.obo.gz", "envo.obo.gz", "gemet-en.rdf.gz"),
    "scisumm-en": ("opencs.ttl.gz",),
}


def covering_ontologies(data: Path, name: str) -> list[str]:
    """Empty for a set that is read with the default."""
    return [str(data / "ontologies" / file) for file in _ONTOLOGY_FILES.get(name, ())]
