"""A connection to one of the brokers."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence
from typing import Any, Self

from pika import BasicProperties, URLParameters, exceptions, frame
from pika.adapters.asyncio_connection import AsyncioConnection

from ...log import log
from .brokers import address_of, explain_refusal_to_connect, interruption
from .channel import Channel, settle
from .parcel import UNREADABLE

_CLOSE_SECONDS = 2


class _Connection(AsyncioConnection):
    """The two things that pika has no public way to do."""

    def abort(self) -> None:
        self._terminate_stream(exceptions.StreamLostError("The broker did not answer the close"))

    def _deliver_frame_to_channel(self, value: frame.Frame) -> None:
        # pika discards a message whose headers nest too deeply, even from the failed queue.
        if isinstance(value, frame.Header) and value.decode_error:
            value.decode_error = None
            value.properties = BasicProperties(headers={UNREADABLE: True})
        super()._deliver_frame_to_channel(value)


class Link:
    """One connection. Once lost it stays lost, and its owner opens another."""

    def __init__(self, broker: URLParameters) -> None:
        self.address = address_of(broker)
        self.blocked = False
        """Whether a memory or disk alarm has stopped the broker reading from this connection."""
        self._opened = asyncio.get_running_loop().create_future()
        self._closed = asyncio.Event()
        self._connection = _Connection(
            broker,
            on_open_callback=lambda _: settle(self._opened, None),
            on_open_error_callback=lambda _, cause: self._end(cause),
            on_close_callback=lambda _, cause: self._end(cause),
            custom_ioloop=asyncio.get_running_loop(),
        )
        self._connection.add_on_connection_blocked_callback(self._block)
        self._connection.add_on_connection_unblocked_callback(self._unblock)

    @classmethod
    async def open(cls, brokers: Sequence[URLParameters]) -> Self:
        """Connect to the first broker that answers."""
        faults = []
        for broker in brokers:
            link = cls(broker)
            try:
                cause = await link._opened
            except asyncio.CancelledError:
                await link.close()
                raise
            if cause is None:
                return link
            faults.append(explain_refusal_to_connect(broker, cause))
        raise faults[0]

    @property
    def is_open(self) -> bool:
        return self._connection.is_open

    @property
    def largest_frame(self) -> int:
        return self._connection.params.frame_max

    async def channel(self) -> Channel:
        if not self.is_open:
            raise interruption(self.address, "closed")
        raw = self._connection.channel(on_open_callback=lambda _: settle(opened, None))
        channel = Channel(raw, self.address)
        opened = channel.expect()
        await channel.in_time(opened)
        return channel

    async def close(self) -> None:
        if not (self._connection.is_closed or self._connection.is_closing):
            self._connection.close()
        try:
            await asyncio.wait_for(self._closed.wait(), _CLOSE_SECONDS)
        except TimeoutError:
            self._connection.abort()
            await self._closed.wait()

    def _end(self, cause: BaseException) -> None:
        settle(self._opened, cause)
        self._closed.set()

    def _block(self, _: object, notice: Any) -> None:
        self.blocked = True
        log.warning("the broker takes no messages for now", reason=notice.method.reason)

    def _unblock(self, *_: object) -> None:
        self.blocked = False
        log.info("the broker takes messages again")


@contextlib.asynccontextmanager
async def connected(brokers: Sequence[URLParameters]) -> AsyncIterator[Link]:
    link = await Link.open(brokers)
    try:
        yield link
    finally:
        await link.close()
