"""Worker processes to start, stop and kill."""

import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any, Self, get_args

import psutil

from ...app.service.supervisor import SUPERVISOR
from ...bus.delivery import Stage

STAGES: tuple[Stage, ...] = get_args(Stage)


class Crew:
    """One worker for each stage, each logging to a file in `folder`, beside their library."""

    def __init__(self, url: str, folder: Path, **settings: object) -> None:
        self.library = folder / "library.db"
        self.processes: dict[Stage, subprocess.Popen[bytes]] = {}
        self._folder = folder
        settings |= {"broker": url, "library": self.library}
        named = {f"TEXMINER_{name.upper()}": str(value) for name, value in settings.items()}
        self._environment = os.environ | named | {SUPERVISOR: str(os.getpid())}

    def start(self, *stages: Stage) -> Self:
        for stage in stages or STAGES:
            with (self._folder / f"{stage}.log").open("ab") as log:
                command = [sys.executable, "-m", f"{__package__}.worker", stage]
                self.processes[stage] = subprocess.Popen(command, env=self._environment, stderr=log)
        return self

    def kill(self, stage: Stage) -> None:
        process = self.processes.pop(stage)
        process.kill()
        process.wait()

    def stop(self, stage: Stage) -> int:
        self.processes[stage].terminate()
        return self.processes.pop(stage).wait()

    def events(self, stage: Stage) -> list[dict[str, Any]]:
        *lines, _unfinished = (self._folder / f"{stage}.log").read_text().split("\n")
        return [json.loads(line) if line.startswith("{") else {"event": line} for line in lines]

    def resident_bytes(self, stage: Stage) -> int:
        worker = psutil.Process(self.processes[stage].pid)
        return sum(process.memory_info().rss for process in (worker, *worker.children()))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """The handlers are killed too, or one might still be closing the library."""
        for stage, process in list(self.processes.items()):
            handlers = psutil.Process(process.pid).children() if process.poll() is None else []
            self.kill(stage)
            for handler in handlers:
                with contextlib.suppress(psutil.NoSuchProcess):
                    handler.kill()
