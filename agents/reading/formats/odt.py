"""OpenDocument text. Tracked changes are read as if accepted."""

import re
from functools import cache

from msgspec.structs import replace

from ....text.limits import Limits
from ....text.structure import Kind, Metadata
from ..blocks import Draft
from ..markup import flow
from ..markup.archive import Archive
from ..markup.flow import Inline, Part, Rule
from ..markup.prominence import mark_prominent, prominence
from ..markup.styles import lineage, part_of_style
from ..markup.tree import OMIT, Element, attribute, holds_data, read_blocks, text_at, texts_at
from ..refusals import encrypted

_RULES: dict[str, Rule | str] = {
    "list-item": flow.LIST_ITEM,
    "table-cell": Inline.CELL,
    "line-break": Inline.LINE_BREAK,
    "note": flow.FOOTNOTE,
    "text-box": Part(aside=True),
    "bibliography": Part(Kind.REFERENCE),
    "s": " ",
    "tab": " ",
    **dict.fromkeys(("tracked-changes", "annotation", "note-citation", "ruby-text"), OMIT),
    **dict.fromkeys(("title", "desc", "binary-data", "object", "forms"), OMIT),
    **dict.fromkeys(
        ("table-of-content", "illustration-index", "table-index", "alphabetical-index"), OMIT
    ),
}
_DEFAULT_POINTS = 12
_POINTS = re.compile(r"(\d{1,3})(?:\.\d+)?pt")


def read(archive: Archive, limits: Limits) -> Draft:
    if archive.optional_xml("META-INF/manifest.xml").find(".//encryption-data") is not None:
        raise encrypted()
    content = archive.xml("content.xml")
    styles = _Styles([content, archive.optional_xml("styles.xml")])
    meta = archive.optional_xml("meta.xml")
    return Draft(
        mark_prominent(read_blocks(content.iterfind("body"), styles.rule, limits)),
        properties=Metadata(
            title=text_at(meta, "meta/title"),
            authors=texts_at(meta, "meta/initial-creator"),
            date=text_at(meta, "meta/creation-date")[:10],
            keywords=texts_at(meta, "meta/keyword"),
        ),
    )


class _Styles:
    def __init__(self, roots: list[Element]) -> None:
        styles = {attribute(style, "name"): style for root in roots for style in root.iter("style")}
        self._parents = {
            name: attribute(each, "parent-style-name") for name, each in styles.items()
        }
        self._raised = {name for name, style in styles.items() if _is_raised(style)}
        self._type = {name: style.find("text-properties") for name, style in styles.items()}
        self._part = cache(self._part_of)
        self._prominence = cache(self._prominence_of)

    def rule(self, element: Element) -> Rule | str:
        match element.tag:
            case "h":
                level = attribute(element, "outline-level")
                depth = int(level) if len(level) == 1 and "1" <= level <= "9" else 1
                return self._as_set(flow.heading(depth), element)
            case "p":
                return self._as_set(self._part(attribute(element, "style-name")), element)
            case "span" if attribute(element, "style-name") in self._raised:
                return Inline.SUPERSCRIPT
            case "table-row" if holds_data(element):
                return flow.ROW
            case _:
                return _RULES.get(element.tag, Inline.TEXT)

    def _part_of(self, style: str) -> Part:
        names = (name.replace("_20_", " ") for name in lineage(style, self._parents))
        return next(filter(None, map(part_of_style, names)), flow.PARAGRAPH)

    def _as_set(self, part: Part, paragraph: Element) -> Part:
        is_one_span = len(paragraph) == 1 and not (paragraph.text or paragraph[0].tail)
        elements = [*paragraph.iterfind("span"), paragraph] if is_one_span else [paragraph]
        styles = (attribute(element, "style-name") for element in elements)
        return replace(part, prominence=self._prominence(*styles))

    def _prominence_of(self, *styles: str) -> float:
        """The nearest style that sets a property decides it, for whichever script."""
        names = (name for style in styles for name in lineage(style, self._parents))
        sources = [self._type.get(name) for name in names]

        def setting(name: str) -> str:
            found = (
                "".join(attribute(source, name + script) for script in ("", "-complex"))
                for source in sources
            )
            return next(filter(None, found), "")

        points = max(map(int, _POINTS.findall(setting("font-size"))), default=_DEFAULT_POINTS)
        return prominence(points, "bold" in setting("font-weight"))


def _is_raised(style: Element) -> bool:
    """The position is "super", "sub" or a percentage, which is negative below the line."""
    position = attribute(style.find("text-properties"), "text-position")
    return position.startswith(("super", *"123456789"))
