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
    from .app.sources import Input
    from .bus.messages import Failure
    from .bus.queries import Hit, Receipt
    from .text.document import Document
    from .text.summary import Summary
    from .text.tags import Tags

__version__ = "0.1.0"
__all__ = [
    "BrokerError",
    "Document",
    "DocumentError",
    "Failure",
    "Hit",
    "Input",
    "LibraryError",
    "OntologyError",
    "Receipt",
    "Summary",
    "Tags",
    "Texminer",
    "TexminerError",
    "UsageError",
    "summarize",
    "tag",
]

_HOMES = {
    "Document": ".text.document",
    "Failure": ".bus.messages",
    "Hit": ".bus.queries",
    "Input": ".app.sources",
    "Receipt": ".bus.queries",
    "Summary": ".text.summary",
    "Tags": ".text.tags",
    "Texminer": ".app.api",
    "summarize": ".app.api",
    "tag": ".app.api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
