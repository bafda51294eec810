"""The records of an evaluation set."""

from typing import Any


def as_markdown(record: dict[str, Any]) -> bytes:
    """Nested headings are joined with ` > ` in a record, and become deeper headings here."""
    lines = [f"# {record['title']}"] if record.get("title") else []
    open_headings: list[str] = []
    for section in record["sections"]:
        headings = section["heading"].split(" > ") if section.get("heading") else []
        for depth, heading in enumerate(headings, 1):
            if headings[:depth] != open_headings[:depth]:
                lines.append(f"{'#' * min(depth + 1, 6)} {heading}")
        open_headings = headings
        lines += section["paragraphs"]
    return "\n\n".join(lines).encode()
