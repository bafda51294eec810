"""One queue on one connection: take a message, have it handled, pass on the result, then ack."""

import asyncio
import contextlib
from collections import deque

from ...log import log
from ..messages import Failure
from . import wire
from .channel import Channel, Delivery
from .failed import WORKER_LOST, Kept, as_json, as_original, resendable
from .handler import Outcome, failed
from .ingest import is_stored
from .metrics import Metrics
from .parcel import Parcel
from .publisher import Publisher, TooLargeError
from .sandbox import Sandbox
from .topology import DELIVERY_LIMIT, Lane

_PREFETCH = 16
_BATCH = _PREFETCH // 2
"""Messages that travel together share wake-ups and the broker's writes to disk. One half of those
held is handled while the other awaits its confirms."""
_GATHERING_SECONDS = 0.005
_POSTPONEMENT_SECONDS = 2
_PARTING_SECONDS = 10


class Consumer:
    def __init__(
        self, lane: Lane, channel: Channel, publisher: Publisher, sandbox: Sandbox, metrics: Metrics
    ) -> None:
        self._lane = lane
        self._channel = channel
        self._publisher = publisher
        self._sandbox = sandbox
        self._metrics = metrics
        self._cautious_tag = ""
        self._settling = asyncio.TaskGroup()

    async def start(self) -> None:
        self._cautious_tag = await self._channel.consume(self._lane.queue, prefetch=1)

    async def run(self) -> None:
        """Work until `stop`."""
        try:
            async with asyncio.timeout(None) as parting, self._settling:
                while delivery := await self._channel.receive():
                    await self._gain_pace(delivery)
                    await self._handle(await self._gather(delivery))
                parting.reschedule(asyncio.get_running_loop().time() + _PARTING_SECONDS)
        except TimeoutError:
            log.warning("the broker has not confirmed the last results, so they will be made again")

    def stop(self) -> None:
        self._channel.stop_receiving()
        self._sandbox.end_turn()

    async def _gain_pace(self, delivery: Delivery) -> None:
        """Hold one message at a time until those that came back from a lost worker are done.

        One of them may be what killed it, and all that are held with it would share the blame.
        Requests are always taken singly, so that none waits at a busy worker.
        """
        if self._cautious_tag and not delivery.returns and not self._lane.awaited:
            await self._channel.call(self._channel.raw.basic_cancel, self._cautious_tag)
            await self._channel.consume(self._lane.queue, _PREFETCH)
            self._cautious_tag = ""

    async def _gather(self, first: Delivery) -> list[Delivery]:
        """The stage before sends a batch, which arrives one message at a time."""
        batch = [first, *self._channel.arrived(_BATCH - 1)]
        if len(batch) < _BATCH and not self._cautious_tag:
            await asyncio.sleep(_GATHERING_SECONDS)
        return batch + self._channel.arrived(_BATCH - len(batch))

    async def _handle(self, deliveries: list[Delivery]) -> None:
        def settle(delivery: Delivery, outcome: Outcome) -> None:
            self._settling.create_task(self._settle(delivery, outcome))

        waiting: deque[Delivery] = deque()
        for delivery in deliveries:
            if delivery.returns < DELIVERY_LIMIT:
                waiting.append(delivery)
            else:  # its last delivery: the broker would fail it next, and tell the sender nothing
                settle(delivery, failed(delivery.parcel, self._lane, WORKER_LOST))
        while waiting and self._channel.is_receiving:
            parcels = [delivery.parcel for delivery in waiting]
            await self._sandbox.run(
                parcels, self._lane, lambda outcome: settle(waiting.popleft(), outcome)
            )

    async def _settle(self, delivery: Delivery, outcome: Outcome) -> None:
        if outcome.failure and outcome.passing and not self._lane.awaited:
            log.warning("postponed", document=outcome.failure.id, reason=outcome.failure.message)
            await asyncio.sleep(_POSTPONEMENT_SECONDS)
            # A new copy, since the broker would count a return, or a long hold, as a delivery.
            outcome = Outcome(onward=(resendable(delivery.parcel, self._lane),), passing=True)
        try:
            for parcel in outcome.onward:
                await self._publisher.send(parcel)
            if outcome.reply:
                await self._publisher.offer(outcome.reply)
        except TooLargeError as error:
            outcome = failed(delivery.parcel, self._lane, error)
        if outcome.failure and not await self._report(delivery.parcel, outcome.failure):
            self._channel.dead_letter(delivery.tag)
        else:
            self._channel.ack(delivery.tag)
        self._metrics.count(self._lane, outcome)

    async def _report(self, parcel: Parcel, failure: Failure) -> bool:
        """A failure is kept, unless it was wanted only as a reply and can be given as one.

        False if it is too large to keep, which leaves that to the broker.
        """
        log.warning("failed", document=failure.id, error=failure.error)
        reply = wire.encode_reply(failure, parcel)
        only_replied = reply and (self._lane.awaited or not is_stored(parcel))
        done = bool(only_replied) or await self._keep(Kept(failure, resendable(parcel, self._lane)))
        try:
            if reply:
                await self._publisher.offer(reply)
        except TooLargeError:
            return False
        return done

    async def _keep(self, kept: Kept) -> bool:
        for form in (as_json, as_original):
            with contextlib.suppress(TooLargeError):
                await self._publisher.send(form(kept))
                return True
        return False
