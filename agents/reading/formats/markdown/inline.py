"""Takes Markdown's marks out of a paragraph, and leaves the same characters where they are text."""

import html
import html.entities
import re
from collections.abc import Container
from functools import partial

from ...markup.tex import math_text

_MARKS = "*_`[<\\&~$"
_TAGS = (
    "a|abbr|b|br|center|cite|code|del|details|dfn|div|em|font|h[1-6]|hr|i|img|ins|kbd|li|mark|ol|p"
    "|figure|picture|small|source|span|strong|sub|summary|sup|table|tbody|td|th|thead|tr|tt|u|ul|var"
)
_TARGET = (
    r"(?:\((?: (?=http))?(?:[^()\s]|\([^()\s]{0,200}\)){0,1000}(?: \"[^\"]{0,300}\")? ?\)"
    r"|\[(?!\d)[^\[\]]{0,100}\])"
)
_INLINE = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])"
    r"|``(?P<literal>[^`]{1,500})``|`(?P<code>[^`]{1,500})`"
    r"|<(?P<address>(?:https?|mailto):[^\s<>]{1,1000}|[\w.+-]{1,64}@[\w.-]{3,255})>"
    # Dollars hold a formula only if they hug it, which two prices in one sentence do not.
    r"|\$(?P<math>[^\s$\d][^$]{0,300}?|\d[^$\s]{0,50}[\\^][^$]{1,100}?)(?<![\s/:])\$(?![\d{]|\w\w)"
    r"|&(?P<entity>#?\w{1,30});"
    rf"|!\[[^\[\]]{{0,1000}}\]{_TARGET}(?:\{{[^{{}}]{{0,200}}\}})?"
    rf"|\[(?P<label>(?!\d+\]\[)(?:[^\[\]]|\[[^\[\]]{{0,200}}\]){{0,500}})\]{_TARGET}"
    r"|\[![A-Z]{3,9}\]|\[\^[^\[\]\s]{1,50}\]| \[-?@[^\[\]]{1,500}\](?!\()"
    r"|\[(?P<named>(?!\d+\])[^\[\]\\]{1,200})\](?:\[(?P<number>\d{1,4})\])?"
    r"|<!--.{0,1000}?-->"
    r"|<figcaption[^<>]{0,200}>.{0,2000}?</figcaption>"
    rf"|</?(?P<tag>{_TAGS})(?: +[\w-]+=(?:\"[^\"<]*\"|'[^'<]*'|[^\s<>\"']+))* ?/?>"
    r"|\*(?<![A-Za-z0-9*]\*)(?P<stars>\*{0,2})"
    r"(?P<starred>[^\s*,.;:)](?:[^*]|\*\*?[^*]{1,99}\*\*?(?=[ ,.])){0,500}?)"
    r"(?<![\s(])\*(?P=stars)(?![A-Za-z0-9*])"
    r"|_(?<!\w_)(?P<bars>_?)(?P<underlined>[^\s_][^_]{0,500}?)(?<!\s)_(?P=bars)(?!\w)"
    r"|~~[^\s~][^~]{0,500}~~"
)
_VERBATIM = ("escaped", "literal", "code", "address")


def plain_text(text: str, links: Container[str] = ()) -> str:
    """`links` are the keys of the labels for which the document defines an address."""
    has_marks = any(mark in text for mark in _MARKS)
    return _INLINE.sub(partial(_content, links), text) if has_marks else text


def link_key(label: str) -> str:
    return " ".join(label.casefold().split())


def _content(links: Container[str], found: re.Match[str]) -> str:
    group = found.lastgroup
    if group is None:
        return ""
    if group == "entity":
        return html.unescape(found[0]) if _is_entity(found[group]) else found[0]
    if group in ("named", "number"):
        words = plain_text(found["named"], links)
        is_link = link_key(found[group]) in links
        return words if is_link else f"[{words}{found.string[found.end('named') : found.end()]}"
    if group == "math":
        return math_text(found[group])
    if group == "tag":
        return " " * (found[group] in ("br", "td", "th", "li", "p"))
    return found[group] if group in _VERBATIM else plain_text(found[group], links)


def _is_entity(name: str) -> bool:
    return name.startswith("#") or f"{name};" in html.entities.html5
