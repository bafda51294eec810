"""What can go wrong. Every message is one line that names the cause and the fix."""

from typing import ClassVar


class TexminerError(Exception):
    """A fault that Texminer can explain. `code` is stable, so programs may test it."""

    kind: ClassVar[str] = "internal"
    default_code: ClassVar[str] = "internal-error"

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code or self.default_code


class UsageError(TexminerError):
    """The call is wrong: an unknown option, a value out of range, an id that is not there."""

    kind = "usage"
    default_code = "bad-request"


class DocumentError(TexminerError):
    """One document cannot be processed. The others in its batch can."""

    kind = "document"
    default_code = "corrupt"


class OntologyError(TexminerError):
    """An ontology cannot be loaded, or is not the one that tagged a document."""

    kind = "ontology"
    default_code = "bad-ontology"


class LibraryError(TexminerError):
    """The library cannot be used."""

    kind = "library"
    default_code = "bad-library"


class LibraryUnavailableError(LibraryError):
    """The library is locked or its disk is full. The same call may work later."""

    default_code = "library-unavailable"


class BrokerError(TexminerError):
    """The broker cannot be reached, or refused a message."""

    kind = "broker"
    default_code = "broker-unreachable"


def error_of_kind(kind: str, message: str, code: str) -> TexminerError:
    """Rebuild an error that crossed the bus as a failure."""
    classes = {error.kind: error for error in TexminerError.__subclasses__()}
    return classes.get(kind, TexminerError)(message, code)
