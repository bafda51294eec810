"""A client's connection, on which it sends parcels and is sent the replies."""

import asyncio
import itertools
import time
from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace
from pika import URLParameters

from ...errors import BrokerError
from . import topology
from .channel import Channel, Count, settle
from .link import Link
from .parcel import Parcel
from .publisher import Publisher
from .topology import CONSUMER_TIMEOUT_SECONDS, QUERIES, Lane

_LOOK_SECONDS = 0.5
_REPEAT_SECONDS = 10


class Session:
    def __init__(self, link: Link, channel: Channel, reply_queue: str, patience: float) -> None:
        self.link = link
        self.publisher = Publisher(link)
        self._channel = channel
        self._reply_queue = reply_queue
        self._patience = patience
        self._numbers = itertools.count()
        self._replies: dict[bytes | None, asyncio.Future[Parcel]] = {}
        self._looks: dict[str, tuple[float, Count]] = {}
        self._looking = asyncio.Lock()
        # Named, since asyncio holds a task only weakly.
        self._sorting = asyncio.create_task(self._sort_replies())

    @classmethod
    async def open(cls, brokers: Sequence[URLParameters], patience: float) -> Self:
        link = await Link.open(brokers)
        try:
            await topology.declare(link)
            channel = await link.channel()
            queue = await channel.consume_replies()
        except BaseException:
            await link.close()
            raise
        return cls(link, channel, queue, patience)

    @property
    def is_open(self) -> bool:
        return self.link.is_open and not self._channel.fault

    async def ask(self, parcel: Parcel, route: Sequence[Lane]) -> Parcel:
        """The reply. Raises if a lane on the route stays without an agent, or none can come."""
        await self._await_agent(route[0])
        number = b"%d" % next(self._numbers)
        request = replace(parcel, reply_to=self._reply_queue, correlation_id=number)
        reply = self._replies[number] = self._channel.expect()
        try:
            await self.publisher.send(request)
            await self._follow(request, reply, route)
            return reply.result()
        finally:
            del self._replies[number]
            if not reply.cancel():
                reply.exception()  # or asyncio would log that nobody had looked

    async def _await_agent(self, lane: Lane) -> None:
        """Nothing is sent that would run long after its sender was told that it had failed."""
        deadline = time.monotonic() + self._patience
        while not (await self._look(lane.queue)).consumers:
            if time.monotonic() > deadline:
                raise _no_agent(lane)
            await asyncio.sleep(_LOOK_SECONDS)

    async def _follow(
        self, request: Parcel, reply: asyncio.Future[Parcel], route: Sequence[Lane]
    ) -> None:
        """Wait for the reply, but not for ever: queues can be purged, and replies dropped.

        While the route's queues are empty, the request is either in a worker's hands or lost.
        A query is cheap and safe to repeat. A document is neither, since it may be a slow poison.
        """
        attended = moved = time.monotonic()
        backlog, unseen = 0, 0.0
        while not (await asyncio.wait([reply], timeout=_LOOK_SECONDS))[0]:
            counts = {lane: await self._look(lane.queue) for lane in route}
            stuck = [lane for lane, (waiting, agents) in counts.items() if waiting and not agents]
            before, backlog = backlog, sum(count.messages for count in counts.values())
            now = time.monotonic()
            attended = attended if stuck else now
            moved = moved if before <= backlog else now  # a lost node's consumers are still counted
            unseen += 0 if backlog else _LOOK_SECONDS
            if reply.done():
                return
            if stuck and now - attended > self._patience:
                raise _no_agent(stuck[0])
            if max(unseen, now - moved) > CONSUMER_TIMEOUT_SECONDS:
                raise _no_reply()
            if not backlog and unseen % _REPEAT_SECONDS < _LOOK_SECONDS:
                await self._look(self._reply_queue)  # raises if the broker has lost it
                if request.key == QUERIES:
                    await self.publisher.send(request)

    async def _look(self, queue: str) -> Count:
        """One look serves all the requests that are waiting."""
        async with self._looking:
            if queue not in self._looks or self._looks[queue][0] < time.monotonic():
                count = await self._channel.count(queue)
                self._looks[queue] = (time.monotonic() + _LOOK_SECONDS, count)
            return self._looks[queue][1]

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


def _no_reply() -> BrokerError:
    return BrokerError(
        f"No reply came in {CONSUMER_TIMEOUT_SECONDS // 60} minutes, and no backlog explains it. "
        "See the agents' logs and `texminer failed list`, then send it again.",
        "no-reply",
    )
