"""From a text file's bytes to its characters."""


def decode(content: bytes) -> str | None:
    """The text, in whichever encoding it was saved; None if the bytes are not text."""
    import chardet

    found = chardet.detect(content, max_bytes=len(content) or 1, prefer_superset=True)
    if found["encoding"] is None:
        return None
    return content.decode(found["encoding"], "replace").removeprefix("\ufeff")
