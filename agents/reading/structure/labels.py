"""Paragraphs that say what they are: captions, references, notices, run-in headings."""

import re

from ....text.structure import Kind, SectionRole
from ..blocks import RUNNING, Block
from .cues import Cues
from .shapes import BULLET, DOI, ends_sentence, is_mostly_letters, without_number, word_count

_LONGEST_CAPTION = 1000
_LONGEST_NOTICE = 1000
_LONGEST_LINE = 250
_LONGEST_HEADING = 18
_RUN_IN_HEADING = re.compile(
    r"(\d{1,2}(?:\.\d{1,2}){1,4})\.? [A-Z][\w-]*(?: [\w-]+){0,5}\. (?=[A-Z])"
)
_LONGEST_GLUED = 4
_CAPITAL_IN_MID_SENTENCE = re.compile(r"[A-ZÁÉ](?<=[ a-z].)[a-zé]*+(?=,? [a-z])")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?\. ?\.|…) ?[\divx]{1,4}$")
_ADDRESS = re.compile(r"<?(?:https?://|www\.)\S+$|[^\s@]+@\S+$")
_PROMPT = re.compile(r"(?:\$|>>>?) [A-Za-z./]")
_REFERENCE = re.compile(
    r"\[\d{1,3}\] ?(?:[A-Z]\. ?[A-Z]|[A-Z][\w'-]+,? [A-Z]{1,2}[.,]).{10,400}(?:19|20)\d\d"
    r"|(?:[A-Z][\w'-]+ ){0,2}[A-Z][\w'-]+, (?:[A-Z]\.[ -]?){1,3}"
    r"(?:[,&(]|and ).{0,200}?(?:19|20)\d\d[a-z]?\)?[.,:] "
)
_TABLE_NOTE = re.compile(r"[*†‡]|Not[ae]s?[:.] |.{0,300}?: [^;]{1,200}; [^;:]{1,40}: ")
_RELATION = re.compile("[=≤≥≈∑∫]| ¼ ")  # copied from some fonts, "=" comes out as "¼"
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")


def label_blocks(blocks: list[Block], cues: Cues) -> list[Block]:
    labelled: list[Block] = []
    for block in blocks:
        if block.opens_section and not block.role and _is_paragraph(block.text):
            block.kind = Kind.PROSE
        if block.kind == Kind.PROSE and (bullet := BULLET.match(block.text)):
            block.kind = Kind.LIST_ITEM
            block = block.rest_from(bullet.end())
        if block.kind == Kind.PROSE and (run_in := _run_in_heading(block, cues)):
            heading, block = run_in
            labelled.append(heading)
        if block.kind in RUNNING:
            follows = _kind_after(labelled[-1], block.text, cues) if labelled else None
            block.kind = follows or _kind(block.text, cues) or block.kind
        elif block.kind == Kind.HEADING and _CONTENTS_ENTRY.search(block.text[-20:]):
            block.kind = Kind.FURNITURE
        labelled.append(block)
    return labelled


def _is_paragraph(heading: str) -> bool:
    """Writers apply a heading's style by mistake."""
    return heading.endswith(".") and word_count(heading) > _LONGEST_HEADING


def _run_in_heading(block: Block, cues: Cues) -> tuple[Block, Block] | None:
    text = block.text
    if label := _RUN_IN_HEADING.match(text):
        heading = Block(Kind.HEADING, label[0][:-2], label[1].count(".") + 1, page=block.page)
        return heading, block.rest_from(label.end())
    label = cues.abstract.match(text)
    # A bare space will do after the label, but not in a title such as "Abstract Data Types".
    if label and word_count(text) > (20 if label[0] == f"{label[1]} " else 5):
        heading = Block(Kind.HEADING, label[1], 1, SectionRole.ABSTRACT, block.page)
        return heading, block.rest_from(label.end())
    opener = _CAPITAL_IN_MID_SENTENCE.search(text, 5, 50)
    if opener and _is_glued_heading(name := text[: opener.start()].rstrip(), opener[0], cues):
        return Block(Kind.PROSE, name, page=block.page), block.rest_from(opener.start())
    return None


def _is_glued_heading(name: str, opener: str, cues: Cues) -> bool:
    """As in "2 Methods The survey ran", but not "Appendix A lists" or "Data Mining is"."""
    words = without_number(name).split()
    if not (0 < len(words) <= _LONGEST_GLUED and name[-1].isalpha()) or words[0][0].islower():
        return False
    is_stop_word = cues.language.is_stop_word
    is_sure = cues.main_heading.fullmatch(" ".join(words)) or (
        len(opener) > 1 and (name.isupper() or is_stop_word(opener))
    )
    return bool(is_sure) and not is_stop_word(words[-1]) and cues.role(name) is not None


def _kind_after(previous: Block, text: str, cues: Cues) -> Kind | None:
    if previous.kind == Kind.CAPTION and cues.caption.fullmatch(previous.text):
        return Kind.CAPTION if len(text) < _LONGEST_LINE and not text[0].islower() else None
    if previous.kind == Kind.TABLE and len(text) < _LONGEST_NOTICE and _TABLE_NOTE.match(text):
        return Kind.FOOTNOTE
    return None


def _kind(text: str, cues: Cues) -> Kind | None:
    size = len(text)
    if size < _LONGEST_CAPTION and cues.caption.match(text):
        return Kind.CAPTION
    if size < _LONGEST_NOTICE:
        if cues.keywords.match(text) or cues.notice.match(text):
            return Kind.FRONT_MATTER
        if _REFERENCE.match(text):
            return Kind.REFERENCE
    if size < _LONGEST_LINE and (kind := _kind_of_line(text)):
        return kind
    return None if ends_sentence(text) or is_mostly_letters(text) else Kind.TABLE


def _kind_of_line(text: str) -> Kind | None:
    if _CONTENTS_ENTRY.search(text[-20:]) or _ADDRESS.match(text):
        return Kind.FURNITURE
    if not ends_sentence(text):
        if DOI.search(text):
            return Kind.FRONT_MATTER
        if _PROMPT.match(text):
            return Kind.CODE
    return Kind.FORMULA if _is_formula(text) else None


def _is_formula(text: str) -> bool:
    if not _RELATION.search(text) or word_count(text) > text.count(" ") + 1:
        return False
    if " " not in text:
        return True
    share = sum(map(len, _LONG_WORD.findall(text))) / len(text)
    return share < (0.15 if ends_sentence(text) else 0.4)
