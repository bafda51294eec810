"""One agent as a consumer, which outlasts whatever happens to the broker."""

import asyncio
import contextlib
import signal
from collections.abc import Callable

from structlog.contextvars import bound_contextvars

from ...errors import BrokerError
from ...log import log
from ..delivery import Agent, Stage
from . import topology
from .brokers import parse_brokers, pauses
from .claim import Claim
from .consumer import Consumer
from .link import connected
from .metrics import Metrics
from .parcel import Parcel
from .publisher import Publisher
from .sandbox import Allowance, Sandbox

_LARGE_BLOCK = 2**23
_PROBE = Parcel(key="texminer.nowhere", body=b"")


class Worker:
    """`build` makes the agent in each handler process, so it must be picklable.

    `library` names the host and the file that a retrieval agent holds.
    """

    def __init__(
        self,
        url: str,
        stage: Stage,
        build: Callable[[], Agent],
        allowance: Allowance,
        library: str | None = None,
    ) -> None:
        self.metrics = Metrics()
        self._brokers = parse_brokers(url)
        self._stage = stage
        self._library = library
        self._sandbox = Sandbox(build, allowance, self.metrics)
        self._consumers: list[Consumer | Claim] = []
        self._stopping = False
        self._pauses = pauses()

    def run(self) -> None:
        """Work until SIGTERM or SIGINT, then finish what is in hand, unless Ctrl-C comes again."""
        _keep_freed_memory()
        with bound_contextvars(stage=self._stage):
            asyncio.run(self._run())
            log.info("stopped")

    async def _run(self) -> None:
        working = asyncio.create_task(self._work())
        for stop in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop, self._stop, stop, working)
        try:
            with contextlib.suppress(asyncio.CancelledError):
                await working
        finally:
            self._sandbox.close()

    def _stop(self, cause: signal.Signals, working: asyncio.Task[None]) -> None:
        insistent = self._stopping and cause == signal.SIGINT
        if insistent or not (self._consumers or self._stopping):
            working.cancel()
        self._stopping = True
        for consumer in self._consumers:
            consumer.stop()

    async def _work(self) -> None:
        await self._sandbox.start()
        while not self._stopping:
            try:
                await self._consume()
            except BrokerError as fault:
                await self._recover(fault)

    async def _recover(self, fault: BrokerError) -> None:
        log.warning("not consuming; will try again", error=fault.code, reason=str(fault))
        self.metrics.broker_faults.inc()
        self._brokers.rotate(-1)
        if not self._stopping:
            await asyncio.sleep(next(self._pauses))

    async def _consume(self) -> None:
        # Two connections, because an alarm stops the broker reading from one that publishes.
        async with connected(self._brokers) as inbound, connected(self._brokers) as outbound:
            await topology.declare(inbound)
            publisher = Publisher(outbound)
            # Wait out an alarm with empty hands: a message held too long counts as a delivery.
            await publisher.offer(_PROBE)
            consumers: list[Consumer | Claim] = [
                Consumer(lane, await inbound.channel(), publisher, self._sandbox, self.metrics)
                for lane in topology.LANES
                if lane.stage == self._stage
            ]
            if self._library:
                consumers.insert(0, Claim(self._library, await inbound.channel(), publisher))
            for consumer in consumers:
                await consumer.start()
            log.info("consuming", broker=inbound.address)
            self._pauses = pauses()
            await self._run_all(consumers)

    async def _run_all(self, consumers: list[Consumer | Claim]) -> None:
        self._consumers, self.metrics.consuming = consumers, True
        try:
            async with asyncio.TaskGroup() as running:
                for consumer in consumers:
                    running.create_task(consumer.run())
        except ExceptionGroup as faults:
            raise _first(faults) from None
        finally:
            self._consumers, self.metrics.consuming = [], False


def _keep_freed_memory() -> None:
    """glibc gives freed memory back to the system, and each message then faults it in again.

    Once one large block has been freed, it keeps up to twice that size: see mallopt(3).
    """
    bytes(_LARGE_BLOCK)


def _first(fault: Exception) -> Exception:
    return _first(fault.exceptions[0]) if isinstance(fault, ExceptionGroup) else fault
