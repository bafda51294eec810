"""Tells a web page's article from the menus, banners and comments around it."""

import re

from msgspec import Struct

from ....text.limits import Limits
from .tree import Element, text_of

_NEVER_SHOWN = frozenset(
    [
        "head",
        "script",
        "style",
        "noscript",
        "template",
        "svg",
        "iframe",
        "object",
        "canvas",
        "select",
        "textarea",
        "button",
        "rt",
        "rp",
    ]
)
_CHROME_TAGS = frozenset(("nav", "aside", "footer", "dialog", "menu", "form"))
_CHROME_ROLES = frozenset(
    [
        "navigation",
        "banner",
        "contentinfo",
        "complementary",
        "search",
        "dialog",
        "alertdialog",
        "note",
        "doc-toc",
    ]
)
_CHROME_NAME = re.compile(
    r"(?:^|[ _-])(?:nav|nav(?:bar|box|igation|header|footer)|sidebar|footer|breadcrumbs?|cookies?"
    r"|consent|comments?|related|recommended|newsletter|advert\w*|toc|pagination|noprint"
    r"|editsection|headerlink|sr-only|hatnote)(?:$|[ _-])"
)
_WIDGET_NAME = re.compile(
    r"(?:^|[ _-])(?:menu|banner|share|social|subscribe|promo|ads?|popup|modal|skip)(?:$|[ _-])"
)
"""These also occur in the names of text, as in "modal-analysis", but a widget has few words."""
_LONGEST_WIDGET = 400
_HIDDEN_STYLE = re.compile(r"display: *none|visibility: *hidden")
_CONTAINERS = frozenset(
    ["body", "div", "main", "article", "section", "form", "center", "table", "tbody", "tr", "td"]
)
_OWN_CONTENT = frozenset(["p", "h2", "h3", "h4", "section", "pre", "blockquote"])
_LINK_LISTS = frozenset(["ul", "ol", "li", "p", "div", "dl", "dt", "table", "tr"])
_DISCUSSION = re.compile(r"comments|comments?[-_]?(?:list|area|section|thread|wrapper|container)")
_SHORTEST_PROSE = 40
_MAIN_SHARE = 0.85


class _Mass(Struct):
    """Characters of text: all, those in links, and those in runs long enough to be prose."""

    total: int = 0
    linked: int = 0
    prose: int = 0


class Page:
    def __init__(self, root: Element, limits: Limits) -> None:
        self._root = root
        self._masses = _weigh(root, limits)

    def main(self) -> Element:
        """The smallest container that has nearly all the prose, and no article text beside it."""
        main = self._root
        least = _MAIN_SHARE * self._masses[main].prose
        while least:
            child = max(main, key=lambda each: self._masses[each].prose, default=None)
            if child is None or child.tag not in _CONTAINERS or self._masses[child].prose < least:
                break
            others = (each for each in main if each is not child and self._masses[each].prose)
            if any(
                _is_article_text(each, self._masses[each].prose) for each in others
            ) or main.tag in ("article", "main"):
                break
            main = child
        return main

    def is_chrome(self, element: Element) -> bool:
        mass = self._masses[element]
        if element.tag in _NEVER_SHOWN:
            return True
        if element.tag in _LINK_LISTS and mass.linked > 0.8 * mass.total and not mass.prose:
            return next(element.iter("h1", "h2", "h3"), None) is None
        # A wrapper may well be named "has-sidebar", and some sites put the page in a form.
        is_most = 2 * mass.prose > self._masses[self._root].prose
        return (
            not is_most
            and element.tag not in ("html", "body")
            and _is_marked_chrome(element, mass.prose)
        )


def _is_article_text(element: Element, prose: int) -> bool:
    named = "abstract" in f"{element.get('class')} {element.get('id')}".lower()
    has_heading = next(element.iter("h2", "h3"), None) is not None
    return not _is_marked_chrome(element, prose) and (
        named or has_heading or element.tag in _OWN_CONTENT
    )


def _is_marked_chrome(element: Element, prose: int) -> bool:
    if element.tag in _CHROME_TAGS:
        return "note" not in element.get("epub:type", "") + element.get("class", "")
    if _is_site_header(element):
        return True
    if not element.attrib or element.get("role") in _CHROME_ROLES:
        return bool(element.attrib)
    if "hidden" in element.attrib or _HIDDEN_STYLE.search(element.get("style", "")):
        return element.find("math") is None  # hidden from the eye, in favour of a picture
    if _is_discussion(element):
        return True
    names = element.get("class", "") + ("" if _is_section(element) else " " + element.get("id", ""))
    is_part = element.tag in _LINK_LISTS or element.tag in ("section", "header", "span", "a")
    is_named = _CHROME_NAME.search(names.lower()) or (
        prose < _LONGEST_WIDGET and _WIDGET_NAME.search(names.lower())
    )
    return is_part and bool(is_named) and not _is_comment_in_code(element)


def _is_site_header(element: Element) -> bool:
    """As browsers have it, a header outside any article or section is the site's banner."""
    if element.tag != "header" or element.find(".//h1") is not None:
        return False
    return next(element.iterancestors("article", "main", "section"), None) is None


def _is_section(element: Element) -> bool:
    """A section's id is often made from its heading, as "social-impact" is."""
    if element.tag == "section" or "section" in element.get("class", "").split():
        return True
    words = element.get("id", "").lower().split("-")
    heading = next(element.iterchildren("h2", "h3", "h4"), None) if words[1:] else None
    return text_of(heading).lower().split()[: len(words)] == words


def _is_comment_in_code(element: Element) -> bool:
    return element.tag == "span" and next(element.iterancestors("pre"), None) is not None


def _weigh(root: Element, limits: Limits) -> dict[Element, _Mass]:
    depths = {root: 0}
    for element in root.iterdescendants():
        depths[element] = depth = depths[element.getparent()] + 1
        limits.check_nesting(depth)
    masses: dict[Element, _Mass] = {}
    for element in reversed(depths):
        mass = masses[element] = _Mass()
        if element.tag in _NEVER_SHOWN:
            continue
        for text in (element.text, *(child.tail for child in element)):
            size = len(text.strip()) if text else 0
            mass.total += size
            mass.prose += size * (size >= _SHORTEST_PROSE)
        for child in element:
            mass.total += masses[child].total
            mass.linked += masses[child].linked
            mass.prose += masses[child].prose
        if element.tag == "a" and "href" in element.attrib:
            mass.linked, mass.prose = mass.total, 0
        elif element.attrib and _is_discussion(element):
            mass.prose = 0
    return masses


def _is_discussion(element: Element) -> bool:
    """Readers' comments may outweigh the article."""
    names = (element.get("id", ""), *element.get("class", "").split())
    return any(map(_DISCUSSION.fullmatch, names))
