"""A handler in a child process, so that a bad document fails alone and heartbeats go on."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from ...errors import TexminerError
from ...log import log
from ..isolation import HandlerLostError, Isolated
from .handler import Outcome, failed
from .ingest import identify_parcel
from .metrics import Metrics
from .parcel import Parcel
from .topology import Lane

TRIES = 3
Child = Isolated[tuple[Parcel, Lane], Outcome]


class HandlerProcess:
    """The child is started when first needed, and again whenever it dies."""

    def __init__(self, child: Child, metrics: Metrics) -> None:
        self._child = child
        self._metrics = metrics
        self._thread = ThreadPoolExecutor(1)

    async def start(self) -> None:
        """Raises whatever keeps the agent from being built."""
        for _ in range(TRIES):
            with contextlib.suppress(HandlerLostError):
                await self._in_thread(self._child.start)
                return
        raise TexminerError("The agent crashes as it starts. See the log above.")

    async def run(
        self, parcels: Iterable[Parcel], lane: Lane, give: Callable[[Outcome], None]
    ) -> None:
        """Give each parcel's outcome, in order. A parcel that loses the child is the last."""
        for tries in range(1, TRIES + 1):
            outcomes, lost = await self._in_thread(self._call_each, parcels, lane)
            for outcome in outcomes:
                give(outcome)
            if not lost:
                return
            parcel, loss = lost
            self._metrics.deaths.labels(lane.queue).inc()
            log.warning("handler lost", document=identify_parcel(parcel)[0], error=loss.code)
            if tries == TRIES:
                give(failed(parcel, lane, loss))
            await self.start()  # an agent that cannot start is not the document's fault
            parcels = [parcel]

    def rest(self) -> None:
        """End the child until it is needed again."""
        self._thread.submit(self._child.close)

    def close(self) -> None:
        self._thread.shutdown()
        self._child.close()

    def _call_each(
        self, parcels: Iterable[Parcel], lane: Lane
    ) -> tuple[list[Outcome], tuple[Parcel, HandlerLostError] | None]:
        outcomes = []
        for parcel in parcels:
            started = time.perf_counter()
            try:
                outcomes.append(self._child.call((parcel, lane)))
            except HandlerLostError as loss:
                return outcomes, (parcel, loss)
            finally:
                self._metrics.time(lane, time.perf_counter() - started)
        return outcomes, None

    async def _in_thread(self, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            return await asyncio.wrap_future(self._thread.submit(function, *arguments))
        except asyncio.CancelledError:
            self._child.interrupt()
            raise
