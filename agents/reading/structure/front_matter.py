"""The title, and the lines between it and the text: authors, addresses, dates, the DOI."""

import re
from itertools import pairwise

from msgspec.structs import replace

from ....text.structure import Kind, Metadata, SectionRole
from ..blocks import RUNNING, TITLE_LEVEL, Block
from .cues import Cues
from .shapes import DOI, SECTION_NUMBER, ends_sentence, has_sentence, is_mostly_names, word_count

_MOST_BLOCKS = 60
_LONGEST_TITLE = 40
_LONGEST_LINE = 25
_LONGEST_MASTHEAD = 200
_KEYWORD_SEPARATOR = re.compile(r"[,;،؛、，；·•|]|\. | [-–—] ")
_NOTE_MARKS = re.compile(r"[\d*†‡§¶⁎∗¹²³⁴]+")
_IMPRINT = (Kind.FRONT_MATTER, Kind.FURNITURE)
_YEAR_OF_ISSUE = [
    re.compile(sign.replace("YEAR", r"\b((?:19|20)\d\d)\b"))
    for sign in (r"©\D{0,25}YEAR", r"\(YEAR\) ?\d+[:(]", r"YEAR[;:] \d", r"\d:\w+, YEAR")
]
_NAME = re.compile(r"(?:[^\W\d_][\w'’.-]* ){1,4}[^\W\d_][\w'’.-]*")


def read_front_matter(
    blocks: list[Block], stated: Metadata, cues: Cues
) -> tuple[list[Block], Metadata]:
    """What the file's own metadata states comes first. The rest is read from the text."""
    title = _find_title(blocks, stated.title, cues)
    for block in blocks:
        if block.kind == Kind.HEADING:
            block.level = max(block.level, 1)  # a book may give each chapter the title's style
    if title:
        title.kind, title.level, title.role = Kind.HEADING, TITLE_LEVEL, None
    elif stated.title:
        title = Block(Kind.HEADING, stated.title, TITLE_LEVEL, page=blocks[0].page)
        blocks = [title, *blocks]
    for block in _opening_lines(blocks, cues) if title else ():
        block.kind = Kind.FRONT_MATTER
    keywords = _keywords(blocks[: 2 * _MOST_BLOCKS], cues)
    front = [block.text for block in blocks[:_MOST_BLOCKS] if block.kind == Kind.FRONT_MATTER]
    margins = [block.text for block in blocks[:_MOST_BLOCKS] if _is_marginal(block)]
    doi = DOI.search(stated.doi) or DOI.search(" ".join(front + margins))
    date = cues.date.search(" ".join(front))
    return blocks, replace(
        stated,
        title=stated.title or (title.text if title else ""),
        authors=_listed(stated.authors, cues) or _authors(front, cues),
        date=stated.date or (date[1].strip() if date else _year_of_issue(blocks[:_MOST_BLOCKS])),
        doi=doi[0] if doi else "",
        keywords=stated.keywords or keywords,
    )


def _year_of_issue(blocks: list[Block]) -> str:
    """From the first page's copyright notice, or from the line that cites the journal."""
    lines = [each.text for each in blocks if each.page == 1 and each.kind in _IMPRINT]
    found = (sign.search(line) for sign in _YEAR_OF_ISSUE for line in lines)
    return next((year[1] for year in found if year), "")


def _is_marginal(block: Block) -> bool:
    """A journal prints an article's DOI in its masthead or its running foot."""
    return block.kind in (Kind.FURNITURE, Kind.CODE) and len(block.text) < _LONGEST_MASTHEAD


def _find_title(blocks: list[Block], stated: str, cues: Cues) -> Block | None:
    opening = blocks[:_MOST_BLOCKS]
    if stated:
        same = (block for block in opening if block.text.casefold() == stated.casefold())
        return next(same, None) if len(blocks) > 1 else None
    headings = [block for block in blocks if block.kind == Kind.HEADING and block.text]
    first = headings[0] if headings else None
    if first and first.level == TITLE_LEVEL and not cues.contents.fullmatch(first.text):
        return first
    for block in opening:
        if block.kind == Kind.HEADING:
            above_all = all(block.level < other.level for other in headings if other is not block)
            named = not (block.role or _opens_section(block.text, cues))
            return block if block.text and (named or (above_all and _is_long(block))) else None
        if block.kind in RUNNING:
            return block if _is_title_line(block, blocks, cues) else None
    return None


def _is_long(heading: Block) -> bool:
    """Such as "Numerical methods for waves", which only happens to hold the name of a role."""
    return word_count(heading.text) > 2 and not heading.role


