"""Following the summaries as they are published."""

import asyncio
import re
from collections.abc import Iterator
from concurrent.futures import CancelledError

from msgspec import DecodeError

from ...errors import BrokerError, UsageError
from ...log import log
from ...text.columns import from_json
from ...text.summary import Summary
from . import topology
from .background import Background
from .brokers import parse_brokers, pauses
from .channel import Channel, Delivery
from .link import Link
from .topology import KEEPING, REPLAY, SUMMARIES

_PREFETCH = 100
_OFFSET = "x-stream-offset"
_LONGEST_NAME = 255


def matches(pattern: str, key: str) -> bool:
    """As a topic exchange does: `*` is one word, and `#` any number of them."""
    wildcards = {"*": r"\.[^.]*", "#": r"(?:\.[^.]*)*"}
    words = re.sub(r"(?<![^.])#(\.#)+(?![^.])", "#", pattern).split(".")
    expression = "".join(wildcards.get(word) or re.escape(f".{word}") for word in words)
    return re.fullmatch(expression, f".{key}") is not None


class Subscription:
    """The summaries whose key, `<domain>.<language>`, matches a pattern. It reconnects for ever.

    With `queue`, the broker keeps summaries under that name while nobody is listening. With
    `replay`, it starts at the oldest summary in the stream. It is listening once constructed.
    """

    def __init__(
        self, url: str, pattern: str = "#", *, queue: str | None = None, replay: bool = False
    ) -> None:
        _check(pattern, queue, replay)
        self._brokers = parse_brokers(url)
        self._pattern, self._queue, self._replay = pattern, queue, replay
        self._offset: int | str = "first"
        self._link: Link | None = None
        self._in_hand: Delivery | None = None
        self._closed = False
        self._background = Background()
        try:
            self._channel = self._background.start(self._listen()).result()
        except BaseException:
            self.close()
            raise

    def __iter__(self) -> Iterator[Summary]:
        """A summary leaves a named queue only when the next is asked for, or on `acknowledge`."""
        while not self._closed:
            try:
                parcel = self._background.start(self._next()).result().parcel
            except CancelledError:
                return  # closed from another thread
            if self._replay and not matches(self._pattern, parcel.key):
                continue
            try:
                summary = from_json(parcel.body, Summary)
            except (DecodeError, UnicodeDecodeError):
                log.warning("skipped a message that is not a summary", key=parcel.key)
            else:
                yield summary

    def acknowledge(self) -> None:
        """Say that the last summary has been dealt with."""
        self._background.start(self._acknowledge()).result()

    def close(self) -> None:
        if self._link and not self._closed:
            self._closed = True
            self._background.start(self._link.close()).result()
        self._background.close()

    async def _acknowledge(self) -> None:
        if self._in_hand and self._channel.raw.is_open and not self._channel.fault:
            self._channel.ack(self._in_hand.tag)
        self._in_hand = None

    async def _next(self) -> Delivery:
        await self._acknowledge()
        waits = pauses()
        while not self._in_hand:
            try:
                if self._channel.fault:
                    await asyncio.sleep(next(waits))
                    self._brokers.rotate(-1)
                    self._channel = await self._listen()
                self._in_hand = await self._channel.receive()
            except BrokerError as fault:
                if self._closed:
                    raise asyncio.CancelledError from None
                log.warning(f"{fault} Trying again.")
        if self._replay:
            self._offset = self._in_hand.parcel.headers[_OFFSET] + 1
        return self._in_hand

    async def _listen(self) -> Channel:
        if self._link:
            await self._link.close()
        self._link = await Link.open(self._brokers)
        await topology.declare(self._link)
        channel = await self._link.channel()
        if self._replay:
            await channel.consume(REPLAY, _PREFETCH, arguments={_OFFSET: self._offset})
            return channel
        kind = {"durable": True, "arguments": KEEPING} if self._queue else {"exclusive": True}
        queue = (await channel.call(channel.raw.queue_declare, self._queue or "", **kind)).queue
        await channel.call(channel.raw.queue_bind, queue, SUMMARIES, self._pattern)
        await channel.consume(queue, _PREFETCH)
        return channel


def _check(pattern: str, queue: str | None, replay: bool) -> None:
    if queue and replay:
        raise UsageError("A named queue cannot replay. Give only one of --queue and --replay.")
    if queue and queue.startswith(("texminer.", "amq.")):
        raise UsageError("Names that start with texminer. or amq. are taken. Choose another.")
    if max(len(pattern.encode()), len((queue or "").encode())) > _LONGEST_NAME:
        raise UsageError(f"A pattern or a queue's name may have {_LONGEST_NAME} bytes at most.")
