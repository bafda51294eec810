"""One spelling for text that looks the same: composed letters, single spaces, nothing unseen."""

import re
import unicodedata
from itertools import accumulate, pairwise

from msgspec.structs import replace

from ...text.structure import Kind, Metadata
from .blocks import Block, Draft
from .letters import expand_ligatures

_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
# Controls, soft hyphens, direction marks, private glyphs and non-characters.
# The zero-width joiner and non-joiner stay, since Persian and Indic words are spelled with them.
_UNSEEN = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f"
    r"\u202a-\u202e\u2060-\u2069\ud800-\uf8ff\ufeff\ufffc\ufffe\uffff]"
)


def clean_source(text: str) -> str:
    """What must go before a text's format can be told."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return _TERMINAL_COLOUR.sub("", text) if "\x1b" in text else text


def clean(draft: Draft) -> Draft:
    blocks = [block for block in map(_clean_block, draft.blocks) if block.text or block.role]
    return replace(
        draft,
        blocks=blocks,
        metadata=_clean_metadata(draft.metadata),
        properties=_clean_metadata(draft.properties),
        warnings=tuple(map(clean_line, draft.warnings)),
    )


def clean_line(text: str) -> str:
    text = _clean_characters(text)
    return text.strip() if text.isprintable() and "  " not in text else " ".join(text.split())


def _clean_characters(text: str) -> str:
    if not text.isprintable():
        text = _UNSEEN.sub("", text)
    return text if text.isascii() else unicodedata.normalize("NFC", expand_ligatures(text))


def _clean_block(block: Block) -> Block:
    if block.kind == Kind.CODE:
        lines = _clean_characters(block.text).splitlines()
        return replace(block, text="\n".join(line.rstrip() for line in lines).strip())
    text = clean_line(block.text)
    if text == block.text:
        return block
    pages = (block.text[start:end] for start, end in pairwise((0, *block.page_turns)))
    turns = accumulate(len(clean_line(f"{page}.")) - 1 for page in pages)
    return replace(block, text=text, page_turns=tuple(turns))


def _clean_metadata(metadata: Metadata) -> Metadata:
    def distinct(values: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(clean_line, values))))

    return Metadata(
        title=clean_line(metadata.title),
        authors=distinct(metadata.authors),
        date=clean_line(metadata.date),
        doi=clean_line(metadata.doi),
        keywords=distinct(metadata.keywords),
    )
