"""A formula on one line, from MathML or from Word's notation."""

from .tree import Element

_UNSHOWN = ("annotation", "annotation-xml", "mphantom")
_BETWEEN = {"msup": "^", "sSup": "^", "mfrac": "/", "f": "/", "mtr": " ", "mtable": "; "}
_DEEPEST = 50


def formula_text(element: Element, depth: int = 0) -> str:
    name = element.tag.rpartition(":")[2]
    if name in _UNSHOWN or depth > _DEEPEST:
        return ""
    if name == "mtext":
        return f" {element.text or ''} "
    parts = [text for child in element if (text := formula_text(child, depth + 1))]
    between = _BETWEEN.get(name, "")
    if between in ("^", "/"):
        parts = [part if len(part) == 1 or part.isalnum() else f"({part})" for part in parts]
    return (element.text or "").strip() + between.join(parts)
