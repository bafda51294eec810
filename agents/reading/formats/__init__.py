"""One module for each file format. All give the same kind of blocks."""

import re
from pathlib import Path

from ....errors import DocumentError
from ....text.decoding import decode
from ....text.limits import Limits
from ..blocks import Draft
from . import markdown, plain


def looks_like_document(path: Path) -> bool:
    """Whether a file met in a folder is worth reading."""
    return path.suffix.lower() in (".pdf", ".md", ".txt", ".jsonl") and path.is_file()


def read_draft(content: bytes, filename: str, limits: Limits) -> Draft:
    if content.startswith(b"%PDF-"):
        from . import pdf

        return pdf.read(content, limits)
    text = decode(content)
    if text is None:
        raise DocumentError(
            "It is not a document. Give a PDF or a text file.", "unsupported-format"
        )
    text = text.replace("\r\n", "\n")
    marked = filename.endswith(".md") or re.search(r"^#{1,6} \S", text, re.MULTILINE)
    return (markdown if marked else plain).read(text, limits)
