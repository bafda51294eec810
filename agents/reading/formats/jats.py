"""JATS and NLM articles, and BITS books."""

from ....text.limits import Limits
from ....text.structure import Kind, Metadata, SectionRole
from ..blocks import Draft
from ..markup import flow
from ..markup.flow import Inline, Part, Rule
from ..markup.mathml import formula_text
from ..markup.tex import math_text
from ..markup.tree import OMIT, Element, parse_xml, read_blocks, text_at, text_of, texts_at

_FIGURE = Part(Kind.CAPTION, whole=True, aside=True)
_SECTIONS = ("sec", "app", "ack", "notes", "glossary", "book-part", "abstract", "trans-abstract")
_RULES: dict[str, Rule | str] = {
    "abstract": Part(role=SectionRole.ABSTRACT),
    "trans-abstract": Part(role=SectionRole.ABSTRACT),
    "back": Part(role=SectionRole.BACK_MATTER),
    "ack": Part(role=SectionRole.BACK_MATTER),
    "list-item": flow.LIST_ITEM,
    "def-item": Part(Kind.LIST_ITEM, whole=True),
    "table-wrap": Part(Kind.CAPTION, aside=True),
    "table-wrap-foot": Part(Kind.FOOTNOTE),
    "boxed-text": Part(aside=True),
    "tr": flow.ROW,
    "row": flow.ROW,
    "fn": flow.FOOTNOTE,
    "ref": flow.REFERENCE,
    "disp-formula": flow.FORMULA,
    "code": flow.CODE,
    "preformat": flow.CODE,
    "break": " ",
    **dict.fromkeys(("body", "p", "disp-quote", "caption", *_SECTIONS[:2]), flow.PARAGRAPH),
    **dict.fromkeys(("fig", "fig-group", "supplementary-material", "media"), _FIGURE),
    **dict.fromkeys(("td", "th", "entry"), Inline.CELL),
    **dict.fromkeys(("surname", "given-names", "source", "article-title", "year"), Inline.WORD),
    **dict.fromkeys(("volume", "fpage", "lpage", "pub-id", "term", "publisher-name"), Inline.WORD),
    **dict.fromkeys(("object-id", "alt-text", "long-desc", "permissions", "sec-meta"), OMIT),
}
_STATED_ROLES = {
    "intro": SectionRole.INTRODUCTION,
    "materials|methods": SectionRole.METHODS,
    "methods": SectionRole.METHODS,
    "results": SectionRole.RESULTS,
    "discussion": SectionRole.DISCUSSION,
    "conclusions": SectionRole.CONCLUSIONS,
    "supplementary-material": SectionRole.BACK_MATTER,
    "data-availability": SectionRole.BACK_MATTER,
    "COI-statement": SectionRole.BACK_MATTER,
}
_OTHER_ABSTRACTS = ("graphical", "teaser", "toc", "short", "highlights", "author-highlights")


def read(text: str, limits: Limits) -> Draft:
    root = parse_xml(text, limits)
    article = next(root.iter("article", "book"), root)
    meta = next(article.iter("article-meta", "book-meta"), article)
    abstracts = [
        each
        for each in meta.iterfind("abstract")
        if each.get("abstract-type") not in _OTHER_ABSTRACTS
    ]
    parts = [each for each in article if each.tag in ("body", "book-body", "back", "floats-group")]
    blocks = read_blocks([*abstracts, *meta.iterfind("trans-abstract"), *parts], _rule, limits)
    return Draft(blocks, _metadata(meta))


def _metadata(meta: Element) -> Metadata:
    people = (
        each for each in meta.iter("contrib") if each.get("contrib-type", "author") == "author"
    )
    dates = (
        "-".join(
            part.zfill(2) for name in ("year", "month", "day") if (part := text_at(date, name))
        )
        for date in meta.iterfind("pub-date")
    )
    keywords = meta.find("kwd-group")
    return Metadata(
        title=text_at(meta, "title-group/article-title", ".//book-title"),
        authors=tuple(map(_name, people)),
        date=max(dates, key=len, default=""),
        doi=text_at(meta, "article-id[@pub-id-type='doi']"),
        keywords=() if keywords is None else texts_at(keywords, "kwd"),
    )


def _name(person: Element) -> str:
    name = f"{text_at(person, './/given-names')} {text_at(person, './/surname')}"
    return text_at(person, "collab") or name.strip() or text_at(person, "string-name")


def _rule(element: Element) -> Rule | str:
    match element.tag:
        case "title":
            return _title(element)
        case "label":
            return Inline.WORD if element.getparent().tag in ("fig", "ref", "table-wrap") else OMIT
        case "sup":
            return Inline.SUPERSCRIPT if element.find("xref") is None else Inline.CITATION
        case "xref" if element.get("ref-type") in ("fn", "table-fn"):
            return OMIT
        case "xref" if element.get("ref-type") == "bibr" and element.find("sup") is not None:
            return f"[{text_of(element).strip('[]')}]"
        case "math":
            return formula_text(element)
        case "tex-math":
            neighbours = (element.getprevious(), element.getnext())
            has_mathml = any(each is not None and each.tag == "math" for each in neighbours)
            return OMIT if has_mathml else _tex(text_of(element))
        case _:
            return _RULES.get(element.tag, Inline.TEXT)


def _title(title: Element) -> Rule:
    parent = title.getparent()
    if parent.tag == "ref-list":
        return flow.heading(1, SectionRole.REFERENCES)
    if parent.tag not in (*_SECTIONS, "title-group", "fn-group"):
        return Inline.WORD if parent.tag == "caption" else flow.CAPTION
    if next(title.iterancestors("boxed-text"), None) is not None:
        return flow.CAPTION
    level = max(sum(1 for _ in title.iterancestors(*_SECTIONS)), 1)
    if next(title.iterancestors("abstract", "trans-abstract"), None) is not None:
        return flow.heading(level, SectionRole.ABSTRACT)
    if next(title.iterancestors("back", "ack"), None) is not None:
        return flow.heading(level, SectionRole.BACK_MATTER)
    return flow.heading(level, _STATED_ROLES.get(parent.get("sec-type")))


def _tex(source: str) -> str:
    """Publishers wrap each formula in a whole LaTeX document."""
    return math_text(source.rpartition(r"\begin{document}")[2].partition(r"\end{document}")[0])
