"""Paragraphs that say what they are: captions, references, notices, a run-in abstract."""

import re

from msgspec.structs import replace

from ....text.structure import Kind, SectionRole
from ..blocks import RUNNING, Block
from .cues import Cues
from .shapes import BULLET, ends_sentence, is_mostly_letters, word_count

_LONGEST_CAPTION = 1000
_LONGEST_NOTICE = 700
_LONGEST_ENTRY = 200
_LONGEST_FORMULA = 300
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){4} ?[\divx]{1,4}$")
_ADDRESS = re.compile(r"<?(?:https?://|www\.|doi: ?)\S+$|\S+@\S+$", re.IGNORECASE)
_REFERENCE = re.compile(
    r"\[\d{1,3}\] ?(?:[A-Z]\.|[A-Z][\w'-]+,? [A-Z]).{10,400}(?:19|20)\d\d"
    r"|(?:[A-Z][\w'-]+ ){0,2}[A-Z][\w'-]+, (?:[A-Z]\.[ -]?){1,3}"
    r"(?:[,&(]|and ).{0,200}?(?:19|20)\d\d[a-z]?\)?[.,:] "
)
_RELATION = re.compile("[=≤≥≈∑∫]")
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")


def label_blocks(blocks: list[Block], cues: Cues) -> list[Block]:
    labelled = []
    for block in blocks:
        if block.kind == Kind.PROSE and (bullet := BULLET.match(block.text)):
            block.kind = Kind.LIST_ITEM
            block = _from(block, bullet.end())
        if block.kind == Kind.PROSE and (label := _abstract_label(block.text, cues)):
            labelled.append(Block(Kind.HEADING, label[1], 1, SectionRole.ABSTRACT, block.page))
            block = _from(block, label.end())
        if block.kind in RUNNING:
            block.kind = _kind(block.text, cues) or block.kind
        labelled.append(block)
    return labelled


def _abstract_label(text: str, cues: Cues) -> re.Match[str] | None:
    """A bare space will do after the label, but not in a title such as "Abstract Data Types"."""
    label = cues.abstract.match(text)
    if label and word_count(text) > (20 if label[0][:-1] == label[1] else 5):
        return label
    return None


def _from(block: Block, start: int) -> Block:
    turns = tuple(max(turn - start, 0) for turn in block.page_turns)
    return replace(block, text=block.text[start:], page_turns=turns)


def _kind(text: str, cues: Cues) -> Kind | None:
    size = len(text)
    if size < _LONGEST_CAPTION and cues.caption.match(text):
        return Kind.CAPTION
    if size < _LONGEST_NOTICE:
        if cues.keywords.match(text) or cues.notice.match(text):
            return Kind.FRONT_MATTER
        if _REFERENCE.match(text):
            return Kind.REFERENCE
    if size < _LONGEST_ENTRY and (_CONTENTS_ENTRY.search(text[-20:]) or _ADDRESS.match(text)):
        return Kind.FURNITURE
    if size < _LONGEST_FORMULA and _is_formula(text):
        return Kind.FORMULA
    if not ends_sentence(text) and not is_mostly_letters(text):
        return Kind.TABLE
    return None


def _is_formula(text: str) -> bool:
    if not _RELATION.search(text) or word_count(text) > text.count(" ") + 1:
        return False
    share = sum(map(len, _LONG_WORD.findall(text))) / len(text)
    return share < (0.15 if ends_sentence(text) else 0.4)
