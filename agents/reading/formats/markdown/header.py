"""The metadata that Pandoc and site generators put at the top of a Markdown file."""

import re

from .....text.structure import Metadata
from ...structure.front_matter import split_keywords

HEADER = re.compile(
    r"---[ \t]*\n((?:#.*\n|\n)*[\w-]+:(?:.*\n){1,500}?)(?:---|\.\.\.)[ \t]*(?:\n|$)"
)


def split_header(text: str) -> tuple[Metadata, str]:
    """The header's metadata, and the text with the header's abstract in place of the header."""
    header = HEADER.match(text)
    if not header:
        return Metadata(), text
    import yaml

    try:
        # This loader builds nothing but strings, lists and mappings.
        fields = yaml.load(header[1], yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        return Metadata(), text[header.end() :]
    keywords = _strings(fields.get("keywords") or fields.get("tags"))
    metadata = Metadata(
        title=_string(fields.get("title")),
        authors=_strings(fields.get("author") or fields.get("authors")),
        date=_string(fields.get("date")),
        doi=_string(fields.get("doi")),
        keywords=split_keywords(keywords[0]) if len(keywords) == 1 else keywords,
    )
    abstract = " ".join(_string(fields.get("abstract")).split())
    return metadata, (f"Abstract: {abstract}\n\n" if abstract else "") + text[header.end() :]


def _strings(value: object) -> tuple[str, ...]:
    return tuple(map(_string, value if isinstance(value, list) else [value] if value else []))


def _string(value: object) -> str:
    name = value.get("name") if isinstance(value, dict) else value
    return name if isinstance(name, str) else ""
