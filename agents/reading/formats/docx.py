"""Word documents. Tracked changes are read as if accepted."""

from functools import cache

from ....text.limits import Limits
from ....text.structure import Metadata
from ..blocks import Draft
from ..markup import flow
from ..markup.archive import Archive
from ..markup.flow import Inline, Part, Rule
from ..markup.mathml import formula_text
from ..markup.styles import lineage, part_of_style
from ..markup.tree import OMIT, Element, attribute, holds_data, read_blocks, text_at
from ..structure.front_matter import split_keywords

_RULES: dict[str, Rule | str] = {
    "tc": Inline.CELL,
    "br": Inline.LINE_BREAK,
    "cr": Inline.LINE_BREAK,
    "txbxContent": Part(aside=True),
    "footnote": flow.FOOTNOTE,
    "endnote": flow.FOOTNOTE,
    "tab": " ",
    "noBreakHyphen": "-",
    **dict.fromkeys(("pPr", "rPr", "sdtPr", "del", "moveFrom", "instrText", "rt"), OMIT),
    "Fallback": OMIT,  # a second copy of a text box, for old versions of Word
}
_BODY_OUTLINE_LEVEL = "9"
_OFF = ("0", "false", "off")


def read(archive: Archive, limits: Limits) -> Draft:
    styles = _Styles(archive.optional_xml("word/styles.xml"))
    notes = [archive.optional_xml(f"word/{name}.xml") for name in ("footnotes", "endnotes")]
    roots = [archive.xml("word/document.xml"), *notes]
    for element in (element for root in roots for element in root.iter()):
        # Other elements hold only layout, such as a picture's position.
        element.text, element.tail = element.text if element.tag == "t" else None, None
    properties = archive.optional_xml("docProps/core.xml")
    creator = text_at(properties, "creator")
    return Draft(
        read_blocks(roots, styles.rule, limits),
        properties=Metadata(
            title=text_at(properties, "title"),
            authors=tuple(creator.split(";")),
            date=text_at(properties, "created")[:10],
            keywords=split_keywords(text_at(properties, "keywords")),
        ),
    )


class _Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {attribute(style, "styleId"): style for style in root.iter("style")}
        self._parents = {name: _value(style, "basedOn") for name, style in self._styles.items()}
        self._part = cache(self._part_of)

    def rule(self, element: Element) -> Rule | str:
        match element.tag:
            case "p":
                return self._paragraph(element)
            case "r" if element.find("rPr/vanish") is not None:
                return Inline.TEXT if _value(element, "rPr/vanish") in _OFF else OMIT
            case "r" if _value(element, "rPr/vertAlign") == "superscript":
                return Inline.SUPERSCRIPT
            case "tr" if holds_data(element):
                return flow.ROW
            case "oMath":
                return formula_text(element)
            case _:
                return _RULES.get(element.tag, Inline.TEXT)

    def _paragraph(self, paragraph: Element) -> Part:
        if paragraph.find("oMathPara") is not None and paragraph.find("r/t") is None:
            return flow.FORMULA
        return self._part(_value(paragraph, "pPr/pStyle")) or _direct(paragraph) or flow.PARAGRAPH

    def _part_of(self, style_id: str) -> Part | None:
        """Ids are translated ("Ttulo1"), but the names of built-in styles are always English."""
        for each in lineage(style_id, self._parents):
            style = self._styles.get(each)
            if style is None:
                return part_of_style(each)
            if part := part_of_style(_value(style, "name")) or _direct(style):
                return part
        return None


def _direct(element: Element) -> Part | None:
    """What the formatting of a paragraph or a style says, whatever its name."""
    level = _value(element, "pPr/outlineLvl")
    if len(level) == 1 and "0" <= level < _BODY_OUTLINE_LEVEL:
        return flow.heading(int(level) + 1)
    return flow.LIST_ITEM if _value(element, "pPr/numPr/numId") not in ("", "0") else None


def _value(element: Element, path: str) -> str:
    return attribute(element.find(path), "val")
