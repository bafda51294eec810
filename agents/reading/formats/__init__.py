"""One module for each file format, imported when it is met. All give the same kind of blocks."""

import gzip
import io
import zlib
from importlib import import_module

from ....errors import DocumentError
from ....text.decoding import decode
from ....text.limits import Limits
from .. import refusals
from ..blocks import Draft
from ..bounds import check_text
from ..cleaning import clean_source
from . import collection
from .recognition import ARCHIVES, PDF, is_noise, looks_like_document, text_format

__all__ = ["collection", "looks_like_document", "read_draft"]


def read_draft(content: bytes, filename: str, limits: Limits) -> Draft:
    if content.startswith(collection.GZIP):
        content = _gunzip(content, limits)
    if content.startswith(b"PK\x03\x04"):
        return _read_archive(content, limits)
    if collection.is_collection(content):
        raise refusals.collection()
    refusals.check_signature(content)
    if PDF.match(content):
        return _read("pdf", content, limits)
    text = decode(content)
    if text is None or is_noise(content, text):
        raise refusals.unknown_format()
    text = clean_source(text)
    name = text_format(text, filename)
    if name in ("markdown", "plain", "latex", "mail"):
        check_text(text, limits)
    return _read(name, text, limits)


def _read(name: str, source: object, limits: Limits) -> Draft:
    return import_module(f".{name}", __name__).read(source, limits)


def _read_archive(content: bytes, limits: Limits) -> Draft:
    from ..markup.archive import Archive

    archive = Archive(content, limits)
    refusals.check_archive(archive)
    name = next((name for member, name in ARCHIVES.items() if member in archive), None)
    if name is None:
        raise refusals.unsupported("a ZIP archive", refusals.UNPACK)
    return _read(name, archive, limits)


def _gunzip(content: bytes, limits: Limits) -> bytes:
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limits.max_bytes + 1)
    except (OSError, EOFError, zlib.error):
        raise DocumentError("The gzip file is damaged or cut off. Get another copy.") from None
    limits.check_size(len(content))
    return content
