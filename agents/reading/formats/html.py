"""Web pages and HTML manuals."""

import re
from collections import defaultdict
from functools import partial
from html import unescape

from ....text.limits import Limits
from ....text.structure import Kind, Metadata
from ..blocks import Block, Draft
from ..markup import flow
from ..markup.flow import Inline, Part, Rule
from ..markup.main_content import Page
from ..markup.mathml import formula_text
from ..markup.tree import (
    OMIT,
    Element,
    holds_data,
    parse_html,
    read_blocks,
    text_at,
    text_of,
    texts_at,
)
from ..structure.front_matter import split_keywords
from . import plain

_RULES: dict[str, Rule] = {
    "li": flow.LIST_ITEM,
    "dt": flow.ROW,
    "pre": flow.CODE,
    "caption": flow.CAPTION,
    "figcaption": flow.CAPTION,
    "address": Part(Kind.FRONT_MATTER),
    "br": Inline.LINE_BREAK,
    **{f"h{level}": flow.heading(level) for level in range(1, 7)},
    **dict.fromkeys(
        ["p", "div", "section", "article", "main", "header", "blockquote", "center", "hr"],
        flow.PARAGRAPH,
    ),
    **dict.fromkeys(
        ["body", "ul", "ol", "dl", "dd", "table", "figure", "details", "summary"], flow.PARAGRAPH
    ),
}
_REFERENCE_LIST = Part(Kind.REFERENCE)
_CLASSES = {
    re.compile(r"caption\b"): flow.CAPTION,
    re.compile(r"\b(?:foot|end)note\b"): flow.FOOTNOTE,
    re.compile(r"\b(?:references|bibliography|ref-list)\b"): _REFERENCE_LIST,
    re.compile(r"\b(?:equation|formula|math)\b"): flow.FORMULA,
    re.compile(r"\b(?:byline|authors?|affiliations?|copyright)\b"): Part(Kind.FRONT_MATTER),
}
_LONGEST_LABELLED = 1500
_EDITORIAL_NOTE = re.compile(r"\[[^\d\]]{4,30}\]|:.*")
_NAMING_ATTRIBUTES = ("class", "role", "epub:type")
_TAG = re.compile(r"</?\w+>")
_BEFORE_SITE_NAME = re.compile(r" [-|–—·»] ")


def read(text: str, limits: Limits) -> Draft:
    root = parse_html(text, limits)
    blocks = read_page(root, limits)
    code = [block.text for block in blocks if block.kind == Kind.CODE]
    if sum(map(len, code)) > 0.95 * sum(len(block.text) for block in blocks):
        blocks = plain.read("\n\n".join(code), limits).blocks  # a text file shown in a page
    # The only <h1> may lie outside the article, where no block shows it.
    headings = texts_at(root, ".//h1")
    outer = Metadata(
        title=headings[0] if len(headings) == 1 else _page_name(text_at(root, "head/title"))
    )
    return Draft(blocks, _metadata(root), properties=outer)


def read_page(root: Element, limits: Limits) -> list[Block]:
    page = Page(root, limits)
    return read_blocks([page.main()], partial(_rule, page), limits)


def _rule(page: Page, element: Element) -> Rule | str:
    if page.is_chrome(element):
        return " " if element.tag in _RULES else OMIT
    match element.tag:
        case "math" | "mml:math":
            return formula_text(element)
        case "sup" if _EDITORIAL_NOTE.fullmatch(text_of(element)):
            return OMIT
        case "sup":
            return Inline.SUPERSCRIPT if element.find("a") is None else Inline.CITATION
        case "tr":
            return flow.ROW if _is_data_row(element) else flow.PARAGRAPH
        case "td" | "th":
            return Inline.CELL if holds_data([element]) else flow.PARAGRAPH
        case "div" | "p" | "ol" | "ul" | "aside" | "section" | "li":
            return _by_class(element) or _RULES.get(element.tag, flow.PARAGRAPH)
        case _:
            return _RULES.get(element.tag, Inline.TEXT)


def _is_data_row(row: Element) -> bool:
    return next(row.iter("table", "h1", "h2"), None) is None and holds_data(row)


def _by_class(element: Element) -> Part | None:
    if element.tag == "li" and _named_part(element.getparent()) == _REFERENCE_LIST:
        return flow.REFERENCE
    part = _named_part(element)
    # A wrapper of the whole article may be named for its author or for having captions.
    if part in (None, _REFERENCE_LIST) or len(text_of(element)) < _LONGEST_LABELLED:
        return part
    return None


def _named_part(element: Element) -> Part | None:
    names = " ".join(element.get(name, "") for name in _NAMING_ATTRIBUTES).lower()
    return next((part for pattern, part in _CLASSES.items() if pattern.search(names)), None)


def _metadata(root: Element) -> Metadata:
    """Scholarly tags first, then Dublin Core, then what any page has."""
    fields = defaultdict(list)
    for meta in root.iter("meta"):
        name = (meta.get("name") or meta.get("property") or "").lower()
        fields[name].append(_TAG.sub("", unescape(meta.get("content", ""))))

    def values(*names: str) -> list[str]:
        return next((fields[name] for name in names if any(fields[name])), [""])

    return Metadata(
        title=values("citation_title", "dc.title")[0] or _title(root, values("og:title")[0]),
        authors=tuple(values("citation_author", "dc.creator", "author")),
        date=values(
            "citation_publication_date", "citation_date", "dc.date", "article:published_time"
        )[0][:10],
        doi=values("citation_doi", "prism.doi", "dc.identifier")[0],
        keywords=split_keywords(";".join(values("citation_keywords", "keywords"))),
    )


def _page_name(window_title: str) -> str:
    return max(_BEFORE_SITE_NAME.split(window_title), key=len)


def _title(root: Element, shared_title: str) -> str:
    """The heading that the window's title repeats, usually beside the site's name."""
    window = shared_title or text_at(root, "head/title")
    headings = [text_of(each).rstrip("¶# ") for each in root.iter("h1", "h2")]
    name = _page_name(window)
    repeated = [text for text in headings if text and (window.startswith(text) or text == name)]
    return max(
        repeated,
        key=lambda text: (window.startswith(text), len(text)),
        default="" if root.find(".//h1") is not None else name,
    )
