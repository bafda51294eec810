"""A private broker and child processes, for the benchmarks of the bus."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from texminer.deploy.broker_settings import shipped_settings
from texminer.deploy.nodes.installation import find
from texminer.deploy.nodes.node import private_nodes


@contextmanager
def private_broker() -> Iterator[tuple[str, Path]]:
    """Its URL, and a scratch folder."""
    with (
        TemporaryDirectory() as scratch,
        private_nodes(find(), Path(scratch), settings=shipped_settings()) as [node],
    ):
        yield node.url, Path(scratch)


@contextmanager
def running(url: str, *arguments: str | Path) -> Iterator[None]:
    """`python -m ...`, with the broker in its environment."""
    process = subprocess.Popen(
        [sys.executable, "-m", *arguments],
        env=os.environ | {"TEXMINER_BROKER": url},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        yield
    finally:
        process.terminate()
        process.wait()


def wait_until(condition: Callable[[], object], pause: float = 0.05) -> None:
    deadline = time.monotonic() + 1800
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("The agents have stopped.")
        time.sleep(pause)


def cost(work: Callable[[], object], documents: int) -> tuple[float, float]:
    """Documents a second, and CPU milliseconds for each in this process and all below it."""
    cpu, started = _family_cpu_seconds(), time.perf_counter()
    work()
    seconds = time.perf_counter() - started
    return documents / seconds, 1000 * (_family_cpu_seconds() - cpu) / documents


def _family_cpu_seconds() -> float:
    seconds, own = 0.0, psutil.Process()
    for process in (own, *own.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])  # its own, and that of children who ended
    return seconds
