"""Handing one message to one agent: the step that both transports share."""

import time
from collections.abc import Iterable, Iterator
from typing import Any, Literal, Protocol, TypeVar, runtime_checkable

from structlog.contextvars import bound_contextvars

from ..errors import LibraryUnavailableError, TexminerError
from ..log import log
from .messages import Failure, Ingest, Message, Passages, Read, Retag, Summarized, Tagged, Work

Stage = Literal["reading", "disambiguation", "summarization", "retrieval"]
T = TypeVar("T")


class Agent(Protocol):
    def handle(self, message: Any, /) -> Iterable[Message]:
        """Give the messages that follow from this one, or raise a `TexminerError`."""
        ...


@runtime_checkable
class Closeable(Protocol):
    """An agent that holds a file open."""

    def close(self) -> None: ...


class Bus(Protocol):
    def request(self, messages: Iterable[Work | Failure], result: type[T]) -> Iterator[T | Failure]:
        """Send each message and yield its reply, in order. A failure is its own reply."""
        ...

    def close(self) -> None: ...


def stage_of(message: Work) -> Stage:
    match message:
        case Ingest() | Retag():
            return "reading"
        case Read():
            return "disambiguation"
        case Tagged() | Passages():
            return "summarization"
        case _:
            return "retrieval"


def identify(message: Work) -> tuple[str, str]:
    """The id and the source of the document that a message is about; empty for a query."""
    match message:
        case Ingest():
            return message.document_id(), message.filename
        case Retag() | Read() | Tagged() | Summarized():
            return message.document.id, message.document.source
        case _:
            return "", ""


def failure_of(message: Work, error: TexminerError) -> Failure:
    document, source = identify(message)
    return Failure.of(error, stage=stage_of(message), id=document, source=source)


def deliver(agent: Agent, message: Work) -> list[Message]:
    """The agent's output, or its failure. Only a fault that will pass by itself is raised."""
    with bound_contextvars(document=identify(message)[0], stage=stage_of(message)):
        started = time.perf_counter()
        try:
            outputs = list(agent.handle(message))
        except LibraryUnavailableError:
            raise
        except TexminerError as error:
            log.info("refused", error=error.code)
            return [failure_of(message, error)]
        except Exception as error:
            # The exception's own words may quote the document, so they stay out of the usual logs.
            log.debug("traceback", exc_info=True)
            fault = f"Texminer has a fault ({type(error).__name__}). --log-level debug shows where."
            return [failure_of(message, TexminerError(fault))]
        log.info("handled", milliseconds=round((time.perf_counter() - started) * 1000))
        return outputs
