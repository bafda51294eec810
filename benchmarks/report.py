"""Timing, and tables to paste into the docs."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence, Set
from typing import NamedTuple


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n")
    for row in (header, ["---"] * len(header)):
        print(_line(row))
    for row in rows:
        print(_line(row), flush=True)


def _line(cells: Sequence[object]) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def f1(expected: Set[object], found: Set[object]) -> float:
    return 2 * len(expected & found) / (len(expected) + len(found))


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def wall_seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


class Usage(NamedTuple):
    cpu_seconds: float
    megabytes: float
    """Resident, at the peak."""


# Run from a small process, since a child's peak starts at the size of the process that forked it.
_METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def usage_of(command: Sequence[object]) -> Usage:
    seconds, peak = subprocess.check_output(
        [sys.executable, "-c", _METER, *map(str, command)]
    ).split()
    return Usage(float(seconds), int(peak) / 1e6)
