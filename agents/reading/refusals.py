"""Files that are not read: what each one is, and what to do with it."""

import re
from typing import TYPE_CHECKING

from ...errors import DocumentError

if TYPE_CHECKING:
    from .markup.archive import Archive

RUN_OCR = "Run OCR on it first, for example with ocrmypdf"
UNPACK = "Unpack it, and give the folder"
_EXPORT = "Export it as PDF"
_OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_SIGNATURES = {
    re.compile(signature, re.DOTALL): refusal
    for signature, refusal in {
        _OLE: ("an old Office file, such as a .doc", "Save it as DOCX or PDF"),
        rb"\{\\rtf": ("an RTF file", "Save it as DOCX or PDF"),
        rb"(?i)(?:(?:[\w-]+:|[ \t])[^\n]*\n){1,300}?"
        rb"content-(?:type: multipart|transfer-encoding: (?:base64|quoted))": (
            "an email in MIME encoding",
            "Save it as text or PDF",
        ),
        rb"%!PS": ("PostScript", "Convert it to PDF, for example with ps2pdf"),
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0": ("an image", RUN_OCR),
        rb"RIFF....WEBP|....ftyp(?:heic|avif)|\0\0\0\x0cjP|AT&TFORM": ("an image", RUN_OCR),
        rb"Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|.{257}ustar(?:\0|  \0)|PK\x05\x06": (
            "an archive",
            UNPACK,
        ),
        rb'\s*\{\s*"[^"\n]*"\s*:(?![^{}]{0,200}\} [a-z])': (
            "JSON",
            'Give one object a line, each with an "id" and a "text"',
        ),
    }.items()
}
_ARCHIVE_MEMBERS = {"xl/workbook.xml": "a spreadsheet", "ppt/presentation.xml": "a presentation"}


def check_signature(content: bytes) -> None:
    # Office wraps a document that has a password in the container of its old formats.
    if content.startswith(_OLE) and "EncryptedPackage".encode("utf-16-le") in content:
        raise encrypted()
    for signature, (what, remedy) in _SIGNATURES.items():
        if signature.match(content):
            raise unsupported(what, remedy)


def check_archive(archive: "Archive") -> None:
    for member, what in _ARCHIVE_MEMBERS.items():
        if member in archive:
            raise unsupported(what, _EXPORT)
    if "encrypted-package" in archive:
        raise encrypted()


def unsupported(what: str, remedy: str) -> DocumentError:
    return DocumentError(f"It is {what}, which is not read. {remedy}.", "unsupported-format")


def unknown_format() -> DocumentError:
    return unsupported("binary data", "Give PDF, DOCX, ODT, EPUB, HTML, XML, LaTeX or text")


def unknown_xml(root: str) -> DocumentError:
    return unsupported(f"XML of the kind <{root[:50]}>", "Convert it to JATS, TEI or HTML")


def collection() -> DocumentError:
    return DocumentError(
        "It is a JSON Lines collection, not one document. "
        "Give it to `texminer submit` or `texminer add`, which split it.",
        "collection",
    )


def encrypted() -> DocumentError:
    return DocumentError("It is encrypted. Save a copy with no password or DRM.", "encrypted")
