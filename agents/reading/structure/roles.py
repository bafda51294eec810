"""Each section's role, from its heading, the sections around it and its place."""

from ....text.structure import Kind, SectionRole
from ..blocks import RUNNING, TITLE_LEVEL, Block
from .cues import Cues
from .shapes import ends_sentence

_OUTSIDE = (SectionRole.ABSTRACT, SectionRole.REFERENCES, SectionRole.BACK_MATTER)
_OPENING = (SectionRole.BODY, SectionRole.INTRODUCTION, SectionRole.OBJECTIVES)


def assign_roles(blocks: list[Block], cues: Cues) -> list[Block]:
    """Gives every heading a role and its true depth, and relabels what the role explains."""
    ancestors: list[tuple[int, Block]] = []
    body_seen = has_text = False
    for block in blocks:
        current = ancestors[-1][1] if ancestors else None
        if block.kind == Kind.HEADING and block.level != TITLE_LEVEL:
            while ancestors and (
                ancestors[-1][0] >= block.level
                or _cannot_hold(
                    ancestors[-1][1], block, body_seen, has_text and ancestors[-1][1] is current
                )
            ):
                ancestors.pop()
            block.role = _role(block, ancestors[-1][1].role if ancestors else None, body_seen)
            ancestors.append((block.level, block))
            block.level, has_text = len(ancestors), False
        elif block.kind in RUNNING:
            has_text = True
            if current and current.role == SectionRole.REFERENCES:
                block.kind = Kind.REFERENCE
            elif current and cues.contents.fullmatch(current.text):
                block.kind = block.kind if ends_sentence(block.text) else Kind.FURNITURE
            elif not current or current.role not in _OUTSIDE:
                body_seen = True
    return blocks


def _cannot_hold(parent: Block, heading: Block, body_seen: bool, has_text: bool) -> bool:
    """An abstract or a table of contents with a larger heading does not swallow the text."""
    if parent.role == SectionRole.ABSTRACT and parent.level == 1:
        return has_text or heading.text[:1].isdigit()
    return not parent.text or (parent.role in _OUTSIDE and parent.level == 1 and not body_seen)


def _role(heading: Block, parent: SectionRole | None, body_seen: bool) -> SectionRole:
    own = heading.role
    if own == SectionRole.CONCLUSIONS and not body_seen and parent is None:
        return SectionRole.INTRODUCTION  # an opening "Summary"
    if own == SectionRole.ABSTRACT and parent not in (None, *_OUTSIDE):
        own = None  # the "Synopsis" of one command in a manual
    if parent is None or parent == SectionRole.BODY:
        return own or SectionRole.BODY
    if parent in _OUTSIDE and own != SectionRole.REFERENCES:
        return parent
    return parent if own is None or (own in _OPENING and parent not in _OPENING) else own
