"""XML and HTML, parsed without fetching or expanding anything that they point to."""

from collections.abc import Callable, Iterable
from html.entities import html5
from typing import TypeAlias

import lxml.etree as etree

from ....errors import DocumentError
from ....text.limits import Limits
from ..blocks import Block
from ..bounds import check_pieces
from .flow import Flow, Rule

Element: TypeAlias = etree._Element
Rules = Callable[[Element], Rule | str]
"""What an element is, or else the text that stands in its place."""
OMIT = ""

_SAFE = {"no_network": True, "remove_comments": True, "remove_pis": True, "huge_tree": True}
_LONGEST_DATA_CELL = 600


def parse_xml(source: str | bytes, limits: Limits) -> Element:
    """The tree, with no namespace in the names of its elements."""
    encoding = "utf-8" if isinstance(source, str) else None
    content = source.lstrip().encode() if isinstance(source, str) else source
    check_pieces(content.count(b"<"), "tags", limits)
    parser = etree.XMLParser(encoding=encoding, resolve_entities=False, load_dtd=False, **_SAFE)
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        _check_depth(parser, limits)
        cause = " ".join(str(error.msg).split())[:200]
        raise DocumentError(f"Its XML is damaged or cut off ({cause}). Get another copy.") from None
    # A DTD is never read, but the names that DTDs give to characters are the same everywhere.
    for entity in root.iter(etree.Entity):
        entity.tail = html5.get(f"{entity.name};", "") + (entity.tail or "")
    etree.strip_elements(root, etree.Entity, with_tail=False)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def parse_html(text: str, limits: Limits) -> Element:
    check_pieces(text.count("<"), "tags", limits)
    parser = etree.HTMLParser(encoding="utf-8", **_SAFE)
    root = etree.fromstring(text.encode() or b" ", parser)
    _check_depth(parser, limits)
    return etree.Element("html") if root is None else root


def _check_depth(parser: etree.XMLParser | etree.HTMLParser, limits: Limits) -> None:
    """libxml2 stops at a depth of its own, and for HTML it says so only in its log."""
    if any("Excessive depth" in entry.message for entry in parser.error_log):
        limits.check_nesting(limits.max_nesting + 1)


def read_blocks(roots: Iterable[Element], rules: Rules, limits: Limits) -> list[Block]:
    flow = Flow(limits)
    for root in roots:
        walk = etree.iterwalk(root, events=("start", "end"))
        replaced = None
        for event, element in walk:
            if event == "end":
                if element is not replaced:
                    flow.leave()
                if element is not root:
                    flow.write(element.tail)
            elif isinstance(rule := rules(element), str):
                flow.write(rule)
                walk.skip_subtree()
                replaced = element
            else:
                flow.enter(rule)
                flow.write(element.text)
    return flow.finish()


def text_of(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def text_at(element: Element, *paths: str) -> str:
    """The text at the first of these paths that has any."""
    return next(filter(None, (text for path in paths for text in texts_at(element, path))), "")


def texts_at(element: Element, path: str) -> tuple[str, ...]:
    return tuple(map(text_of, element.iterfind(path)))


def attribute(element: Element | None, name: str) -> str:
    """An attribute's value, in whichever namespace it is."""
    for key, value in () if element is None else element.items():
        if key.rpartition("}")[2] == name:
            return value
    return ""


def holds_data(cells: Iterable[Element]) -> bool:
    """A table with whole passages in its cells lays out the page, and its text is prose."""
    return all(
        sum(map(len, map(str.strip, cell.itertext()))) < _LONGEST_DATA_CELL for cell in cells
    )
