"""One module for each file format. All give the same kind of blocks."""

from pathlib import Path

from ....text.limits import Limits
from ..blocks import Draft
from . import markdown


def looks_like_document(path: Path) -> bool:
    """Whether a file met in a folder is worth reading."""
    return path.suffix.lower() in (".pdf", ".md", ".txt", ".jsonl") and path.is_file()


def read_draft(content: bytes, filename: str, limits: Limits) -> Draft:
    if content.startswith(b"%PDF-"):
        from . import pdf

        return pdf.read(content, limits)
    return markdown.read(content, limits)
