"""Which format a file is in. Its content decides, and its name settles what content leaves open."""

import re
from pathlib import Path, PurePath

from .. import refusals
from . import collection

ARCHIVES = {"word/document.xml": "docx", "META-INF/container.xml": "epub", "content.xml": "odt"}
"""The format of a ZIP file, by a member that it must have."""
_XML_ROOTS = {
    "article": "jats",
    "pmc-articleset": "jats",
    "book": "jats",
    "tei": "tei",
    "tei.2": "tei",
    "tagged-document": "tagged",
}
_SURE_SIGNS = {
    r"(?is)\A(?:\s++|<\?xml[^>]*+>|(?><!--.*?-->))*+"
    r"<(?:!doctype html|html|head|body)\b(?![^<>]*+> [a-z][^<]*+\Z)": "html",
    r"(?s)\A(?:\s++|%[^\n]*+)*+(?=\\)(?:.*?\n)??\\document(?:class|style)\b": "latex",
}
_SUFFIXES = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".rst": "plain",
    ".tex": "latex",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
}
# Each sign stands alone, since a pattern with one fixed opening is found many times faster.
_LIKELY_SIGNS = {
    r"\A(?=(?:.+\n)*?From: )(?=(?:.+\n)*?Subject: )(?:[\w-]+:.*\n(?:[ \t].*\n)*+)++\n": "mail",
    r"\A(?:#{1,6}[ \xa0]\S|```|---\n[\w-]+:)": "markdown",
    r"\n(?:\n#{1,6}[ \xa0]\S|\n```|\|[-:| ]{5})": "markdown",
    r"\]\((?:https?:|[.#/])": "markdown",
    r"(?is)\A\s*+<(p|div|h\d|section|article|main|table|ul)[ >].*</": "html",
    r"<(?i:br ?/?>\s*+<br)": "html",
    r"\\(?<![^\n]\\)(?:chapter|section|begin)\*?\{": "latex",
}
# An old .doc is refused by name, which serves the user better than skipping it.
_OTHER_SUFFIXES = ".pdf .docx .odt .epub .txt .text .xml .nxml .tei .eml .doc .rtf"

_OPENING = 50_000
_XML_ROOT = re.compile(
    r"\s*+(?P<declared><\?xml[^>]*+>)?+"
    r"(?:\s++|<\?[^>]*+>|(?><!--.*?-->)|<!DOCTYPE[^\[>]*+(?>\[.*?\]\s*+>|>))*+"
    r"<(?:\w+:)?(?P<name>[\w.-]+)",
    re.DOTALL,
)
_JATS_PART = re.compile(r"<(?:front|book-meta|sec|body)\b")
# Readers allow anything in the kilobyte before the header, but prose may mention it too.
PDF = re.compile(rb"%PDF-|.{1,1024}?%PDF-\d\.\d *[\r\n]+(?:%|\d+ \d+ obj)", re.DOTALL)


def looks_like_document(path: Path) -> bool:
    """Whether a file met in a folder is worth reading."""
    suffix = _suffix(path.name)
    if not path.is_file():
        return False
    if suffix in (*_SUFFIXES, *_OTHER_SUFFIXES.split(), *collection.SUFFIXES):
        return True
    if suffix[1:].isalpha():
        return False
    # A download is often named for a DOI or an arXiv number, with no suffix.
    try:
        with path.open("rb") as file:
            return bool(PDF.match(file.read(2048))) or path.name.upper().startswith("README")
    except OSError:
        return False


def text_format(text: str, filename: str) -> str:
    opening, suffix = text[:_OPENING], _suffix(filename)
    return (
        _signed(opening, _SURE_SIGNS)
        or _xml_format(opening, suffix)
        or _SUFFIXES.get(suffix)
        or _signed(opening, _LIKELY_SIGNS)
        or "plain"
    )


def is_noise(content: bytes, text: str) -> bool:
    """Nearly any bytes are valid UTF-16, but they do not make words and lines."""
    return b"\0" in content[:_OPENING] and not re.search(r"[ \n。]|\A[ -~]+\Z", text[:_OPENING])


def _signed(opening: str, signs: dict[str, str]) -> str | None:
    return next((name for sign, name in signs.items() if re.search(sign, opening)), None)


def _xml_format(opening: str, suffix: str) -> str | None:
    root = _XML_ROOT.match(opening)
    if not root:
        return None
    name = _XML_ROOTS.get(root["name"].lower())
    # HTML and DocBook have an <article> too.
    if name and (name != "jats" or _JATS_PART.search(opening)):
        return name
    if root["declared"] or suffix == ".xml":
        raise refusals.unknown_xml(root["name"])
    return None


def _suffix(filename: str) -> str:
    return PurePath(filename.lower().removesuffix(".gz")).suffix
