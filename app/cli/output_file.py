"""A file that a command writes."""

from pathlib import Path

from ...errors import UsageError
from ...knowledge.views import RdfSyntax

_XML_SUFFIXES = (".owl", ".rdf", ".xml")


def check_output(path: Path, *, force: bool) -> None:
    if path.exists() and not path.is_file():
        raise UsageError(f"{path} is a folder or a device. Name a file.")
    if path.exists() and not force:
        raise UsageError(f"{path} exists. Choose another name, or add --force.")


def rdf_syntax(path: Path) -> RdfSyntax:
    return "xml" if path.suffix.lower() in _XML_SUFFIXES else "turtle"


def write_whole(target: Path, content: bytes) -> None:
    """A run that is stopped leaves the old file or the new one, never half of one."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.partial")
    partial.write_bytes(content)
    partial.replace(target)
