"""The ZIP file around a DOCX, an ODT or an EPUB. Only the parts that are read are unpacked."""

import io
import zipfile
import zlib

from ....errors import DocumentError
from ....text.limits import Limits
from ..refusals import encrypted
from .tree import Element, parse_xml

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    NotImplementedError,
    OverflowError,
)
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 0x1


class Archive:
    def __init__(self, content: bytes, limits: Limits) -> None:
        self._limits = limits
        self._unpacked = 0
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except _DAMAGE:
            raise _damaged("it is cut off") from None
        self._members = {member.filename: member for member in self._zip.infolist()}

    def __contains__(self, name: str) -> bool:
        return name in self._members

    def read(self, name: str) -> bytes:
        member = self._members.get(name)
        if member is None:
            raise _damaged(f"it has no {name[:100]!r}")
        if member.flag_bits & _ENCRYPTED:
            raise encrypted()
        # These formats allow no other method, and zipfile bounds the output of no other.
        if member.compress_type not in _METHODS:
            raise _damaged(f"{name[:100]!r} is packed by an unknown method")
        self._unpacked += member.file_size
        self._limits.check_unpacked_size(self._unpacked)
        try:
            with self._zip.open(member) as file:
                return file.read(member.file_size + 1)
        except _DAMAGE:
            raise _damaged(f"{name[:100]!r} cannot be unpacked") from None

    def xml(self, name: str) -> Element:
        return parse_xml(self.read(name), self._limits)

    def optional_xml(self, name: str) -> Element:
        return self.xml(name) if name in self else parse_xml("<absent/>", self._limits)


def _damaged(cause: str) -> DocumentError:
    return DocumentError(f"The file is damaged: {cause}. Get another copy.")
