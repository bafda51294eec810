"""Where a worker's messages are handled: documents and requests take turns at one process.

A second one, which doubles the agent's memory, runs only while a slow document holds up requests.
"""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ...errors import UsageError
from ..delivery import Agent
from ..isolation import Isolated
from .handler import Handler, Outcome
from .handler_process import TRIES, HandlerProcess
from .metrics import Metrics
from .parcel import Parcel
from .topology import CONSUMER_TIMEOUT_SECONDS, Lane

_TURN_SECONDS = 0.25
_SLOW_SECONDS = 1
_SPARE_SECONDS = 60


class Allowance(NamedTuple):
    """What a handler may use."""

    seconds: float
    """For one try at one message."""
    megabytes: int
    niceness: int = 0


class Sandbox:
    """`build` makes the agent in each process, so it must be picklable."""

    def __init__(self, build: Callable[[], Agent], allowance: Allowance, metrics: Metrics) -> None:
        seconds, megabytes, niceness = allowance
        if TRIES * seconds >= CONSUMER_TIMEOUT_SECONDS:
            raise UsageError(
                f"Set time_limit under {CONSUMER_TIMEOUT_SECONDS // TRIES} s: the broker takes "
                f"back a message before its {TRIES} tries are over."
            )
        children = [
            Isolated(partial(Handler, build, niceness), seconds=seconds, megabytes=megabytes)
            for _ in range(2)
        ]
        self._main, self._spare = (HandlerProcess(child, metrics) for child in children)
        metrics.memory.set_function(lambda: sum(child.resident_bytes() for child in children))
        self._turn = asyncio.Lock()
        self._turn_began = 0.0
        self._turn_is_over = False
        self._retirement: asyncio.TimerHandle | None = None

    async def start(self) -> None:
        """Raises whatever keeps the agent from being built."""
        await self._main.start()

    async def run(
        self, parcels: Sequence[Parcel], lane: Lane, give: Callable[[Outcome], None]
    ) -> None:
        """Give the outcomes of as many of the first parcels as fit in a turn, and at least one."""
        if not await self._take_turn(lane):
            return await self._run_in_spare(parcels, lane, give)
        try:
            await self._main.run(self._while_turn_lasts(parcels), lane, give)
        finally:
            self.end_turn()
            self._turn.release()

    def end_turn(self) -> None:
        """The parcel in hand is finished, and is the last of its turn."""
        self._turn_is_over = True

    def close(self) -> None:
        if self._retirement:
            self._retirement.cancel()
        self._main.close()
        self._spare.close()

    async def _take_turn(self, lane: Lane) -> bool:
        """False for a request that a slow document keeps waiting."""
        spent = time.monotonic() - self._turn_began if self._turn.locked() else 0
        self.end_turn()
        try:
            async with asyncio.timeout(_SLOW_SECONDS - spent if lane.awaited else None):
                await self._turn.acquire()
        except TimeoutError:
            return False
        self._turn_began, self._turn_is_over = time.monotonic(), False
        return True

    def _while_turn_lasts(self, parcels: Sequence[Parcel]) -> Iterator[Parcel]:
        for parcel in parcels:
            yield parcel
            if self._turn_is_over or time.monotonic() - self._turn_began > _TURN_SECONDS:
                return

    async def _run_in_spare(
        self, parcels: Sequence[Parcel], lane: Lane, give: Callable[[Outcome], None]
    ) -> None:
        if self._retirement:
            self._retirement.cancel()
        try:
            await self._spare.run(parcels, lane, give)
        finally:
            loop = asyncio.get_running_loop()
            self._retirement = loop.call_later(_SPARE_SECONDS, self._spare.rest)
