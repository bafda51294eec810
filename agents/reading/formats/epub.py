"""EPUB books: the pages of the spine, in order."""

import posixpath
from collections.abc import Iterator
from urllib.parse import unquote

from ....text.decoding import decode
from ....text.limits import Limits
from ....text.structure import Metadata
from ..blocks import Draft
from ..bounds import count_words
from ..markup.archive import Archive
from ..markup.tree import Element, attribute, parse_html, text_at, texts_at
from ..refusals import encrypted
from . import html

_PAGE_TYPES = ("application/xhtml+xml", "text/html")


def read(archive: Archive, limits: Limits) -> Draft:
    path = attribute(archive.xml("META-INF/container.xml").find(".//rootfile"), "full-path")
    package = archive.xml(path)
    # Fonts are often listed here too, and those do no harm.
    ciphers = archive.optional_xml("META-INF/encryption.xml").iter("CipherReference")
    locked = {unquote(attribute(cipher, "URI")) for cipher in ciphers}
    blocks, words = [], 0
    for name in dict.fromkeys(_pages(package, posixpath.dirname(path))):
        if name in locked:
            raise encrypted()
        # Pages should be XHTML, but many are only as well formed as a browser needs.
        page = html.read_page(parse_html(decode(archive.read(name)) or "", limits), limits)
        words += sum(count_words(block.text) for block in page)
        limits.check_words(words)
        blocks += page
    metadata = Metadata(
        title=text_at(package, "metadata/title"),
        authors=texts_at(package, "metadata/creator"),
        date=text_at(package, "metadata/date")[:10],
        doi=" ".join(texts_at(package, "metadata/identifier")),
        keywords=texts_at(package, "metadata/subject"),
    )
    return Draft(blocks, metadata)


def _pages(package: Element, folder: str) -> Iterator[str]:
    items = {item.get("id"): item for item in package.iterfind("manifest/item")}
    for entry in package.iterfind("spine/itemref"):
        item = items.get(entry.get("idref"))
        if item is not None and item.get("media-type") in _PAGE_TYPES:
            yield posixpath.normpath(posixpath.join(folder, unquote(item.get("href", ""))))
