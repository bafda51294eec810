"""TEI, as GROBID and digital libraries write it."""

from ....text.limits import Limits
from ....text.structure import Kind, Metadata, SectionRole
from ..blocks import Draft
from ..markup import flow
from ..markup.flow import Inline, Part, Rule
from ..markup.tree import (
    OMIT,
    Element,
    attribute,
    parse_xml,
    read_blocks,
    text_at,
    text_of,
    texts_at,
)

_DIVISIONS = ("div", "div1", "div2", "div3", "div4")
_RULES: dict[str, Rule | str] = {
    "abstract": Part(role=SectionRole.ABSTRACT),
    "back": Part(role=SectionRole.BACK_MATTER),
    "titlePage": Part(Kind.FRONT_MATTER, whole=True),
    "item": flow.LIST_ITEM,
    "figure": Part(Kind.CAPTION, aside=True),
    "row": flow.ROW,
    "cell": Inline.CELL,
    "note": flow.FOOTNOTE,
    "eg": flow.CODE,
    "listBibl": Part(Kind.REFERENCE),
    "biblStruct": flow.REFERENCE,
    **dict.fromkeys((*_DIVISIONS, "p", "ab", "lg", "sp", "figDesc"), flow.PARAGRAPH),
    **dict.fromkeys(("s", "l", "forename", "biblScope", "idno", "label"), Inline.WORD),
    **dict.fromkeys(("fw", "del", "rdg"), OMIT),
}


def read(text: str, limits: Limits) -> Draft:
    root = parse_xml(text, limits)
    parts = [*root.iterfind("teiHeader/profileDesc/abstract"), *root.iterfind("text")]
    return Draft(read_blocks(parts, _rule, limits), _metadata(root))


def _metadata(root: Element) -> Metadata:
    file = "teiHeader/fileDesc"
    authors = root.findall(f"{file}/titleStmt/author") or root.findall(f"{file}/sourceDesc//author")
    date = root.find(f"{file}/publicationStmt/date")
    return Metadata(
        title=text_at(root, f"{file}/titleStmt/title"),
        authors=tuple(map(_name, authors)),
        date=attribute(date, "when") or text_of(date),
        doi=text_at(root, f"{file}//idno[@type='DOI']"),
        keywords=texts_at(root, "teiHeader//keywords/term"),
    )


def _name(author: Element) -> str:
    parts = [*texts_at(author, ".//forename"), *texts_at(author, ".//surname")]
    return " ".join(parts) or text_at(author, "persName", "name") or author.text or ""


def _rule(element: Element) -> Rule | str:
    match element.tag:
        case "head":
            return _head(element)
        case "formula":
            return Inline.TEXT if element.getparent().tag in ("p", "s") else flow.FORMULA
        case "bibl" if element.getparent().tag == "listBibl":
            return flow.REFERENCE
        case "lb":
            return "" if element.get("break") == "no" else " "
        case "hi" if element.get("rend", "").startswith("sup"):
            return Inline.SUPERSCRIPT
        case "label" if element.getparent().tag == "figure":
            return OMIT  # the head has the number too
        case "ref" if element.get("type") == "foot":
            return OMIT
        case "sic" | "orig" | "abbr" if element.getparent().tag == "choice":
            return OMIT
        case _:
            return _RULES.get(element.tag, Inline.TEXT)


def _head(head: Element) -> Part:
    if head.getparent().tag in ("figure", "table", "list"):
        return flow.CAPTION
    # GROBID's divisions are flat, and only their numbers nest.
    level = max(
        sum(1 for _ in head.iterancestors(*_DIVISIONS)), head.get("n", "").strip(".").count(".") + 1
    )
    part = next(head.iterancestors("abstract", "back"), None)
    if part is None:
        return flow.heading(level)
    return flow.heading(
        level, SectionRole.ABSTRACT if part.tag == "abstract" else SectionRole.BACK_MATTER
    )
