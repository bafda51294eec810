"""One queue on one connection: take a message, have it handled, pass on the result, then ack."""

import asyncio
import time

from ...log import log
from . import wire
from .channel import Channel, Delivery
from .failed import Kept, as_json, as_original, resendable
from .handler import Outcome, failed
from .ingest import is_stored
from .metrics import Metrics
from .parcel import Parcel
from .publisher import Publisher, TooLargeError
from .sandbox import Sandbox

_PREFETCH = 16
_POSTPONEMENT_SECONDS = 1
_PARTING_SECONDS = 10


class Consumer:
    def __init__(
        self, channel: Channel, publisher: Publisher, sandbox: Sandbox, metrics: Metrics
    ) -> None:
        self._channel = channel
        self._publisher = publisher
        self._sandbox = sandbox
        self._metrics = metrics
        self._lane = sandbox.lane

    async def start(self) -> None:
        self._cautious_tag = await self._channel.consume(self._lane.queue, prefetch=1)

    async def run(self) -> None:
        """Work until `stop`. The next message is handled while the last awaits its confirms."""
        try:
            async with asyncio.timeout(None) as parting, asyncio.TaskGroup() as settling:
                while delivery := await self._channel.receive():
                    await self._gain_pace(delivery)
                    outcome = await self._handle(delivery.parcel)
                    settling.create_task(self._settle(delivery, outcome))
                parting.reschedule(asyncio.get_running_loop().time() + _PARTING_SECONDS)
        except TimeoutError:
            log.warning("the broker has not confirmed the last results, so they will be made again")

    def stop(self) -> None:
        self._channel.stop_receiving()

    async def _gain_pace(self, delivery: Delivery) -> None:
        """Hold one message at a time until those that came back from a lost worker are done.

        One of them may be what killed it, and all that are held with it would share the blame.
        Requests are always taken singly, so that none waits at a busy worker.
        """
        if self._cautious_tag and not delivery.redelivered and not self._lane.awaited:
            await self._channel.call(self._channel.raw.basic_cancel, self._cautious_tag)
            await self._channel.consume(self._lane.queue, _PREFETCH)
            self._cautious_tag = ""

    async def _handle(self, parcel: Parcel) -> Outcome:
        started = time.perf_counter()
        outcome = await self._sandbox.run(parcel)
        self._metrics.time(self._lane, time.perf_counter() - started)
        if not (outcome.failure and outcome.passing) or self._lane.awaited:
            return outcome
        # A new copy, since the broker would count a return, or a long hold, as a delivery.
        log.warning("postponed", document=outcome.failure.id, reason=outcome.failure.message)
        await asyncio.sleep(_POSTPONEMENT_SECONDS)
        return Outcome(onward=(resendable(parcel, self._lane),), passing=True)

    async def _settle(self, delivery: Delivery, outcome: Outcome) -> None:
        try:
            for parcel in outcome.onward:
                await self._publisher.send(parcel)
            if outcome.reply:
                await self._publisher.offer(outcome.reply)
        except TooLargeError as error:
            outcome = failed(delivery.parcel, self._lane, error)
        try:
            await self._report(delivery.parcel, outcome)
        except TooLargeError:
            self._channel.dead_letter(delivery.tag)
        else:
            self._channel.ack(delivery.tag)
        self._metrics.count(self._lane, outcome)

    async def _report(self, parcel: Parcel, outcome: Outcome) -> None:
        """A failure is kept, unless it was wanted only as a reply and can be given as one."""
        if not (failure := outcome.failure):
            return
        log.warning("failed", document=failure.id, error=failure.error)
        reply = wire.encode_reply(failure, parcel)
        if not reply or (is_stored(parcel) and not self._lane.awaited):
            kept = Kept(failure, resendable(parcel, self._lane))
            try:
                await self._publisher.send(as_json(kept))
            except TooLargeError:
                await self._publisher.send(as_original(kept))
        if reply:
            await self._publisher.offer(reply)
