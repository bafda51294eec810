"""Transactions on the library's file, from any thread, with SQLite's errors put in plain words."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from ....errors import LibraryError, LibraryUnavailableError
from . import schema

LOCK_WAIT_SECONDS = 60.0
_PRIMARY_CODE = 0xFF
_PRAGMAS = (
    "foreign_keys = ON",
    "synchronous = FULL",  # a document reported as stored must outlast a power cut
    "secure_delete = FAST",
    "journal_size_limit = 67108864",
)


class Database:
    """The file is opened when it is first needed. Readers never wait for a writer."""

    def __init__(self, path: Path, lock_wait: float = LOCK_WAIT_SECONDS) -> None:
        self.path = path.absolute()
        self._lock_wait = lock_wait
        self._idle: list[sqlite3.Connection] = []

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """One state of the library, whatever others write meanwhile."""
        return self._transaction("BEGIN", create=False)

    def writing(self, *, create: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN IMMEDIATE", create=create)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def _transaction(self, begin: str, *, create: bool) -> Iterator[sqlite3.Connection]:
        with explaining(self.path):
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = self._connect(create)
            try:
                with connection:
                    connection.execute(begin)
                    schema.format_of(connection, self.path)  # a newer release may have been here
                    yield connection
            finally:
                self._idle.append(connection)

    def _connect(self, create: bool) -> sqlite3.Connection:
        if create:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not self.path.exists():
            raise self._missing()
        connection = sqlite3.connect(
            self.path, timeout=self._lock_wait, isolation_level=None, check_same_thread=False
        )
        with ExitStack() as on_failure:
            on_failure.callback(connection.close)
            version = schema.format_of(connection, self.path)
            if not version and not create:
                raise self._missing()
            for pragma in _PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")
            _use_write_ahead_log(connection, self._lock_wait)
            if version < len(schema.MIGRATIONS):
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    schema.migrate(connection, self.path)
            on_failure.pop_all()
        return connection

    def _missing(self) -> LibraryError:
        return LibraryError(
            f"There is no library at {self.path}. Run `texminer add`, or give --library.",
            "no-library",
        )


def _use_write_ahead_log(connection: sqlite3.Connection, lock_wait: float) -> None:
    """SQLite does not wait for this lock, and several processes may create a library at once."""
    deadline = time.monotonic() + lock_wait
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turn what the file or its disk can cause into a `LibraryError`."""
    try:
        yield
    except OSError as error:
        raise _cannot_open(path, error.strerror) from None
    except sqlite3.Error as error:
        match _code(error):
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                message = f"Another program has locked the library {path}. Try again later."
                raise LibraryUnavailableError(message, "library-locked") from None
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                message = f"{path} cannot be written ({error}). Free some space and try again."
                raise LibraryUnavailableError(message, "disk-full") from None
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
                raise _cannot_open(path, str(error)) from None
            case sqlite3.SQLITE_NOTADB:
                raise schema.not_a_library(path) from None
            case sqlite3.SQLITE_CORRUPT:
                raise damaged(f"The library {path}") from None
        raise


def damaged(what: str) -> LibraryError:
    message = f"{what} is damaged. Run `texminer library check`, and restore a backup."
    return LibraryError(message, "damaged-library")


def _cannot_open(path: Path, reason: str | None) -> LibraryError:
    message = f"{path} cannot be used: {reason}. Name a file, in a folder where you may write."
    return LibraryError(message, "unusable-library")


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE
