"""Texminer: ontology-based summaries whose every sentence traces to its source.

>>> import texminer
>>> texminer.summarize("Groynes trap sand.").text
'Groynes trap sand.'
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import (
    BrokerError,
    DocumentError,
    LibraryError,
    OntologyError,
    TexminerError,
    UsageError,
)

if TYPE_CHECKING:
    from .app.api import Texminer, summarize, tag
    from .app.library import Library
    from .app.sources import Input
    from .bus.messages import Failure
    from .bus.queries import Entry, Hit, Receipt, Stored
    from .text.document import Document
    from .text.summary import Summary
    from .text.tags import Tags

__version__ = "0.1.0"
__all__ = [
    "BrokerError",
    "Document",
    "DocumentError",
    "Entry",
    "Failure",
    "Hit",
    "Input",
    "Library",
    "LibraryError",
    "OntologyError",
    "Receipt",
    "Stored",
    "Summary",
    "Tags",
    "Texminer",
    "TexminerError",
    "UsageError",
    "summarize",
    "tag",
]

_HOMES = {
    ".app.api": ("Texminer", "summarize", "tag"),
    ".app.library": ("Library",),
    ".app.sources": ("Input",),
    ".bus.messages": ("Failure",),
    ".bus.queries": ("Entry", "Hit", "Receipt", "Stored"),
    ".text.document": ("Document",),
    ".text.summary": ("Summary",),
    ".text.tags": ("Tags",),
}


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(module, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
