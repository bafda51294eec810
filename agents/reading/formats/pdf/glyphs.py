"""From the glyphs that a file names to the letters that they stand for."""

import re

from ...letters import compose_accents, expand_ligatures
from .line import Line

_UNMAPPED = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
_SYMBOL_BULLETS = "\uf076\uf0a7\uf0b7\uf0d8\uf0fc"
_TEX_LIGATURES = dict(zip("\x0b\x0c\x0e\x0f\x1b\x1c\x1d\x1e\x1f", "ﬀﬁﬃﬄﬀﬁﬂﬃﬄ", strict=True))


def is_unmapped(text: str) -> bool:
    """Whether a page's fonts give mostly glyph numbers, and no letters."""
    return len(_UNMAPPED.findall(text, 0, 1000)) > 0.2 * min(len(text), 1000)


def spell_out(lines: list[Line]) -> None:
    """All lines at once: it is quicker, and accents are placed by the whole document's habit."""
    lines = [line for line in lines if not _is_plain(line.text)]
    text = "\n".join(line.text for line in lines)
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
    text = _UNMAPPED.sub(_guess, text)
    text = compose_accents(expand_ligatures(text)).replace("\xa0", " ").replace("◦C", "°C")
    for line, mended in zip(lines, text.split("\n"), strict=False):
        line.text = mended.strip()


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isprintable() and "`" not in text and text == text.strip()


def _guess(glyph: re.Match[str]) -> str:
    """A font with no table of letters gives its own codes. A few of them are customary."""
    if glyph[0] in _SYMBOL_BULLETS:
        return "•"
    neighbours = glyph.string[max(glyph.start() - 1, 0) : glyph.end() + 1]
    if any(map(str.isdigit, neighbours)):
        return "\ufffd"  # Dropping the sign from "375±10" would give a false number.
    return _TEX_LIGATURES.get(glyph[0], "") if neighbours.islower() else ""
