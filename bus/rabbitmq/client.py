"""The `Bus` whose agents are consumers, on this machine or on others."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator
from concurrent.futures import Future
from itertools import islice
from typing import Any, TypeVar, get_args

from msgspec import DecodeError

from ...errors import BrokerError
from ...log import log
from ...text.limits import MEGABYTE
from ..delivery import Stage, failure_of, stage_of
from ..messages import Failure, Ingest, Passages, Work
from ..queries import AnyQuery
from . import wire
from .background import Background
from .brokers import is_interruption, parse_brokers, pauses
from .publisher import TooLargeError
from .session import Session
from .topology import Lane, lane_of

T = TypeVar("T")
_WINDOW = 64
_WINDOW_BYTES = 200 * MEGABYTE
_OUTAGE_SECONDS = 60
_INTERRUPTIONS = 5


class RabbitBus:
    """Any number of threads may share one.

    `url` is one AMQP URL, or several with commas. `patience` is how many seconds to wait for a
    stage that has no agent, or a broker under an alarm, before raising `BrokerError`. After a lost
    connection, what was unanswered is sent again for up to a minute.
    """

    def __init__(self, url: str, *, patience: float = 15) -> None:
        self._brokers = parse_brokers(url)
        for broker in self._brokers:
            broker.blocked_connection_timeout = broker.blocked_connection_timeout or patience
        self._patience = patience
        self._session: Session | None = None
        self._opening: asyncio.Task[Session] | None = None
        self._background = Background()

    def request(self, messages: Iterable[Work | Failure], result: type[T]) -> Iterator[T | Failure]:
        """Send each message and yield its reply, in order. A failure is its own reply."""

        async def ask(message: Work) -> T | Failure:
            route = _route(message)
            parcel = wire.encode_work(message, route[0].awaited)
            reply = await self._persist(lambda session: session.ask(parcel, route))
            try:
                return wire.decode_reply(reply, result)
            except DecodeError:
                fix = "Run the same release of Texminer everywhere."
                raise BrokerError(f"Cannot read a reply. {fix}", "version-mismatch") from None

        return self._in_order(messages, ask)

    def submit(self, messages: Iterable[Ingest | Failure]) -> Iterator[Ingest | Failure]:
        """Queue each document, and yield it once the broker has it safely. No agent need be up."""

        async def send(message: Ingest) -> Ingest:
            parcel = wire.encode_work(message, awaited=False)
            await self._persist(lambda session: session.publisher.send(parcel))
            return message

        return self._in_order(messages, send)

    def close(self) -> None:
        if session := self._session:
            self._session = None
            self._background.start(session.link.close()).result()
        self._background.close()

    def _in_order(
        self, messages: Iterable[Any], send: Callable[[Any], Coroutine[Any, Any, T]]
    ) -> Iterator[T | Failure]:
        async def attempt(message: Work | Failure) -> T | Failure:
            if isinstance(message, Failure):
                return message
            try:
                return await send(message)
            except TooLargeError as error:
                return failure_of(message, error)

        window: deque[tuple[Future[T | Failure], int]] = deque()
        reached = False
        try:
            for message in messages:
                if not (reached or isinstance(message, Failure)):
                    # A broker that is away from the start is reported at once, not waited for.
                    reached = bool(self._background.start(self._connected()).result())
                size = len(message.content) if isinstance(message, Ingest) else 0
                window.append((self._background.start(attempt(message)), size))
                while window and (window[0][0].done() or _is_full(window)):
                    yield window.popleft()[0].result()
            while window:
                yield window.popleft()[0].result()
        finally:
            for abandoned, _ in window:
                abandoned.cancel()

    async def _persist(self, use: Callable[[Session], Awaitable[T]]) -> T:
        for pause in islice(pauses(), _INTERRUPTIONS):
            session = await self._reconnected()
            try:
                return await use(session)
            except BrokerError as fault:
                if not is_interruption(fault):
                    raise
                if self._session is session:
                    log.warning(f"{fault} Trying again.")
                    self._session = None
                    await session.link.close()
            await asyncio.sleep(pause)
        return await use(await self._reconnected())

    async def _reconnected(self) -> Session:
        deadline = time.monotonic() + _OUTAGE_SECONDS
        while True:
            try:
                return await self._connected()
            except BrokerError:
                if time.monotonic() > deadline:
                    raise
            await asyncio.sleep(1)

    async def _connected(self) -> Session:
        if self._session and self._session.is_open:
            return self._session
        if not self._opening or self._opening.done():
            self._opening = asyncio.create_task(self._open())
        return await asyncio.shield(self._opening)

    async def _open(self) -> Session:
        if self._session:
            await self._session.link.close()
        try:
            self._session = await Session.open(self._brokers, self._patience)
        finally:
            self._brokers.rotate(-1)
        return self._session


def _is_full(window: deque[tuple[Any, int]]) -> bool:
    return len(window) >= _WINDOW or sum(size for _, size in window) > _WINDOW_BYTES


def _route(message: Work) -> list[Lane]:
    """The lanes that a message may pass through before its reply is sent."""
    stages = get_args(Stage)
    if isinstance(message, AnyQuery | Passages):
        return [lane_of(stage, awaited=True) for stage in (stage_of(message), *stages)]
    first = stages.index(stage_of(message))
    last = stages.index("retrieval" if message.job.goal == "receipt" else "summarization")
    return [lane_of(stage, not message.job.store) for stage in stages[first : max(first, last) + 1]]
