"""Real agents that misbehave on a document named `STAGE.FAULT.*`, as a faulty library would."""

import os
import re
import signal
import time
from collections.abc import Iterable

from ...app.cli.console import set_up_logs
from ...app.service.worker import build_consumer
from ...app.settings import Settings
from ...bus.delivery import Agent, Stage, identify
from ...bus.messages import Message, Work
from ...log import log


def _crash() -> None:
    os.kill(os.getpid(), signal.SIGKILL)


def _hang() -> None:
    re.fullmatch(r"(a+)+b", "a" * 64)  # in C, holding the GIL


def _swell() -> None:
    hoard = []
    while True:
        hoard.append(b"x" * 20_000_000)


def _throw() -> None:
    raise KeyError


def _dawdle() -> None:
    log.info("dawdling")
    time.sleep(1)


FAULTS = {
    "crash": _crash,
    "hang": _hang,
    "swell": _swell,
    "throw": _throw,
    "dawdle": _dawdle,
}
POISONS = {
    "crash": {"crashed"},
    "swell": {"out-of-memory", "timed-out"},  # on busy cores, time may run out first
    "throw": {"internal-error"},
    "hang": {"timed-out"},
}
"""The faults that fail a document, and the reasons that it may be given."""


class Poisonable:
    def __init__(self, stage: Stage, settings: Settings) -> None:
        set_up_logs(None, service=True)
        self._stage = stage
        self._agent: Agent = build_consumer(stage, settings)

    def handle(self, message: Work) -> Iterable[Message]:
        stage, fault, *_ = *identify(message)[1].split("."), ""
        if stage == self._stage:
            FAULTS[fault]()
        return self._agent.handle(message)
