"""The queues and exchanges. Everyone declares all of them, so the order of starting is free."""

import asyncio
from functools import cache
from typing import NamedTuple

from pika.spec import NOT_FOUND

from ..delivery import Stage
from .brokers import RefusedError
from .link import Link

INGEST = "texminer.ingest"
QUERIES = "texminer.queries"
SUMMARIES = "texminer.summaries"
REPLAY = "texminer.replay"
FAILURES = "texminer.failures"
FAILED = "texminer.failed"
LIBRARY = "texminer.library"


class Lane(NamedTuple):
    """A stage's queue for documents, or its queue for requests that someone is waiting on."""

    queue: str
    stage: Stage
    awaited: bool


LANES = (
    Lane(INGEST, "reading", awaited=False),
    Lane("texminer.reading.requests", "reading", awaited=True),
    Lane("texminer.disambiguation", "disambiguation", awaited=False),
    Lane("texminer.disambiguation.requests", "disambiguation", awaited=True),
    Lane("texminer.summarization", "summarization", awaited=False),
    Lane("texminer.summarization.requests", "summarization", awaited=True),
    Lane("texminer.retrieval", "retrieval", awaited=False),
    Lane(QUERIES, "retrieval", awaited=True),
)

DELIVERY_LIMIT = 50
"""For a message that takes a whole worker down. A worker counts its handler's crashes itself."""
CONSUMER_TIMEOUT_SECONDS = 1800
"""RabbitMQ's default for how long a worker may hold a message."""

# Every look at a message counts as a delivery, and RabbitMQ 3.10 takes -1 for "drop at once".
KEEPING = {"x-queue-type": "quorum", "x-delivery-limit": 1_000_000}
_WORKING = {
    "x-queue-type": "quorum",
    "x-delivery-limit": DELIVERY_LIMIT,
    "x-dead-letter-exchange": FAILURES,
    "x-dead-letter-strategy": "at-least-once",
    "x-overflow": "reject-publish",  # without it the strategy above is ignored
}
_STREAM = {
    "x-queue-type": "stream",
    "x-max-length-bytes": 1_000_000_000,
    "x-stream-max-segment-size-bytes": 50_000_000,
}
QUEUES = {
    FAILED: KEEPING,
    REPLAY: _STREAM,
    LIBRARY: KEEPING | {"x-single-active-consumer": True},
    **{lane.queue: _WORKING for lane in LANES},
}
KEPT_EXCHANGES = {FAILED: FAILURES, REPLAY: SUMMARIES}
"""The queues that keep all that is published to a topic exchange, each with its exchange."""

# A node that is killed in the first 0.7 s of a quorum queue's life loses what it had confirmed.
_SETTLING_SECONDS = 1.5


@cache
def lane_of(stage: Stage, awaited: bool) -> Lane:
    return next(lane for lane in LANES if (lane.stage, lane.awaited) == (stage, awaited))


async def declare(link: Link) -> None:
    existed = await _all_exist(link)
    channel = await link.channel()
    raw = channel.raw
    # The lanes come last, so that none takes a message before its failures have somewhere to go.
    for queue, arguments in QUEUES.items():
        await channel.call(raw.queue_declare, queue, durable=True, arguments=arguments)
        if exchange := KEPT_EXCHANGES.get(queue):
            await channel.call(raw.exchange_declare, exchange, "topic", durable=True)
            await channel.call(raw.queue_bind, queue, exchange, "#")
    await channel.close()
    if not existed:
        await asyncio.sleep(_SETTLING_SECONDS)


async def _all_exist(link: Link) -> bool:
    channel = await link.channel()
    try:
        for queue in QUEUES:
            await channel.count(queue)
    except RefusedError as refusal:
        if refusal.status != NOT_FOUND:
            raise
        return False
    await channel.close()
    return True
