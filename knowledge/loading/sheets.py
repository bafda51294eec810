"""The rows of a glossary, as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..concepts import UNTAGGED
from ..label_search import search_key
from .modules import syntax_error

_HEADINGS = {
    "term": "(pref(erred )?)?(term|label)|concepto?|name|word|termino|المصطلح|用語",
    "synonyms": "synonym|alt(ernative )?(term|label)|alias(es)?|sinonimo|المرادفات|同義語",
    "abbreviations": "abbreviation|acronym|abreviatura|acronimo|sigla|الاختصار|略語",
    "forms": "form",
    "broader": "(broader|parent)( term| concept)?|termino general|المصطلح الاعم|上位語",
    "definition": "definition|description|meaning|explanation|scope note|definicion|التعريف|定義",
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
_NAMED_LANGUAGE = "|".join(_LANGUAGES)
_TITLE_ROWS = 20
_FORMULA_GUARD = re.compile(r"^'(?=[=+\-@'\s])")

Row = dict[str, dict[str, str]]
"""For each kind of column, the cells that are filled, by language."""
_Columns = dict[tuple[str, str], int]
"""The place of each kind of column, in each language that a heading names."""


class _Header(NamedTuple):
    delimiter: str
    row: int
    columns: _Columns


def is_glossary(text: str) -> bool:
    return _find_header(text) is not None


def read_rows(name: str, text: str) -> Iterator[Row]:
    """The rows that have a term."""
    header = _find_header(text)
    if header is None:
        return
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=header.delimiter, strict=True)
    line = header.row + 1
    try:
        headings = next(islice(reader, header.row, None), None)
        for cells in reader:
            line = reader.line_num
            if cells != headings:
                row = _row(name, line, cells, header.columns)
                if re.search(r"\w", "".join(row["term"].values())):
                    yield row
    except csv.Error as error:
        raise syntax_error(name, line + 1, f"a cell's quotes do not match ({error})") from error


def _row(name: str, line: int, cells: list[str], columns: _Columns) -> Row:
    filled = {
        column: text
        for column, place in columns.items()
        if place < len(cells) and (text := _FORMULA_GUARD.sub("", cells[place]).strip())
    }
    written = filled.get(("language", UNTAGGED), "")
    own = _LANGUAGES.get(search_key(written), search_key(written))
    if not re.fullmatch(r"([a-z]{2,3}( [a-z0-9]+)*)?", own):
        raise syntax_error(name, line, f"the language {written!r} is not a code such as en or es")
    row: Row = {kind: {} for kind in _HEADINGS}
    for (kind, language), text in filled.items():
        row[kind][language or own.partition(" ")[0]] = text
    return row


def _find_header(text: str) -> _Header | None:
    """The row that names the most columns, under whichever delimiter."""
    lines = text[:100_000].splitlines()[:_TITLE_ROWS]
    headers = [
        _Header(delimiter, place, _columns(row))
        for delimiter in "\t;,|"
        for place, row in enumerate(csv.reader(lines, delimiter=delimiter))
    ]
    usable = (header for header in headers if any(kind == "term" for kind, _ in header.columns))
    return max(usable, key=lambda header: (len(header.columns), -header.row), default=None)


def _columns(headings: list[str]) -> _Columns:
    columns: _Columns = {}
    for place, heading in enumerate(headings):
        words = re.sub(r"\W+", " ", search_key(heading).replace("(s)", "")).strip()
        if column := _column(words):
            columns.setdefault(column, place)
    return columns


def _column(heading: str) -> tuple[str, str] | None:
    """The kind and language of a heading such as "term", "term es" or "spanish definition"."""
    if heading in _LANGUAGES:
        return "term", _LANGUAGES[heading]
    before, after = (
        f"(?:(?P<before>{_NAMED_LANGUAGE}) )?",
        f"(?: (?P<after>{_NAMED_LANGUAGE}|[a-z][a-z]))?",
    )
    for kind, pattern in _HEADINGS.items():
        if found := re.fullmatch(f"{before}({pattern})s?{after}", heading):
            language = found["before"] or found["after"] or UNTAGGED
            # "Term ID" is no term in Indonesian.
            return (
                ("id", UNTAGGED) if language == "id" else (kind, _LANGUAGES.get(language, language))
            )
    return None
