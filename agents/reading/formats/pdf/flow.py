"""Makes blocks of paragraphs, rejoining those that a column, a page or a figure broke."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .....text.structure import Kind
from ...blocks import CELL_SEPARATOR, RUNNING, Block
from ...line_ends import UNSPACED, Vocabulary
from .kinds import reads_as_text
from .line import Line, same_size
from .paragraphs import Paragraph, bullet_length, is_closed

# Justified Japanese is stretched between its characters, and pdfium takes that for spaces.
_STRETCH = re.compile(f" (?<={UNSPACED.pattern} )(?={UNSPACED.pattern})")
_NO_WORDS_TO_LEARN = (Kind.TABLE, Kind.REFERENCE, Kind.FURNITURE, Kind.FORMULA, Kind.CODE)
_MID_SENTENCE = re.compile(r"[\d\W]{1,12}[a-z]")
_FARTHEST_PAGES = 6
"""A long table may take this many pages in the middle of a sentence."""
_MOST_INTERRUPTIONS = 2


def make_blocks(paragraphs: list[Paragraph]) -> list[Block]:
    """What interrupted a paragraph comes after it."""
    chains = _chains(paragraphs)
    vocabulary = Vocabulary(
        [
            line.text
            for chain in chains
            if chain[0].kind not in _NO_WORDS_TO_LEARN
            for part in chain
            for line in part.lines
        ]
    )
    return [block for chain in chains for block in _blocks(chain, vocabulary)]


def _chains(paragraphs: list[Paragraph]) -> list[list[Paragraph]]:
    chains: list[list[Paragraph]] = []
    # The latest running text. A scrap that was taken for text may lie after the true one.
    recent: list[list[Paragraph]] = []
    for paragraph in paragraphs:
        chain = _broken_chain(recent, paragraph) if paragraph.kind == Kind.PROSE else None
        if chain:
            chain.append(paragraph)
            recent = [chain]
            continue
        if (
            chains
            and _is_scrap(paragraph)
            and _is_scrap(last := chains[-1][-1])
            and (last.kind, last.page) == (paragraph.kind, paragraph.page)
        ):
            chains[-1].append(paragraph)
            continue
        chains.append([paragraph])
        if paragraph.kind in RUNNING or paragraph.kind == Kind.HEADING:
            recent = [*recent[-_MOST_INTERRUPTIONS:], chains[-1]]
        elif paragraph.kind == Kind.FORMULA and recent and _is_under(paragraph, recent[-1][-1]):
            recent = []
    return chains


def _is_scrap(paragraph: Paragraph) -> bool:
    """A part of a formula, a label in a drawing or a lone cell: no block by itself."""
    if paragraph.kind == Kind.TABLE:
        return paragraph.words < 8 and not any(line.gaps for line in paragraph.lines)
    return paragraph.kind == Kind.FORMULA


def _broken_chain(recent: list[list[Paragraph]], rest: Paragraph) -> list[Paragraph] | None:
    is_mid_sentence = bool(_MID_SENTENCE.match(rest.text)) or rest.text[0].islower()
    for chain in reversed(recent):
        part = chain[-1]
        if (
            part.kind in RUNNING
            and part.role == rest.role
            and same_size(part.size, rest.size)
            and rest.page - part.page <= _FARTHEST_PAGES
            and _runs_on(part, rest, is_mid_sentence and chain is recent[-1])
        ):
            return chain
        if not (is_mid_sentence or _is_label(part)):
            break
    return None


def _runs_on(part: Paragraph, rest: Paragraph, is_mid_sentence: bool) -> bool:
    last, first = part.lines[-1], rest.lines[0]
    width = max(part.right - part.margin, rest.right - rest.margin if len(part.lines) == 1 else 0)
    room = part.margin + width - last.right
    is_full = room < max(3 * last.size, 0.12 * width) and (
        len(part.lines) > 1 or reads_as_text(part) or part.words > 5
    )
    is_far = not _is_under(rest, part)
    if is_closed(part.text):
        # "et al." may end a column too.
        return (
            is_full
            and is_far
            and part.text[-1] == "."
            and (is_mid_sentence or first.text[0] in "(0123456789")
        )
    if is_mid_sentence:
        return is_full or (is_far and reads_as_text(part))
    is_next_line = rest.top - part.bottom < 1.7 * last.size and len(part.lines) > 1
    return is_full and (is_far or is_next_line) and not _is_label(rest)


def _is_label(paragraph: Paragraph) -> bool:
    return paragraph.kind == Kind.PROSE and paragraph.words <= 5 and not is_closed(paragraph.text)


def _is_under(lower: Paragraph, upper: Paragraph) -> bool:
    return lower.page == upper.page and 0 < lower.top - upper.bottom < 4 * upper.size


def _blocks(chain: list[Paragraph], vocabulary: Vocabulary) -> Iterator[Block]:
    head = chain[0]
    if head.kind == Kind.CODE:
        yield Block(
            Kind.CODE, "\n".join(_indented(line, head) for line in head.lines), page=head.page
        )
        return
    if head.kind == Kind.TABLE and any(line.gaps for line in head.lines):
        yield from (Block(Kind.TABLE, _row(line), page=head.page) for line in head.lines)
        return
    texts = [line.text for part in chain for line in part.lines]
    if head.kind == Kind.LIST_ITEM:
        texts[0] = texts[0][bullet_length(texts[0]) :]
    if head.kind in RUNNING:
        texts = [text if text.isascii() else _STRETCH.sub("", text) for text in texts]
    pieces = vocabulary.joinable(texts)
    turns: list[int] = []
    lines = offset = 0
    for part in chain:
        turns += [offset] * (part.page - head.page - len(turns))
        offset += sum(map(len, pieces[lines : lines + len(part.lines)]))
        lines += len(part.lines)
    role = head.role if head.kind == Kind.HEADING else None
    if offset or role:
        yield Block(head.kind, "".join(pieces), head.level, role, head.page, tuple(turns))


def _indented(line: Line, code: Paragraph) -> str:
    return " " * min(round((line.left - code.margin) / (0.6 * line.size)), 80) + line.text


def _row(line: Line) -> str:
    bounds = pairwise((0, *line.gaps, None))
    return CELL_SEPARATOR.join([line.text[start:end].strip() for start, end in bounds])
