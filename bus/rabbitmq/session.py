"""A client's connection, on which it sends parcels and is sent the replies."""

import asyncio
import itertools
import time
from collections.abc import Iterable, Sequence
from typing import Self

from msgspec.structs import replace
from pika import URLParameters

from ...errors import BrokerError
from . import topology
from .channel import Channel, settle
from .link import Link
from .parcel import Parcel
from .publisher import Publisher
from .topology import Lane

_LOOK_SECONDS = 0.5


class Session:
    def __init__(self, link: Link, channel: Channel, reply_queue: str, patience: float) -> None:
        self.link = link
        self.publisher = Publisher(link)
        self._channel = channel
        self._reply_queue = reply_queue
        self._patience = patience
        self._numbers = itertools.count()
        self._replies: dict[bytes | None, asyncio.Future[Parcel]] = {}
        self._looks: dict[Lane, tuple[float, tuple[int, int]]] = {}
        self._looking = asyncio.Lock()
        self._sorting = asyncio.create_task(self._sort_replies())

    @classmethod
    async def open(cls, brokers: Sequence[URLParameters], patience: float) -> Self:
        link = await Link.open(brokers)
        try:
            await topology.declare(link)
            channel = await link.channel()
            queue = (await channel.call(channel.raw.queue_declare, "", exclusive=True)).queue
            await channel.consume(queue, prefetch=0, auto_ack=True)
        except BaseException:
            await link.close()
            raise
        return cls(link, channel, queue, patience)

    @property
    def is_open(self) -> bool:
        return self.link.is_open and not self._channel.fault

    async def ask(self, parcel: Parcel, route: Sequence[Lane]) -> Parcel:
        """The reply. Raises if a lane on the route stays without an agent for too long."""
        await self._await_agent(route[0])
        number = b"%d" % next(self._numbers)
        reply = self._replies[number] = self._channel.expect()
        try:
            await self.publisher.send(
                replace(parcel, reply_to=self._reply_queue, correlation_id=number)
            )
            moving = time.monotonic()
            while not (await asyncio.wait([reply], timeout=_LOOK_SECONDS))[0]:
                if not (stuck := await self._stuck(route)):
                    moving = time.monotonic()
                elif time.monotonic() - moving > self._patience:
                    raise _no_agent(stuck)
            return reply.result()
        finally:
            del self._replies[number]
            if not reply.cancel():
                reply.exception()  # or asyncio would log that nobody had looked

    async def _await_agent(self, lane: Lane) -> None:
        """Nothing is sent that would run long after its sender was told that it had failed."""
        deadline = time.monotonic() + self._patience
        while not (await self._look(lane))[1]:
            if time.monotonic() > deadline:
                raise _no_agent(lane)
            await asyncio.sleep(_LOOK_SECONDS)

    async def _stuck(self, route: Iterable[Lane]) -> Lane | None:
        for lane in route:
            waiting, consumers = await self._look(lane)
            if waiting and not consumers:
                return lane
        return None

    async def _look(self, lane: Lane) -> tuple[int, int]:
        """A lane's messages and consumers. One look serves all the requests that are waiting."""
        async with self._looking:
            if lane not in self._looks or self._looks[lane][0] < time.monotonic():
                counts = await self._channel.count(lane.queue)
                self._looks[lane] = (time.monotonic() + _LOOK_SECONDS, counts)
            return self._looks[lane][1]

    async def _sort_replies(self) -> None:
        try:
            while delivery := await self._channel.receive():
                if reply := self._replies.get(delivery.parcel.correlation_id):
                    settle(reply, delivery.parcel)
        except BrokerError:
            return  # each request has been given the fault by the channel


def _no_agent(lane: Lane) -> BrokerError:
    return BrokerError(
        f"No {lane.stage} agent is running. Start one with `texminer agent {lane.stage}`, "
        "or all four with `texminer up`.",
        "no-consumer",
    )
