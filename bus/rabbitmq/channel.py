"""An AMQP channel: pika's callbacks as coroutines that raise `BrokerError`."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import pika.channel
from pika.spec import Basic, BasicProperties

from ...errors import BrokerError
from .brokers import explain_closure, interruption
from .parcel import Parcel, received

_CALL_SECONDS = 20


class Delivery(NamedTuple):
    parcel: Parcel
    tag: int
    returns: int
    """How often it has gone back to its queue unsettled."""


class Count(NamedTuple):
    messages: int
    """Those waiting, without those that consumers hold."""
    consumers: int


class Channel:
    def __init__(self, raw: pika.channel.Channel, address: str) -> None:
        self.raw = raw
        self.address = address
        self.fault: BrokerError | None = None
        self._stopped = False
        self._getting: asyncio.Future[Delivery | None]
        self._waiting: set[asyncio.Future[Any]] = set()
        self._inbox: asyncio.Queue[Delivery | None] = asyncio.Queue()
        raw.add_on_close_callback(lambda _, cause: self.fail(explain_closure(address, cause)))
        raw.add_on_cancel_callback(lambda _: self.fail(interruption(address, "queue deleted")))
        raw.add_callback(lambda _: settle(self._getting, None), [Basic.GetEmpty], one_shot=False)

    def expect(self) -> asyncio.Future[Any]:
        """A future for an answer from the broker. It fails if the channel closes first."""
        self._check()
        answer = asyncio.get_running_loop().create_future()
        self._waiting.add(answer)
        answer.add_done_callback(self._waiting.discard)
        return answer

    async def in_time(self, answer: Awaitable[Any]) -> Any:
        try:
            async with asyncio.timeout(_CALL_SECONDS):
                return await answer
        except TimeoutError:
            raise interruption(self.address, f"no answer in {_CALL_SECONDS} s") from None

    async def call(self, method: Callable[..., object], *arguments: Any, **options: Any) -> Any:
        """Call a method of `raw`, and give the broker's answer."""
        answer = self.expect()
        method(*arguments, **options, callback=lambda reply: settle(answer, reply.method))
        return await self.in_time(answer)

    async def count(self, queue: str) -> Count:
        answer = await self.call(self.raw.queue_declare, queue, passive=True)
        return Count(answer.message_count, answer.consumer_count)

    async def consume(self, queue: str, prefetch: int, **options: Any) -> str:
        """Have the queue's messages sent to `receive`, and give the consumer's tag."""
        await self.call(self.raw.basic_qos, prefetch_count=prefetch)
        answer = await self.call(self.raw.basic_consume, queue, self._deliver, **options)
        return answer.consumer_tag

    async def consume_replies(self) -> str:
        """The name of a new queue, which goes with the connection and is sent to `receive`."""
        queue = (await self.call(self.raw.queue_declare, "", exclusive=True)).queue
        await self.consume(queue, prefetch=0, auto_ack=True)
        return queue

    async def get(self, queue: str) -> Delivery | None:
        """The queue's next message, to be acked, or None if it is empty."""
        self._getting = self.expect()
        self.raw.basic_get(queue, lambda *message: settle(self._getting, _delivery(*message)))
        return await self.in_time(self._getting)

    async def receive(self) -> Delivery | None:
        """The next message, or None after `stop_receiving`."""
        delivery = None if self._stopped else await self._inbox.get()
        self._check()
        return delivery

    def arrived(self, most: int) -> list[Delivery]:
        """The messages that can be had without waiting."""
        count = min(most, self._inbox.qsize())
        return [delivery for _ in range(count) if (delivery := self._inbox.get_nowait())]

    @property
    def is_receiving(self) -> bool:
        return not self._stopped

    def stop_receiving(self) -> None:
        self._stopped = True
        self._inbox.put_nowait(None)

    def ack(self, tag: int) -> None:
        self._check()
        self.raw.basic_ack(tag)

    def dead_letter(self, tag: int) -> None:
        self._check()
        self.raw.basic_reject(tag, requeue=False)

    async def close(self) -> None:
        """Close once the broker has read all that was sent. It requeues what was not acked."""
        if self.raw.is_open:
            closed = self.expect()
            self.raw.close()
            with contextlib.suppress(BrokerError):
                await self.in_time(closed)

    def _deliver(self, *message: Any) -> None:
        self._inbox.put_nowait(_delivery(*message))

    def _check(self) -> None:
        if not self.fault and self.raw.is_closing:
            self.fail(interruption(self.address, "closing"))
        if self.fault:
            raise self.fault

    def fail(self, fault: BrokerError) -> None:
        self.fault = self.fault or fault
        self.stop_receiving()
        for answer in self._waiting:
            if not answer.done():
                answer.set_exception(self.fault)


def _delivery(_: object, method: Any, properties: BasicProperties, body: bytes) -> Delivery:
    parcel = received(method.exchange, method.routing_key, properties, body)
    # On a first delivery, this header can only be the sender's.
    count = parcel.headers.get("x-delivery-count") if method.redelivered else 0
    return Delivery(parcel, method.delivery_tag, count if isinstance(count, int) else 1)


def settle(future: asyncio.Future[Any], result: object) -> None:
    """Give a result, unless whoever waited for it has given up."""
    if not future.done():
        future.set_result(result)
