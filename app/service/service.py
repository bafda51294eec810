"""`Texminer.service`: the API of a running service, beyond the calls that work without one."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from ...bus.messages import Failure, Ingest, Job
from ...bus.rabbitmq.client import RabbitBus
from ...bus.rabbitmq.operations import Operations
from ...bus.rabbitmq.subscription import Subscription
from ...text.summary import Summary
from ..requests import Requests
from ..sources import Source


class Service(Operations):
    """With no broker in the settings, it uses the one on this machine."""

    def __init__(self, requests: Requests) -> None:
        super().__init__(requests.settings.broker_url)
        self._requests = requests
        self._settings = requests.settings

    def submit(self, sources: Iterable[Source], **options: Any) -> Iterator[Ingest | Failure]:
        """Queue each document, and yield it once the broker has it safely. No agent need be up."""
        return self._bus.submit(self._messages(sources, options))

    def submit_and_wait(
        self, sources: Iterable[Source], **options: Any
    ) -> Iterator[Summary | Failure]:
        """Queue each document, and yield its summary."""
        return self._bus.request(self._messages(sources, options), Summary)

    def subscribe(
        self, pattern: str = "#", *, queue: str | None = None, replay: bool = False
    ) -> Subscription:
        return Subscription(self._settings.broker_url, pattern, queue=queue, replay=replay)

    def close(self) -> None:
        if bus := self.__dict__.pop("_bus", None):
            bus.close()

    @cached_property
    def _bus(self) -> RabbitBus:
        return RabbitBus(self._settings.broker_url)

    def _messages(
        self, sources: Iterable[Source], options: dict[str, Any]
    ) -> Iterator[Ingest | Failure]:
        job = Job(options=self._requests.options(options))
        return self._requests.messages(sources, job, private=True)
