"""How a line looks, in any language."""

import re

from ....text.structure import Kind
from ..blocks import Block

BULLET = re.compile(r"(?:[-*+–.·] |o  ?(?=[A-Z])|[•◦▪▫■□●○‣⁃∙➢➤►▶▸❖◆✓・] ?)\s*(?=\S)")
ENUMERATOR = re.compile(r"(?:\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\)|(?:\d{1,3}|[a-z]|[ivx]{2,4})\.)\s+")
SECTION_NUMBER = re.compile(
    r"(\d{1,2}(?:[.．]\d{1,2}){0,5})[.．]?\s+(?=\D)|(?:[IVX]{1,5}|[A-H])\.\s+|第\d+[章節]"
)
DOI = re.compile(r"\b10\.\d{4,9}/[^\s\"<>]*[^\s\"<>.,;)]")
_STOPS = frozenset(".!?…。．！？؟۔।")
_CLOSERS = "\"'”’»)]」』） "
_CITED_STOP = re.compile(r"[.!?][\"”’)]? ?(?:\[[\d,–\- ]+\]|[\d,–-])+$")
_INNER_STOP = re.compile(r"\.(?<=[a-z]{4}\.) [A-Z]|。")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
_CHARACTERS_IN_WORD = 2


def ends_sentence(text: str) -> bool:
    """Whether it ends with a stop, perhaps followed by a closing quote or a citation."""
    if text.rstrip(_CLOSERS)[-1:] in _STOPS:
        return True
    cited = text.endswith("]") or text[-1:].isdigit()
    return cited and bool(_CITED_STOP.search(re.sub(r"\d+(?:\.\d+)*", "0", text[-40:])))


def has_sentence(text: str) -> bool:
    """Whether a sentence ends in it, though the last may lack its stop."""
    return ends_sentence(text) or bool(_INNER_STOP.search(text))


def is_punctuated(blocks: list[Block]) -> bool:
    """Whether paragraphs end with stops, as those of notes, slides and chat do not."""
    prose = [block.text for block in blocks if block.kind == Kind.PROSE]
    return 2 * sum(len(text) for text in prose if has_sentence(text)) > sum(map(len, prose))


def word_count(text: str) -> int:
    """Roughly, and before the language is known. The text has single spaces."""
    spaced = text.count(" ") + 1
    if len(text) < 12 * spaced or not _UNSPACED.search(text):
        return spaced
    return max(spaced, len(text) // _CHARACTERS_IN_WORD)


def is_mostly_names(text: str) -> bool:
    """Whether most words have a capital, as in a list of authors or an address."""
    initials = [word[0] for word in text[:600].split() if word[0].isalpha()]
    return not text.isupper() and sum(map(str.isupper, initials)) > 0.6 * len(initials)


def is_mostly_letters(text: str) -> bool:
    sample = text[:300].replace(" ", "")
    return sum(map(str.isalpha, sample)) > 0.5 * len(sample)


def without_number(heading: str) -> str:
    number = SECTION_NUMBER.match(heading)
    return heading[number.end() :] if number else heading
