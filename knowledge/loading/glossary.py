"""A glossary's rows as SKOS concepts."""

import re
import unicodedata
from collections.abc import Iterator

from ..label_search import search_key
from .sheets import Row, read_rows
from .triples import Triples
from .vocabulary import HOMONYM_OF, SKOS, TEXMINER, TYPE

_NAMESPACE = TEXMINER + "glossary#"
_PREDICATES = {
    "term": SKOS + "prefLabel",
    "synonyms": SKOS + "altLabel",
    "abbreviations": SKOS + "altLabel",
    "forms": SKOS + "hiddenLabel",
    "definition": SKOS + "definition",
}
_LIST_SEPARATOR = re.compile(r"[|;\n；؛、]")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)|،")
_LATER_MEANING = re.compile(rf"({_NAMESPACE}.+)~\d+")


def read_glossary(name: str, text: str) -> bytes:
    rows = list(read_rows(name, text))
    concepts = list(zip(_iris(rows), rows, strict=True))
    known: dict[str, str] = {}
    for column in ("term", "id", "synonyms"):
        for iri, row in concepts:
            for label, _ in _texts(row, column):
                known.setdefault(search_key(label), iri)
    triples = Triples()
    for iri, row in concepts:
        triples.link(iri, TYPE, SKOS + "Concept")
        for column, predicate in _PREDICATES.items():
            for value, language in _texts(row, column):
                triples.text(iri, predicate, value, language)
        for broader in row["broader"].values():
            for parent in [broader] if search_key(broader) in known else _items(broader):
                triples.link(iri, SKOS + "broader", known.get(search_key(parent)) or _iri(parent))
        if homonym := _LATER_MEANING.fullmatch(iri):
            triples.link(iri, TEXMINER + HOMONYM_OF, homonym[1])
    return bytes(triples)


def _iris(rows: list[Row]) -> Iterator[str]:
    """Rows with one id are one concept; so are rows with one term, unless defined differently."""
    meanings: dict[str, list[dict[str, str]]] = {}
    for row in rows:
        iri = _iri(next(iter((row["id"] or row["term"]).values())))
        if row["definition"] and not row["id"]:
            definitions = meanings.setdefault(iri, [])
            if row["definition"] not in definitions:
                definitions.append(row["definition"])
            if place := definitions.index(row["definition"]):
                iri += f"~{place + 1}"
        yield iri


def _texts(row: Row, column: str) -> Iterator[tuple[str, str]]:
    for language, cell in row[column].items():
        is_list = column in ("synonyms", "abbreviations", "forms")
        yield from ((text, language) for text in (_items(cell) if is_list else [cell]))


def _items(cell: str) -> list[str]:
    separator = _LIST_SEPARATOR if _LIST_SEPARATOR.search(cell) else _COMMA
    return [item.strip() for item in separator.split(cell) if item.strip()]


def _iri(term: str) -> str:
    if re.match(r"https?://|urn:", term):
        return term
    words = unicodedata.normalize("NFC", term).split()
    # An acronym keeps its case, so that "AIDS" and "aids" stay apart.
    name = "-".join(word if word.isupper() else word.lower() for word in words)
    return _NAMESPACE + re.sub(r"[%#~\[\]]", lambda sign: f"%{ord(sign[0]):X}", name)
