"""Sends the API's requests over the bus that the settings choose."""

import threading
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from ..bus.delivery import Bus
from ..bus.local import LocalBus
from ..bus.messages import Failure, Ingest, Job, Work
from ..bus.options import Options
from ..knowledge.ontologies import Ontologies
from .settings import Settings
from .sources import Sources, gather
from .wiring import connect, load_ontologies, local_bus

T = TypeVar("T")


class Requests:
    def __init__(self, settings: Settings, local: Callable[..., LocalBus] = local_bus) -> None:
        self._local = local
        self.settings = settings
        self._bus: Bus | None = None
        self._ontologies: Ontologies | None = None
        self._connecting = threading.RLock()

    @property
    def bus(self) -> Bus:
        with self._connecting:
            self._bus = self._bus or connect(self.settings, self._local, self.ontologies)
            return self._bus

    def ontologies(self) -> Ontologies:
        """Loaded once, for this process's agents and for whoever browses them."""
        with self._connecting:
            if self._ontologies is None:
                self._ontologies = load_ontologies(self.settings)
            return self._ontologies

    def options(self, given: Mapping[str, object]) -> Options:
        chosen = {name: value for name, value in given.items() if value is not None}
        return Options.parse({"language": self.settings.language} | chosen)

    def one(self, message: Work, result: type[T]) -> T:
        [reply] = self.bus.request([message], result)
        return succeeded(reply)

    def each(self, sources: Sources, job: Job, result: type[T]) -> Iterator[T | Failure]:
        """Send every document that the sources hold, and yield the replies in order."""
        messages = self.messages(sources, job, private=bool(self.settings.broker))
        return self.bus.request(messages, result)

    def messages(self, sources: Sources, job: Job, *, private: bool) -> Iterator[Ingest | Failure]:
        documents = gather(sources, self.settings)
        return (document.message(job, self.settings, private=private) for document in documents)

    def close(self) -> None:
        with self._connecting:
            if self._bus:
                self._bus.close()
            self._bus = self._ontologies = None


def succeeded(reply: T | Failure) -> T:
    if isinstance(reply, Failure):
        raise reply.exception()
    return reply
