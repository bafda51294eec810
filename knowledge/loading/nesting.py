"""Refuses the deep nesting over which pyoxigraph takes minutes or overflows its stack."""

import json
import re
from xml.parsers import expat

from ...errors import OntologyError
from .modules import syntax_error

_DEEPEST = 200
_DEEP_TRIPLE_TERM = re.compile(rf"\)>>(?:(?:\s|#.*)*+\)>>){{{_DEEPEST}}}")
"""One can nest only as another's last part, so they all close together."""
_XML_TRIPLE_TERM = re.compile(r"""parseType\s*=\s*["'](?:Triple|\w*&)""")


def check_triple_terms(name: str, text: str) -> None:
    if _DEEP_TRIPLE_TERM.search(text):
        raise _too_deep(name, "triple terms")


def check_json(name: str, text: str) -> None:
    try:
        level = [json.loads(text)]
    except RecursionError as error:
        raise _too_deep(name, "objects") from error
    for _ in range(_DEEPEST):
        parts = (each.values() if isinstance(each, dict) else each for each in level)
        level = [part for each in parts for part in each if isinstance(part, dict | list)]
    if level:
        raise _too_deep(name, "objects")


def check_xml(name: str, text: str) -> None:
    """Only around triple terms: a long list may be written as thousands of nested elements."""
    depth = 0

    def step(change: int) -> None:
        nonlocal depth
        depth += change
        if depth > _DEEPEST:
            raise _too_deep(name, "elements")

    if _XML_TRIPLE_TERM.search(text):
        parser = expat.ParserCreate()
        parser.StartElementHandler = lambda *_: step(1)
        parser.EndElementHandler = lambda *_: step(-1)
        parser.Parse(text, True)


def _too_deep(name: str, parts: str) -> OntologyError:
    return syntax_error(name, None, f"its {parts} nest over {_DEEPEST} levels deep")
