"""One module for each file format. All give the same kind of blocks."""

import gzip
import io
import re
import zlib
from importlib import import_module
from pathlib import Path, PurePath

from ....errors import DocumentError
from ....text.decoding import decode
from ....text.limits import Limits
from .. import refusals
from ..blocks import Draft
from ..bounds import check_text
from . import collection

_ARCHIVES = {"word/document.xml": "docx", "META-INF/container.xml": "epub", "content.xml": "odt"}
"""The format of a ZIP file, by a member that it must have."""
_XML_ROOTS = {
    "article": "jats",
    "pmc-articleset": "jats",
    "book": "jats",
    "tei": "tei",
    "tei.2": "tei",
    "tagged-document": "tagged",
}
_SIGNS = {
    "html": r"(?i)\A\s*+(?:<\?xml[^>]*+>\s*+|<!--.*?-->\s*+)*+<(?:!doctype html|html|head|body)\b",
    "latex": r"\A(?:\s|%[^\n]*+)*+\\[a-z](?:.*?\n)??[ \t]*(?:\\?documentclass|\\begin\{document\})",
    "markdown": r"(?:\A|\n\n)(?:#{1,6} \S|```)|\A---\n[\w-]+:|\]\((?:https?:|[.#/])|\n\|[-:| ]{5}",
}
"""What marks each format of text near its start, in the order in which they are tried."""
_FRAGMENTS = {
    "html": r"(?i)\A\s*+<(?:p|div|h[1-6]|section|article|main|table|ul|meta|title)[ >]|<br ?/?>\s*+<br",
    "latex": r"(?:\A|\n)\\(?:chapter|section|begin)\*?\{",
}
"""Weaker signs, which count only when no other does."""
_SUFFIXES = {".md": "markdown", ".markdown": "markdown", ".rst": "plain", ".tex": "latex"} | (
    dict.fromkeys((".html", ".htm", ".xhtml"), "html")
)
_DOCUMENT_SUFFIXES = {
    *_SUFFIXES,
    *[".pdf", ".docx", ".odt", ".epub", ".txt", ".text", ".xml", ".nxml", ".tei"],
}
_OLD_DOCUMENT_SUFFIXES = {".doc", ".rtf"}
"""These are refused by name, which serves the user better than skipping them."""
_XML_ROOT = re.compile(
    r"\s*+(?P<declared><\?xml)?(?(declared)[^>]*+>)(?:\s++|<\?[^>]*+>|<!--.*?-->|<!DOCTYPE[^\[>]*+(?:\[.*?\]\s*+)?>)*+"
    r"<(?:\w+:)?(?P<name>[\w.-]+)",
    re.DOTALL,
)
_JATS_SIGN = re.compile(r"<(?:front|book-meta|sec|body>\s*<(?:sec|p))\b")
_OPENING = 50_000
_PDF = re.compile(
    rb"\A(?:[^%]{0,1000}[\r\n]|\xef\xbb\xbf)?%PDF-\d\.\d[^\r\n]{0,20}[\r\n]+(?:%|\d+ \d+ obj)|\A%PDF-"
)


def looks_like_document(path: Path) -> bool:
    """Whether a file met in a folder is worth reading."""
    suffix = _suffix(path.name)
    if not path.is_file():
        return False
    if suffix in (*_DOCUMENT_SUFFIXES, *_OLD_DOCUMENT_SUFFIXES, *collection.SUFFIXES):
        return True
    if suffix[1:].isalpha() and len(suffix) <= 5:
        return False
    # Downloads are often named for a DOI or an arXiv number, with no suffix.
    try:
        with path.open("rb") as file:
            return bool(_PDF.match(file.read(1024))) or path.name.upper().startswith("README")
    except OSError:
        return False


def read_draft(content: bytes, filename: str, limits: Limits) -> Draft:
    if content.startswith(collection.GZIP):
        content = _gunzip(content, limits)
    if _PDF.match(content):
        return import_module(".pdf", __name__).read(content, limits)
    if content.startswith(b"PK\x03\x04"):
        return _read_archive(content, limits)
    if collection.is_collection(content):
        raise refusals.collection()
    refusals.check_signature(content)
    text = decode(content)
    if text is None:
        raise refusals.unknown_format()
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    name = _format_of(text[:_OPENING], _suffix(filename))
    if name in ("markdown", "plain", "latex"):
        check_text(text, limits)
    return import_module(f".{name}", __name__).read(text, limits)


def _format_of(opening: str, suffix: str) -> str:
    root = _XML_ROOT.match(opening)
    if (
        root
        and (name := _XML_ROOTS.get(root["name"].lower()))
        and (name != "jats" or _JATS_SIGN.search(opening))
    ):
        return name
    if (
        root
        and root["name"].lower() != "html"
        and _SUFFIXES.get(suffix) != "html"
        and (root["declared"] or suffix == ".xml")
    ):
        raise refusals.unknown_xml(root["name"])
    signed = next(
        (name for name, sign in _SIGNS.items() if re.search(sign, opening, re.DOTALL)), None
    )
    if signed in ("html", "latex"):
        return signed
    fragments = (name for name, sign in _FRAGMENTS.items() if re.search(sign, opening))
    return _SUFFIXES.get(suffix) or signed or next(fragments, "plain")


def _read_archive(content: bytes, limits: Limits) -> Draft:
    from ..markup.archive import Archive

    archive = Archive(content, limits)
    refusals.check_archive(archive)
    name = next((name for member, name in _ARCHIVES.items() if member in archive), None)
    if name is None:
        raise refusals.unsupported("a ZIP archive", "Unpack it, and give the folder")
    return import_module(f".{name}", __name__).read(archive, limits)


def _gunzip(content: bytes, limits: Limits) -> bytes:
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limits.max_bytes + 1)
    except (OSError, EOFError, zlib.error):
        raise DocumentError("The gzip file is damaged or cut off. Get another copy.") from None
    limits.check_size(len(content))
    return content


def _suffix(filename: str) -> str:
    return PurePath(filename.lower().removesuffix(".gz")).suffix
