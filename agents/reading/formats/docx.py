"""Word documents. Tracked changes are read as if accepted."""

import re
from functools import cache

from msgspec.structs import replace

from ....text.limits import Limits
from ....text.structure import Metadata
from ..blocks import Draft
from ..markup import flow
from ..markup.archive import Archive
from ..markup.flow import Inline, Part, Rule
from ..markup.mathml import formula_text
from ..markup.prominence import mark_prominent, prominence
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
_DEFAULT_HALF_POINTS = 20
_RUNNING_TITLE = re.compile(r"[^\W\d][^\d:]{1,80} [^\d:]{2,80}")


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
        mark_prominent(read_blocks(roots, styles.rule, limits)),
        properties=Metadata(
            title=text_at(properties, "title") or _running_title(archive),
            authors=tuple(creator.split(";")),
            date=text_at(properties, "created")[:10],
            keywords=split_keywords(text_at(properties, "keywords")),
        ),
    )


def _running_title(archive: Archive) -> str:
    """The first words in the pages' header that are no date or page number."""
    for paragraph in archive.optional_xml("word/header1.xml").iter("p"):
        pieces = (
            each.text or "" if each.tag == "t" else "\t" for each in paragraph.iter("t", "tab")
        )
        for field in "".join(pieces).split("\t"):
            if _RUNNING_TITLE.fullmatch(field.strip()):
                return field
    return ""


class _Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {attribute(style, "styleId"): style for style in root.iter("style")}
        self._parents = {name: _value(style, "basedOn") for name, style in self._styles.items()}
        self._defaults = root.findall("docDefaults/rPrDefault")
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
        style_id = _value(paragraph, "pPr/pStyle")
        part = self._part(style_id) or _direct(paragraph) or flow.PARAGRAPH
        names = lineage(style_id or "Normal", self._parents)
        inherited = [self._styles[name] for name in names if name in self._styles] + self._defaults
        runs = [run for run in paragraph.iter("r") if (run.findtext("t") or "").strip()]
        ends = (_prominence([run, *inherited]) for run in runs[:1] + runs[-1:])
        return replace(part, prominence=min(ends, default=0))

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


def _prominence(sources: list[Element]) -> float:
    """Of a run and what it inherits from, the first that sets a property decides it."""

    def setting(*names: str) -> list[str]:
        found = (
            [each for name in names for each in source.iterfind(f"rPr/{name}")]
            for source in sources
        )
        return [attribute(each, "val") for each in next(filter(None, found), [])]

    # The second name of each pair is for scripts such as Arabic.
    sizes = [int(size) for size in setting("sz", "szCs") if size.isdecimal() and len(size) < 5]
    is_bold = any(value not in _OFF for value in setting("b", "bCs"))
    return prominence(max(sizes, default=_DEFAULT_HALF_POINTS) / 2, is_bold)


def _value(element: Element, path: str) -> str:
    return attribute(element.find(path), "val")
