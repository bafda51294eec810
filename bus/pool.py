"""The in-process transport over child processes: more cores, and a crash stays alone."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from logging.handlers import QueueHandler
from queue import LifoQueue, SimpleQueue
from typing import Any, TypeVar

from .delivery import failure_of
from .isolation import HandlerLostError, Isolated
from .local import LocalBus
from .messages import Failure, Work

T = TypeVar("T")
_AHEAD = 4
"""Messages in hand for each child, so that one long document does not idle the others."""
_logger = logging.getLogger("texminer")


class PoolBus:
    """Each child runs all four agents, and starts when it is first needed."""

    def __init__(
        self, build_bus: Callable[[], LocalBus], children: int, *, seconds: float, megabytes: int
    ) -> None:
        factory = partial(_ChildBus, build_bus, _logger.getEffectiveLevel())
        self._children = [
            Isolated(factory, seconds=seconds, megabytes=megabytes) for _ in range(children)
        ]
        self._idle: LifoQueue[Isolated[Any, Any]] = LifoQueue()
        for child in self._children:
            self._idle.put(child)
        self._threads = ThreadPoolExecutor(children)

    def request(self, messages: Iterable[Work | Failure], result: type[T]) -> Iterator[T | Failure]:
        replies: deque[Future[Any]] = deque()
        try:
            for message in messages:
                replies.append(self._threads.submit(self._answer, message))
                while replies and (
                    replies[0].done() or len(replies) > _AHEAD * len(self._children)
                ):
                    yield replies.popleft().result()
            while replies:
                yield replies.popleft().result()
        finally:
            for reply in replies:
                reply.cancel()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        idle = [self._idle.get() for _ in range(self._idle.qsize())]
        for child in self._children:
            if child not in idle:
                child.interrupt()
            child.close()

    def _answer(self, message: Work | Failure) -> object:
        if isinstance(message, Failure):
            return message
        child = self._idle.get()
        try:
            reply, records = child.call(message)
        except HandlerLostError as error:
            return failure_of(message, error)
        finally:
            self._idle.put(child)
        for record in records:
            _logger.handle(record)
        return reply


class _ChildBus:
    """Gives each reply with the log records made on the way, for the parent's handlers."""

    def __init__(self, build_bus: Callable[[], LocalBus], level: int) -> None:
        self._bus = build_bus()
        self._records: SimpleQueue[logging.LogRecord] = SimpleQueue()
        _logger.setLevel(level)
        _logger.addHandler(QueueHandler(self._records))

    def __call__(self, message: Work) -> tuple[object, list[logging.LogRecord]]:
        reply = self._bus.answer(message)
        return reply, [self._records.get() for _ in range(self._records.qsize())]

    def close(self) -> None:
        self._bus.close()
