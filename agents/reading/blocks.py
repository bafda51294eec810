"""What every format gives: blocks of text, in reading order."""

from msgspec import Struct, field
from msgspec.structs import replace

from ...text.structure import Kind, Metadata, SectionRole

RUNNING = (Kind.PROSE, Kind.LIST_ITEM)
TITLE_LEVEL = 0
CELL_SEPARATOR = " | "


class Block(Struct):
    """A paragraph, a heading, a table's row and so on. Only code keeps its line ends."""

    kind: Kind
    text: str
    level: int = 0
    """A heading's depth, from 1. The document's title has `TITLE_LEVEL` and opens no section."""
    role: SectionRole | None = None
    """A heading's role where the markup states it. With a role, a heading may have no text."""
    page: int = 0
    """Where it starts, from 1; 0 in a format without pages."""
    page_turns: tuple[int, ...] = ()
    """The offsets in `text` at which each further page begins."""
    prominence: float = 0
    """A word processor's size of type in points, and a little more if it is bold."""

    @property
    def opens_section(self) -> bool:
        return self.kind == Kind.HEADING and self.level != TITLE_LEVEL

    def rest_from(self, start: int) -> "Block":
        turns = tuple(max(turn - start, 0) for turn in self.page_turns)
        return replace(self, text=self.text[start:], page_turns=turns)


class Draft(Struct):
    """A file as its format's module read it, before its language is known."""

    blocks: list[Block]
    metadata: Metadata = field(default_factory=Metadata)
    warnings: tuple[str, ...] = ()
    properties: Metadata = field(default_factory=Metadata)
    """Less sure, such as what a word processor recorded. It counts where the text is silent."""
    language: str | None = None
    """Set only in Texminer's own output, whose language and structure are settled."""


def section_break(role: SectionRole) -> Block:
    """Opens a top section that has no heading."""
    return Block(Kind.HEADING, "", 1, role)
