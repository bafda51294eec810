"""Sends the API's requests over the bus that the settings choose."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from ..bus.delivery import Bus
from ..bus.messages import Failure, Job, Work
from ..bus.options import Options
from .settings import Settings
from .sources import Source, gather
from .wiring import connect

T = TypeVar("T")


class Requests:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @cached_property
    def bus(self) -> Bus:
        return connect(self.settings)

    def options(self, given: Mapping[str, object]) -> Options:
        chosen = {name: value for name, value in given.items() if value is not None}
        return Options.parse({"language": self.settings.language} | chosen)

    def one(self, message: Work, result: type[T]) -> T:
        [reply] = self.bus.request([message], result)
        return succeeded(reply)

    def each(self, sources: Iterable[Source], job: Job, result: type[T]) -> Iterator[T | Failure]:
        """Send every document that the sources hold, and yield the replies in order."""
        private = bool(self.settings.broker)
        documents = gather(sources, self.settings)
        return self.bus.request(
            (document.message(job, self.settings, private=private) for document in documents),
            result,
        )

    def close(self) -> None:
        if bus := self.__dict__.pop("bus", None):
            bus.close()


def succeeded(reply: T | Failure) -> T:
    if isinstance(reply, Failure):
        raise reply.exception()
    return reply
