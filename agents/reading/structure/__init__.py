"""What words alone tell of a document's structure, whatever its format."""

from msgspec.structs import asdict, replace

from ....text.languages import Language
from ....text.structure import Kind
from ..blocks import RUNNING, Draft
from .abstract import close_abstracts
from .contents import drop_contents_headings, label_contents
from .cues import cues_of
from .front_matter import read_front_matter
from .headings import find_headings
from .labels import label_blocks
from .paragraphs import mend_paragraphs
from .roles import assign_roles
from .tables import free_tabled_text


def structure(draft: Draft, language: Language) -> Draft:
    """The draft with each block's kind, each heading's role, and the metadata that it shows."""
    cues = cues_of(language)
    blocks = label_blocks(free_tabled_text([replace(block) for block in draft.blocks]), cues)
    blocks, metadata = read_front_matter(blocks, draft.metadata, cues)
    label_contents(blocks, cues)
    find_headings(blocks, cues)
    drop_contents_headings(blocks, cues)
    blocks = close_abstracts(mend_paragraphs(blocks, cues), cues)
    assign_roles(blocks, cues)
    if not any(block.kind in RUNNING for block in blocks):
        return _as_running_text(draft)
    shown = {name: value for name, value in asdict(metadata).items() if value}
    return replace(draft, blocks=blocks, metadata=replace(draft.properties, **shown))


def _as_running_text(draft: Draft) -> Draft:
    """Where the rules would leave nothing to summarize, the text is taken as it was written."""
    if any(block.kind in RUNNING for block in draft.blocks):
        return draft
    blocks = [
        replace(block, kind=Kind.PROSE) if block.kind == Kind.HEADING else block
        for block in draft.blocks
        if block.text
    ]
    return replace(draft, blocks=blocks)
