"""Keeps agent processes running, and takes them all with it when it stops."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence

from ...bus.rabbitmq.brokers import pauses
from ...log import log

SUPERVISOR = "TEXMINER_SUPERVISOR"
"""The variable that gives an agent its supervisor's process id, so that it can stop with it."""
_WRONG_CALL = 2
_STEADY_SECONDS = 30
_LOOK_SECONDS = 0.1


class _Member:
    def __init__(self, name: str, arguments: Sequence[str], environment: Mapping[str, str]) -> None:
        self.name = name
        self.process: subprocess.Popen[bytes] | None = None
        self._command = [sys.executable, "-P", "-m", "texminer", *arguments]
        self._environment = {**os.environ, **environment, SUPERVISOR: str(os.getpid())}
        self._pauses = pauses()
        self._due = 0.0

    def tend(self) -> bool:
        """Start it if it is due. False if it has refused to run, which a restart cannot mend."""
        now = time.monotonic()
        if self.process is None:
            if now >= self._due:
                self.process = subprocess.Popen(
                    self._command, env=self._environment, stdin=subprocess.DEVNULL, process_group=0
                )
                log.info("agent started", agent=self.name, pid=self.process.pid)
                self._due = now
        elif (status := self.process.poll()) is not None:
            if status == _WRONG_CALL:
                return False
            log.warning("agent died; starting it again", agent=self.name, status=status)
            if now - self._due > _STEADY_SECONDS:
                self._pauses = pauses()
            self.process, self._due = None, now + next(self._pauses)
        return True


def supervise(agents: Mapping[str, Sequence[str]], environment: Mapping[str, str]) -> int:
    """Run `texminer` with each of these argument lists until SIGTERM, and give the exit status.

    The first signal lets each agent finish its document. Ctrl-C after that does not wait.
    """
    signals: list[int] = []
    for stop in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(stop, lambda number, _: signals.append(number))
    members = [_Member(name, arguments, environment) for name, arguments in agents.items()]
    try:
        while not signals:
            if not all(member.tend() for member in members):
                return _WRONG_CALL
            time.sleep(_LOOK_SECONDS)
        return 0
    finally:
        _stop([member.process for member in members if member.process], signals)


def _stop(processes: Sequence[subprocess.Popen[bytes]], signals: list[int]) -> None:
    log.info("stopping, once the documents in hand are done")
    for process in processes:
        process.terminate()
    for process in processes:
        while signal.SIGINT not in signals[1:] and process.poll() is None:
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(_LOOK_SECONDS)
        process.kill()
        process.wait()


def stop_with_supervisor() -> None:
    """In an agent: act as on SIGTERM if the supervisor is killed, and so cannot send one."""

    def watch(supervisor: int) -> None:
        while os.getppid() == supervisor:
            time.sleep(0.5)
        os.kill(os.getpid(), signal.SIGTERM)

    if supervisor := os.environ.get(SUPERVISOR):
        threading.Thread(target=watch, args=(int(supervisor),), daemon=True).start()
