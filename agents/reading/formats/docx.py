"""Word documents. Tracked changes are read as if accepted."""

import re
from functools import cache
from itertools import islice
from typing import NamedTuple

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


class _Type(NamedTuple):
    """What a run or a style sets. None where it inherits."""

    half_points: int | None
    is_bold: bool | None


def read(archive: Archive, limits: Limits) -> Draft:
    styles = _Styles(archive.optional_xml("word/styles.xml"))
    notes = [archive.optional_xml(f"word/{name}.xml") for name in ("footnotes", "endnotes")]
    roots = [archive.xml("word/document.xml"), *notes]
    for element in (element for root in roots for element in root.iter()):
        element.tail = None
        if element.tag != "t":  # the others hold only layout, such as a picture's position
            element.text = None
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
        self._types = cache(self._types_of)

    def rule(self, element: Element) -> Rule | str:
        match element.tag:
            case "p":
                return self._paragraph(element)
            case "r":
                return _run_rule(element)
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
        inherited = self._types(style_id or "Normal")
        runs = list(paragraph.iter("r"))
        ends = {run for order in (runs, runs[::-1]) for run in islice(filter(_has_text, order), 1)}
        looks = (_prominence([_type_of(run), *inherited]) for run in ends)
        return replace(part, prominence=min(looks, default=0))

    def _types_of(self, style_id: str) -> list[_Type]:
        names = lineage(style_id, self._parents)
        styles = [self._styles[name] for name in names if name in self._styles]
        return list(map(_type_of, styles + self._defaults))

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


def _type_of(element: Element) -> _Type:
    # The second name of each pair is for scripts such as Arabic.
    sizes, weights = _run_settings(element, "sz", "szCs"), _run_settings(element, "b", "bCs")
    usable = (int(size) for size in sizes if size.isdecimal() and len(size) < 5)
    return _Type(
        max(usable, default=_DEFAULT_HALF_POINTS) if sizes else None,
        any(weight not in _OFF for weight in weights) if weights else None,
    )


def _prominence(types: list[_Type]) -> float:
    """Of a run and what it inherits from, the first that sets a property decides it."""
    sizes = (each.half_points for each in types if each.half_points is not None)
    weights = (each.is_bold for each in types if each.is_bold is not None)
    return prominence(next(sizes, _DEFAULT_HALF_POINTS) / 2, next(weights, False))


def _has_text(run: Element) -> bool:
    return any((text.text or "").strip() for text in run.iterchildren("t"))


def _run_rule(run: Element) -> Rule | str:
    if hidden := _run_settings(run, "vanish"):
        return Inline.TEXT if hidden[0] in _OFF else OMIT
    return Inline.SUPERSCRIPT if "superscript" in _run_settings(run, "vertAlign") else Inline.TEXT


def _run_settings(element: Element, *names: str) -> list[str]:
    """Asked of every run, where a path for `find` would cost several times as much."""
    return [
        attribute(setting, "val")
        for settings in element
        if settings.tag == "rPr"
        for setting in settings
        if setting.tag in names
    ]


def _value(element: Element, path: str) -> str:
    return attribute(element.find(path), "val")
