"""A lane's agent in a child process, so that a bad document fails alone and heartbeats go on."""

import asyncio
import contextlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from ...errors import TexminerError, UsageError
from ...log import log
from ..delivery import Agent
from ..isolation import HandlerLostError, Isolated
from .handler import Handler, Outcome, failed
from .ingest import identify_parcel
from .metrics import Metrics
from .parcel import Parcel
from .topology import Lane

TRIES = 3
_CONSUMER_TIMEOUT_SECONDS = 1800


class Allowance(NamedTuple):
    """What a handler may use."""

    seconds: float
    """For one try at one message."""
    megabytes: int
    niceness: int
    """How far documents give way to requests, and to other programs, as for `nice`."""


class Sandbox:
    """The child is started when first needed, and again whenever it dies."""

    def __init__(
        self, build: Callable[[], Agent], lane: Lane, allowance: Allowance, metrics: Metrics
    ) -> None:
        seconds, megabytes, niceness = allowance
        if TRIES * seconds >= _CONSUMER_TIMEOUT_SECONDS:
            raise UsageError(
                f"Set time_limit under {_CONSUMER_TIMEOUT_SECONDS // TRIES} s: the broker takes "
                f"back a message before its {TRIES} tries are over."
            )
        self.lane = lane
        handler = partial(Handler, build, lane, niceness)
        self._child = Isolated(handler, seconds=seconds, megabytes=megabytes)
        self._thread = ThreadPoolExecutor(1)
        self._deaths = metrics.deaths.labels(lane.queue)
        metrics.memory.labels(lane.queue).set_function(self._child.resident_bytes)

    async def start(self) -> None:
        """Raises whatever keeps the agent from being built."""
        for _ in range(TRIES):
            with contextlib.suppress(HandlerLostError):
                await self._in_thread(self._child.start)
                return
        raise TexminerError(f"The {self.lane.stage} agent crashes as it starts. See the log above.")

    async def run(self, parcel: Parcel) -> Outcome:
        tries = 0
        while True:
            try:
                return await self._in_thread(self._child.call, parcel)
            except HandlerLostError as loss:
                self._deaths.inc()
                log.warning("handler lost", document=identify_parcel(parcel)[0], error=loss.code)
                if (tries := tries + 1) == TRIES:
                    return failed(parcel, self.lane, loss)
            await self.start()  # an agent that cannot start is not the document's fault

    def close(self) -> None:
        self._thread.shutdown()
        self._child.close()

    async def _in_thread(self, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            return await asyncio.wrap_future(self._thread.submit(function, *arguments))
        except asyncio.CancelledError:
            self._child.interrupt()
            raise
