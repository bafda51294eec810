"""The in-process transport: the same agents and messages, with no broker."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar, cast

from ..errors import LibraryUnavailableError
from .delivery import Agent, Closeable, Stage, deliver, failure_of, stage_of
from .messages import Failure, Message, Publication, Reply, Work

T = TypeVar("T")


class LocalBus:
    """Builds each agent when its first message comes, so a call pays only for those it uses."""

    def __init__(self, build_agent: Callable[[Stage], Agent]) -> None:
        self._build_agent = build_agent
        self._agents: dict[Stage, Agent] = {}
        self._building = threading.Lock()

    def request(self, messages: Iterable[Work | Failure], result: type[T]) -> Iterator[T | Failure]:
        return (cast(T | Failure, self.answer(message)) for message in messages)

    def answer(self, first: Work | Failure) -> object:
        """Carry one message through the agents, and give the reply or the failure."""
        reply = None
        waiting: deque[Message] = deque([first])
        while waiting:
            match message := waiting.popleft():
                case Failure():
                    return message
                case Reply():
                    reply = message.result
                case Publication():
                    pass  # nobody can subscribe inside one process
                case _:
                    waiting.extend(self._deliver(message))
        return reply

    def close(self) -> None:
        with self._building:
            for agent in self._agents.values():
                if isinstance(agent, Closeable):
                    agent.close()
            self._agents.clear()

    def _deliver(self, message: Work) -> list[Message]:
        stage = stage_of(message)
        with self._building:
            if stage not in self._agents:
                self._agents[stage] = self._build_agent(stage)
            agent = self._agents[stage]
        try:
            return deliver(agent, message)
        except LibraryUnavailableError as error:
            return [failure_of(message, error)]
