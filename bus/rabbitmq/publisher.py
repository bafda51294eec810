"""Publishing that ends only when the broker has the message safely, or raises."""

import asyncio
import re
from typing import Any

from pika import spec

from ...errors import BrokerError
from ...text.limits import MEGABYTE
from .brokers import RefusedError, interruption
from .channel import Channel, settle
from .link import Link
from .parcel import Parcel

_CONFIRM_SECONDS = 30
_FRAME_OVERHEAD = 20
_SIZE_REFUSAL = re.compile(r"message size \d+ is larger than (?:configured )?max size (\d+)")


class TooLargeError(BrokerError):
    """This message will never pass, though others will."""

    default_code = "message-too-large"


class _Confirms:
    """The messages on one channel that the broker has yet to take or turn down."""

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self._sent = 0
        self._pending: dict[int, asyncio.Future[bool]] = {}

    async def start(self) -> None:
        self.channel.raw.add_on_return_callback(self._returned)
        await self.channel.call(self.channel.raw.confirm_delivery, self._answered)

    def send(self, parcel: Parcel, mandatory: bool) -> asyncio.Future[bool]:
        taken = self.channel.expect()
        self.channel.raw.basic_publish(
            parcel.exchange, parcel.key, parcel.body, parcel.properties(), mandatory
        )
        self._sent += 1
        self._pending[self._sent] = taken
        return taken

    def _answered(self, answer: Any) -> None:
        last = answer.method.delivery_tag
        for tag in (
            [tag for tag in self._pending if tag <= last] if answer.method.multiple else [last]
        ):
            if taken := self._pending.pop(tag, None):
                settle(taken, isinstance(answer.method, spec.Basic.Ack))

    def _returned(self, *_: object) -> None:
        # A return comes before its confirm and has no number, so nothing pending can be trusted.
        self.channel.fail(interruption(self.channel.address, "queue deleted"))


class Publisher:
    """Many tasks may send at once, and share the broker's writes to disk."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._confirms: _Confirms | None = None
        self._opening = asyncio.Lock()
        self._largest_body: int | None = None

    async def send(self, parcel: Parcel) -> None:
        """Return once a queue holds the parcel."""
        if not await self._publish(parcel, mandatory=True):
            raise interruption(self._link.address, "it turned a message down")

    async def offer(self, parcel: Parcel) -> None:
        """Send to a queue that may be gone or full, which is then its owner's loss."""
        await self._publish(parcel, mandatory=False)

    async def _publish(self, parcel: Parcel, mandatory: bool) -> bool:
        while True:
            self._check_size(parcel)
            confirms = await self._open()
            try:
                return await self._confirmed(confirms.send(parcel, mandatory), len(parcel.body))
            except RefusedError as refusal:
                # The broker tells its limit only by closing the channel, on all that was in flight.
                if not (limit := _SIZE_REFUSAL.search(refusal.reason)):
                    raise
                self._largest_body = int(limit[1])
                if self._confirms is confirms:
                    self._confirms = None

    async def _open(self) -> _Confirms:
        async with self._opening:
            if self._confirms is None:
                confirms = _Confirms(await self._link.channel())
                await confirms.start()
                self._confirms = confirms
            return self._confirms

    async def _confirmed(self, taken: asyncio.Future[bool], size: int) -> bool:
        seconds = _CONFIRM_SECONDS + size / MEGABYTE
        try:
            while not (await asyncio.wait([taken], timeout=seconds))[0]:
                if not self._link.blocked:
                    raise interruption(self._link.address, f"no confirm in {seconds:.0f} s")
            return taken.result()
        finally:
            taken.cancel()

    def _check_size(self, parcel: Parcel) -> None:
        if self._largest_body is not None and len(parcel.body) > self._largest_body:
            raise TooLargeError(
                f"A message of {len(parcel.body):,} bytes is over the broker's limit of "
                f"{self._largest_body:,}. Raise max_message_size in rabbitmq.conf."
            )
        room = self._link.largest_frame - _FRAME_OVERHEAD
        if parcel.headers and sum(map(len, parcel.properties().encode())) > room:
            raise TooLargeError(
                f"The title, name and options are over the broker's frame_max of {room:,} bytes "
                "together. Shorten them."
            )
