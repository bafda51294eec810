"""What an operator asks of a running service: how it stands, and what has failed."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection
from typing import TypeVar

from msgspec import Struct
from pika.spec import RESOURCE_LOCKED

from ...errors import UsageError
from ...log import log
from ..delivery import Stage
from ..messages import Failure, Work
from . import topology, wire
from .background import Background
from .brokers import RefusedError, parse_brokers
from .failed import Kept, read_kept
from .link import Link, connected
from .publisher import Publisher
from .topology import FAILED, LANES

T = TypeVar("T")
_LOCK = "texminer.failed.lock"
_WAIT_SECONDS = 10
_POLL_SECONDS = 0.02


class QueueStatus(Struct, frozen=True, kw_only=True):
    name: str
    stage: Stage
    messages: int
    """Those waiting, without the few that workers hold."""
    consumers: int


class ServiceStatus(Struct, frozen=True, kw_only=True):
    broker: str
    queues: tuple[QueueStatus, ...]
    failed: int
    unattended: tuple[Stage, ...]
    """The stages that have no consumer."""


class Operations:
    """Each call has its own connection, and raises `BrokerError` if the broker is away."""

    def __init__(self, url: str) -> None:
        self._brokers = parse_brokers(url)
        for broker in self._brokers:
            broker.blocked_connection_timeout = broker.blocked_connection_timeout or _WAIT_SECONDS

    def status(self) -> ServiceStatus:
        return self._run(_status)

    def failures(self, limit: int | None = None) -> list[Failure]:
        """What is in the failed queue, oldest first. Looking removes nothing."""
        found: list[Failure] = []

        async def note(_: Publisher, kept: Kept) -> bool:
            found.append(kept.failure)
            return False

        self._run(lambda link: _sift(link, note, limit))
        return found

    def failed_message(self, id: str) -> Work | Failure:
        """The latest message that failed under this id; or its failure, if it is unreadable."""
        found: list[Kept] = []

        async def note(_: Publisher, kept: Kept) -> bool:
            if kept.failure.id == id:
                found[:] = [kept]
            return False

        self._run(lambda link: _sift(link, note))
        _check_found([id], [kept.failure for kept in found])
        try:
            return wire.decode_work(found[0].original, found[0].lane)
        except UsageError:
            return found[0].failure

    def retry(self, ids: Collection[str] | None = None) -> list[Failure]:
        """Send these, or all, back to the stages that they failed in, and say which went."""
        return self._remove(ids, resend=True)

    def purge(self, ids: Collection[str] | None = None) -> list[Failure]:
        """Delete these, or all, and say which went."""
        return self._remove(ids, resend=False)

    def _remove(self, ids: Collection[str] | None, resend: bool) -> list[Failure]:
        removed: list[Failure] = []

        async def remove(publisher: Publisher, kept: Kept) -> bool:
            if ids is not None and kept.failure.id not in ids:
                return False
            if resend:
                await publisher.send(kept.original)
            removed.append(kept.failure)
            return True

        if ids is not None:
            _check_found(ids, self.failures())
        self._run(lambda link: _sift(link, remove))
        return removed

    def _run(self, operation: Callable[[Link], Awaitable[T]]) -> T:
        async def run() -> T:
            async with connected(self._brokers) as link:
                await topology.declare(link)
                return await operation(link)

        with Background() as background:
            return background.start(run()).result()


async def _status(link: Link) -> ServiceStatus:
    channel = await link.channel()
    queues = []
    for lane in LANES:
        messages, consumers = await channel.count(lane.queue)
        queues.append(
            QueueStatus(name=lane.queue, stage=lane.stage, messages=messages, consumers=consumers)
        )
    return ServiceStatus(
        broker=link.address,
        queues=tuple(queues),
        failed=(await channel.count(FAILED)).messages,
        unattended=tuple(dict.fromkeys(queue.stage for queue in queues if not queue.consumers)),
    )


async def _sift(
    link: Link, take: Callable[[Publisher, Kept], Awaitable[bool]], limit: int | None = None
) -> None:
    """Show each failure to `take`, and remove those that it takes. The rest go back."""
    # What one operator is looking at is hidden from another, who would think it gone.
    # The wait ends, since a lock outlives its connection when their node is lost.
    if not await _soon(lambda: _lock(link)):
        log.warning("Someone else may be reading the failed queue. What they hold is left out.")
    channel, publisher = await link.channel(), Publisher(link)
    left = present = (await channel.count(FAILED)).messages
    # Counted first, or a retry that fails again at once would be retried for ever.
    for _ in range(present if limit is None else min(present, limit)):
        if not (delivery := await channel.get(FAILED)):
            return
        if await take(publisher, read_kept(delivery.parcel)):
            channel.ack(delivery.tag)
            left -= 1
    await channel.close()
    watcher = await link.channel()

    async def restored() -> bool:
        return (await watcher.count(FAILED)).messages >= left

    await _soon(restored)


async def _lock(link: Link) -> bool:
    """An exclusive queue needs no publishing, so failures can be purged under a disk alarm."""
    channel = await link.channel()
    try:
        await channel.call(channel.raw.queue_declare, _LOCK, exclusive=True)
    except RefusedError as refusal:
        if refusal.status != RESOURCE_LOCKED:
            raise
        return False
    await channel.close()
    return True


async def _soon(condition: Callable[[], Awaitable[bool]]) -> bool:
    deadline = time.monotonic() + _WAIT_SECONDS
    while not (met := await condition()) and time.monotonic() < deadline:
        await asyncio.sleep(_POLL_SECONDS)
    return met


def _check_found(ids: Collection[str], failures: list[Failure]) -> None:
    if missing := sorted(set(ids) - {failure.id for failure in failures}):
        message = f"Nothing has failed with the id {missing[0]!r}. See `texminer failed list`."
        raise UsageError(message, "not-found")