def _is_title_line(line: Block, blocks: list[Block], cues: Cues) -> bool:
    text = line.text
    longest = _LONGEST_TITLE // 3 if text[0].islower() else _LONGEST_TITLE
    if line.kind != Kind.PROSE or word_count(text) > longest:
        return False
    if text.endswith((",", ";", ":")) or (ends_sentence(text) and not text.endswith("?")):
        return False
    if _opens_section(text, cues) and word_count(text) < 5:
        return False
    rest = [block for block in blocks[:_MOST_BLOCKS] if block is not line]
    if text.endswith("?"):
        return bool(rest) and (rest[0].kind == Kind.HEADING or word_count(rest[0].text) > 40)
    return any(block.kind == Kind.LIST_ITEM or _is_text(block.text, cues) for block in rest)


def _opens_section(text: str, cues: Cues) -> bool:
    return bool(cues.role(text) or SECTION_NUMBER.match(text))


def _opening_lines(blocks: list[Block], cues: Cues) -> list[Block]:
    """The paragraphs before the first section or sentence, provided that one follows."""
    if title_page := _title_page(blocks[:_MOST_BLOCKS], cues):
        return title_page
    lines: list[Block] = []
    for block in blocks[:_MOST_BLOCKS]:
        if block.opens_section:
            return lines
        if block.kind == Kind.LIST_ITEM and not is_mostly_names(block.text):
            return [line for line in lines if is_mostly_names(line.text)]
        if block.kind not in RUNNING:
            continue
        if word_count(block.text) < 5 and _opens_section(block.text, cues):
            return lines
        if _is_text(block.text, cues):
            return lines
        lines.append(block)
    return []


def _title_page(blocks: list[Block], cues: Cues) -> list[Block]:
    """Even sentences are front matter before an abstract, or between a notice and the contents."""
    lines: list[Block] = []
    has_notice = False
    for block in blocks:
        is_abstract = block.role == SectionRole.ABSTRACT or cues.abstract.fullmatch(block.text)
        if is_abstract or (has_notice and cues.contents.fullmatch(block.text)):
            return lines
        if block.opens_section:
            break
        has_notice |= block.kind == Kind.FRONT_MATTER
        if block.kind in RUNNING and word_count(block.text) < 2 * _LONGEST_LINE:
            lines.append(block)
    return []


def _is_text(text: str, cues: Cues) -> bool:
    words = word_count(text)
    if is_mostly_names(text):
        is_address = cues.affiliation.search(text) or text.count(",") * 5 > words or words < 8
        return ends_sentence(text) and not is_address
    return has_sentence(text) or text.endswith((":", "：")) or words > _LONGEST_LINE


def _keywords(blocks: list[Block], cues: Cues) -> tuple[str, ...]:
    """The first list of keywords. A list under a label of its own becomes front matter too."""
    lists = []
    for block, following in pairwise([*blocks, Block(Kind.FURNITURE, "")]):
        label = cues.keywords.match(block.text)
        if not label or block.kind not in (Kind.FRONT_MATTER, Kind.HEADING):
            continue
        if label.end() < len(block.text):
            if block.kind == Kind.FRONT_MATTER:
                lists.append(block.text[label.end() :])
        elif following.kind in RUNNING and word_count(following.text) < 2 * _LONGEST_LINE:
            block.kind = following.kind = Kind.FRONT_MATTER
            lists.append(following.text)
    return split_keywords(lists[0]) if lists else ()


def split_keywords(text: str) -> tuple[str, ...]:
    return tuple(filter(None, (word.strip(" .。") for word in _KEYWORD_SEPARATOR.split(text))))


def _listed(stated: tuple[str, ...], cues: Cues) -> tuple[str, ...]:
    """Some files put all their authors in one field."""
    names = _names(stated[0], cues) if len(stated) == 1 else ()
    return names if len(names) > 2 else stated


def _authors(front: list[str], cues: Cues) -> tuple[str, ...]:
    """The first line that is nothing but names, and says so or has several."""
    for line, following in pairwise([*front, ""]):
        byline = cues.byline.match(line)
        names = _names(line[byline.end() :].partition(" | ")[0] if byline else line, cues)
        if len(names) > (0 if byline else 1):
            return names + _names(following, cues) if line.endswith(",") else names
    return ()


def _names(line: str, cues: Cues) -> tuple[str, ...]:
    parts = cues.between_names.split(_NOTE_MARKS.sub("", line))
    names = tuple(name for name in map(str.strip, parts) if len(name) > 1)
    are_names = all(_NAME.fullmatch(name) and _may_be_name(name) for name in names)
    return names if are_names and not cues.affiliation.search(line) else ()


def _may_be_name(text: str) -> bool:
    return is_mostly_names(text) or text.upper() == text.lower()
