"""From a text file's bytes to its characters."""


def decode(content: bytes) -> str | None:
    """The text, in whichever encoding it was saved; None if the bytes are not text."""
    import chardet

    # The two that are left out look like ASCII, and LaTeX's "~{" would pass for one of them.
    found = chardet.detect(
        content,
        max_bytes=len(content) or 1,
        prefer_superset=True,
        exclude_encodings=("hz", "utf-7"),
    )
    if found["encoding"] is None:
        return None
    return content.decode(found["encoding"], "replace").removeprefix("\ufeff")
