"""Calling a function in a child process, under a time and a memory limit.

The child is a fresh interpreter and not `multiprocessing`'s, which would run the caller's main
script again. Pickles pass only between the two, over their own pipes.
"""

import contextlib
import math
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import IO, Any, Generic, TypeVar

import psutil

from ..errors import DocumentError, TexminerError
from ..text.limits import MEGABYTE
from .delivery import Closeable

Argument = TypeVar("Argument")
Result = TypeVar("Result")

_WATCH_SECONDS = 0.05
_PARTING_SECONDS = 5
_PIPE_BYTES = 2**18
_POSIX = os.name == "posix"


class HandlerLostError(DocumentError):
    """The child crashed or passed a limit. The next call starts another."""

    default_code = "crashed"


class Isolated(Generic[Argument, Result]):
    """`factory` is picklable, and makes the function in each child. One call runs at a time.

    A `TexminerError` from either is raised in the caller. If the function has a `close` method,
    it is called when the child ends in good order. `megabytes` counts resident memory.
    """

    def __init__(
        self, factory: Callable[[], Callable[[Argument], Result]], *, seconds: float, megabytes: int
    ) -> None:
        self._factory, self._seconds, self._megabytes = factory, seconds, megabytes
        self._child: _Child | None = None
        self._calling = threading.RLock()

    def start(self) -> "_Child":
        """Have a child ready, if none is."""
        with self._calling:
            if self._child and self._child.is_well:
                return self._child
            self.close()
            child = self._child = _Child(self._seconds, self._megabytes)
            try:
                child.exchange((self._factory, self._seconds), limited=False)
            except TexminerError:
                self.close()
                raise
            return child

    def call(self, argument: Argument) -> Result:
        with self._calling:
            return self.start().exchange(argument, limited=True)

    def resident_bytes(self) -> int:
        return child.resident_bytes() if (child := self._child) else 0

    def interrupt(self) -> None:
        """From another thread: end the call in progress, which raises `HandlerLostError`."""
        if child := self._child:
            child.process.kill()

    def close(self) -> None:
        with self._calling:
            if self._child:
                self._child.close()
                self._child = None


class _Child:
    def __init__(self, seconds: float, megabytes: int) -> None:
        self._seconds, self._megabytes = seconds, megabytes
        self._deadline: float | None = None
        self._excess: HandlerLostError | None = None
        self.process: subprocess.Popen[bytes] = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve({os.getpid()})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pipesize=_PIPE_BYTES,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            process_group=0 if _POSIX else None,  # Ctrl-C is for the parent to act on
        )
        assert self.process.stdin and self.process.stdout
        self._calls, self._answers = self.process.stdin, self.process.stdout
        self._usage = psutil.Process(self.process.pid)
        threading.Thread(target=self._watch, daemon=True).start()

    @property
    def is_well(self) -> bool:
        return self.process.poll() is None and not self._excess

    def exchange(self, argument: object, *, limited: bool) -> Any:
        self._deadline = time.monotonic() + self._seconds if limited else None
        try:
            _write(self._calls, argument)
            result, error = pickle.load(self._answers)
        except BaseException as fault:
            # Even on Ctrl-C, or this call's answer would be taken for that of the next.
            self.process.kill()
            self.process.wait()
            if isinstance(fault, EOFError | OSError | pickle.UnpicklingError):
                raise self._excess or self._crash() from None
            raise
        finally:
            self._deadline = None
        if error:
            raise error
        return result

    def resident_bytes(self) -> int:
        with contextlib.suppress(psutil.NoSuchProcess):
            return self._usage.memory_info().rss
        return 0

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._calls.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(_PARTING_SECONDS)
        self.process.kill()
        self.process.wait()
        self._answers.close()

    def _watch(self) -> None:
        while self.process.returncode is None and not self._excess:
            time.sleep(_WATCH_SECONDS)
            if (deadline := self._deadline) is None:
                continue
            if time.monotonic() > deadline:
                self._end(f"took over {self._seconds:g} s", "time_limit", "timed-out")
            elif self.resident_bytes() > self._megabytes * MEGABYTE:
                self._end(f"needed over {self._megabytes:,} MB", "memory_limit", "out-of-memory")

    def _end(self, fault: str, setting: str, code: str) -> None:
        message = f"The document {fault}. Split it, or raise the setting {setting}."
        self._excess = HandlerLostError(message, code)
        self.process.kill()

    def _crash(self) -> HandlerLostError:
        return HandlerLostError(
            f"The process that held the document crashed (status {self.process.returncode}). "
            "Save the document again, or in another format."
        )


def serve(parent: int) -> None:
    """The child's whole life."""
    calls, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not pass for an answer
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # the parent may want this call finished
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    with contextlib.suppress(EOFError, BrokenPipeError):
        factory, seconds = pickle.load(calls)
        function, error = _attempt(factory)
        _write(answers, (None, error))
        while not error and calls.peek(1):  # type: ignore[attr-defined]
            # C code that holds the GIL would keep an orphan from noticing, but not from an alarm.
            _alarm(math.ceil(seconds) + _PARTING_SECONDS)
            _write(answers, _attempt(function, pickle.load(calls)))
            _alarm(0)
        if isinstance(function, Closeable):
            function.close()


def _attempt(function: Any, *arguments: object) -> tuple[Any, TexminerError | None]:
    try:
        return function(*arguments), None
    except TexminerError as error:
        return None, error


def _write(pipe: IO[bytes], value: object) -> None:
    pickle.dump(value, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def _alarm(seconds: int) -> None:
    if _POSIX:
        signal.alarm(seconds)


def _end_with(parent: int) -> None:
    while psutil.pid_exists(parent) and (not _POSIX or os.getppid() == parent):
        time.sleep(0.5)
    os._exit(1)
