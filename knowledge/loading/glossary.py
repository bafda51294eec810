"""A glossary as a spreadsheet saves it, read as SKOS."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..label_search import search_key
from .modules import syntax_error
from .triples import Triples
from .vocabulary import SKOS, TEXMINER, TYPE

_NAMESPACE = TEXMINER + "glossary#"
_HEADINGS = {
    "term": "(pref(erred )?)?(term|label)|concepto?|name|termino|المصطلح|用語",
    "synonyms": "synonym|alternative (term|label)|altlabel|alias(es)?|sinonimo|المرادفات|同義語",
    "forms": "form",
    "broader": "broader( term| concept)?|parent|termino general|المصطلح الاعم|上位語",
    "definition": "definition|description|scope note|definicion|التعريف|定義",
    "language": "language|lang|idioma|lengua|اللغة|言語",
    "id": "id|iri|uri",
}
_LANGUAGE_NAMES = {
    "en": ("english", "ingles", "الانجليزية", "英語"),
    "es": ("spanish", "espanol", "castellano", "الاسبانية", "スペイン語"),
    "ar": ("arabic", "arabe", "العربية", "アラビア語"),
    "ja": ("japanese", "japones", "اليابانية", "日本語"),
}
_LANGUAGES = {search_key(name): code for code, names in _LANGUAGE_NAMES.items() for name in names}
_TITLE_ROWS = 20
_FORMULA_GUARD = re.compile(r"^'(?=[=+\-@'\s])")
_LIST_SEPARATOR = re.compile(r"[|;\n；؛、]")
_COMMA = re.compile(r", |،")


class _Header(NamedTuple):
    delimiter: str
    row: int
    columns: dict[str, int]


class _Term(NamedTuple):
    iri: str
    language: str
    cells: dict[str, str]


def is_glossary(text: str) -> bool:
    return _find_header(text) is not None


def read_glossary(name: str, text: str) -> bytes:
    terms = list(_terms(name, text))
    iris: dict[str, str] = {}
    for column in ("term", "id", "synonyms"):
        for term in terms:
            cell = term.cells[column]
            for label in _items(cell) if column == "synonyms" else [cell]:
                iris.setdefault(search_key(label), term.iri)
    triples = Triples()
    for iri, language, cells in terms:
        triples.link(iri, TYPE, SKOS + "Concept")
        triples.text(iri, SKOS + "prefLabel", cells["term"], language)
        triples.text(iri, SKOS + "definition", cells["definition"], language)
        for synonym in _items(cells["synonyms"]):
            triples.text(iri, SKOS + "altLabel", synonym, language)
        for form in cells["forms"].split("|"):
            triples.text(iri, SKOS + "hiddenLabel", form, language)
        broader = cells["broader"]
        for parent in [broader] if broader and search_key(broader) in iris else _items(broader):
            triples.link(iri, SKOS + "broader", iris.get(search_key(parent)) or _iri(parent))
    return bytes(triples)


def _terms(name: str, text: str) -> Iterator[_Term]:
    """Rows with one id are one concept; so are rows with one term, unless defined differently."""
    meanings: dict[str, list[str]] = {}
    for line, cells in _rows(name, text):
        iri = _iri(cells["id"] or cells["term"])
        if cells["definition"] and not cells["id"]:
            known = meanings.setdefault(iri, [])
            if cells["definition"] not in known:
                known.append(cells["definition"])
            if place := known.index(cells["definition"]):
                iri += f"~{place + 1}"
        yield _Term(iri, _language(name, line, cells["language"]), cells)


def _rows(name: str, text: str) -> Iterator[tuple[int, dict[str, str]]]:
    header = _find_header(text)
    assert header is not None
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=header.delimiter, strict=True)
    line = 0
    try:
        for row in islice(reader, header.row + 1, None):
            line = reader.line_num
            cells = dict.fromkeys(_HEADINGS, "")
            for column, place in header.columns.items():
                cells[column] = _FORMULA_GUARD.sub("", "".join(row[place : place + 1])).strip()
            if cells["term"] and _columns(row) != header.columns:
                yield line, cells
    except csv.Error as error:
        line = max(line, header.row + 1) + 1
        raise syntax_error(name, line, f"a cell's quotes do not match ({error})") from error


def _find_header(text: str) -> _Header | None:
    """The row that names the most columns, under whichever delimiter."""
    lines = text[:100_000].splitlines()[:_TITLE_ROWS]
    headers = [
        _Header(delimiter, place, _columns(row))
        for delimiter in "\t;,|"
        for place, row in enumerate(csv.reader(lines, delimiter=delimiter))
    ]
    usable = (header for header in headers if "term" in header.columns)
    return max(usable, key=lambda header: (len(header.columns), -header.row), default=None)


def _columns(row: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for place, heading in enumerate(row):
        key = re.sub(r"\(.*|[:*]", "", search_key(heading)).strip()
        for column, pattern in _HEADINGS.items():
            if re.fullmatch(f"({pattern})s?", key):
                columns.setdefault(column, place)
    return columns


def _items(cell: str) -> list[str]:
    separator = _LIST_SEPARATOR if _LIST_SEPARATOR.search(cell) else _COMMA
    return [item.strip() for item in separator.split(cell) if item.strip()]


def _language(name: str, line: int, cell: str) -> str:
    key = search_key(cell)
    if not re.fullmatch(r"([a-z]{2,3}( [a-z0-9]+)*)?", code := _LANGUAGES.get(key, key)):
        raise syntax_error(name, line, f"the language {cell!r} is not a code such as en or es")
    return code.replace(" ", "-")


def _iri(term: str) -> str:
    if re.match(r"https?://|urn:", term):
        return term
    words = unicodedata.normalize("NFC", term).split()
    # An acronym keeps its case, so that "AIDS" and "aids" stay apart.
    name = "-".join(word if word.isupper() else word.lower() for word in words)
    return _NAMESPACE + re.sub(r"[%#\[\]]", lambda sign: f"%{ord(sign[0]):X}", name)
