"""From one parcel to the parcels that follow it. This runs in the worker's child process."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from msgspec import Struct
from msgspec.structs import replace

from ...errors import LibraryUnavailableError, TexminerError
from ..delivery import Agent, Closeable, deliver
from ..messages import Failure, Publication, Reply
from . import wire
from .ingest import identify_parcel
from .parcel import Parcel
from .topology import Lane


class Outcome(Struct, frozen=True, kw_only=True, omit_defaults=True):
    onward: tuple[Parcel, ...] = ()
    reply: Parcel | None = None
    failure: Failure | None = None
    passing: bool = False
    """Whether the failure will pass by itself."""


def failed(parcel: Parcel, lane: Lane, error: TexminerError) -> Outcome:
    document, source = identify_parcel(parcel)
    return Outcome(
        failure=Failure.of(error, stage=lane.stage, id=document, source=source),
        passing=isinstance(error, LibraryUnavailableError),
    )


class Handler:
    """`niceness` is how far documents give way on busy cores, so that requests are served first."""

    def __init__(self, build: Callable[[], Agent], niceness: int) -> None:
        # On Linux each thread has its own niceness, so one that is started first is not lowered.
        self._urgent = ThreadPoolExecutor(1)
        self._agent = self._urgent.submit(build).result()
        os.nice(niceness)

    def __call__(self, arrival: tuple[Parcel, Lane]) -> Outcome:
        parcel, lane = arrival
        if lane.awaited:
            return self._urgent.submit(self._handle, parcel, lane).result()
        return self._handle(parcel, lane)

    def close(self) -> None:
        if isinstance(self._agent, Closeable):
            self._agent.close()

    def _handle(self, parcel: Parcel, lane: Lane) -> Outcome:
        try:
            message = wire.decode_work(parcel, lane)
            outputs = deliver(self._agent, message)
        except TexminerError as error:
            return failed(parcel, lane, error)
        work, publications, reply = [], [], None
        for output in outputs:
            match output:
                case Failure():
                    return Outcome(
                        failure=replace(output, id=output.id or identify_parcel(parcel)[0])
                    )
                case Reply():
                    reply = wire.encode_reply(output, parcel)
                case Publication():
                    publications.append(wire.encode_publication(output, parcel))
                case _:
                    work.append(wire.forward(output, lane, parcel))
        # Work goes first: if the broker finds it too large, no subscriber has heard of success.
        return Outcome(onward=(*work, *publications), reply=reply)
