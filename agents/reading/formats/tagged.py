"""The XML that `tag --format xml` writes. Its structure is kept, and its tags are made anew."""

import msgspec

from ....bus.options import LanguageCode
from ....errors import DocumentError
from ....text.limits import Limits
from ....text.structure import Kind, Metadata, SectionRole
from ..blocks import Block, Draft
from ..markup.tree import Element, parse_xml, text_at, texts_at

_MOST_PAGES = 100_000


def read(text: str, limits: Limits) -> Draft:
    root = parse_xml(text, limits)
    record = "RDF/Document"
    metadata = Metadata(
        title=text_at(root, f"{record}/title"),
        authors=texts_at(root, f"{record}/creator/Person/name"),
        date=text_at(root, f"{record}/date"),
        doi=text_at(root, f"{record}/identifier").removeprefix("doi:"),
        keywords=texts_at(root, f"{record}/subject"),
    )
    try:
        language = msgspec.convert(text_at(root, f"{record}/language"), LanguageCode)
        blocks = [block for each in root.iter("section", "block") for block in _blocks(each)]
    except (KeyError, ValueError) as error:
        cause = " ".join(str(error).split())[:100]
        raise DocumentError(f"Its tags are damaged ({cause}). Tag the original again.") from None
    return Draft(blocks, metadata, texts_at(root, "warning"), language=language)


def _blocks(element: Element) -> list[Block]:
    if element.tag == "section":
        level, role = _number(element, "level"), SectionRole(element.get("role"))
        return [
            Block(Kind.HEADING, element.get("heading", ""), level, role, _number(element, "page"))
        ]
    kind = Kind[element.get("kind", "").upper()]
    if (
        kind == Kind.HEADING
        and element.getparent().get("heading")
        and element.getprevious() is None
    ):
        return []  # its section gave it
    pieces, turns = [], []
    length = end = 0
    first_page = page = _number(element.find("sentence"), "page")
    for sentence in element.iterfind("sentence"):
        space = " " if pieces and sentence.get("start") != end else ""
        pieces.append(space + sentence.findtext("text", ""))
        turns += [length] * (_number(sentence, "page") - page)
        page = first_page + len(turns)
        length, end = length + len(pieces[-1]), sentence.get("end")
    return [Block(kind, "".join(pieces), page=first_page, page_turns=tuple(turns))]


def _number(element: Element | None, name: str) -> int:
    number = 0 if element is None else int(element.get(name, "0"))
    if not 0 <= number <= _MOST_PAGES:
        raise ValueError(f"the {name} is out of range")
    return number
