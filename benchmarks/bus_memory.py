"""Each worker's memory, with its handler's, over 20,000 small documents."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from benchmarks.brokers import private_broker, wait_until
from benchmarks.report import print_table
from texminer import Texminer
from texminer.deploy.chaos.crew import STAGES, Crew
from texminer.deploy.chaos.documents import report
from texminer.text.limits import MEGABYTE

_MARKS = (0, 1000, 5000, 10_000, 15_000, 20_000)


def run(data: Path) -> None:
    with private_broker() as (url, folder), Crew(url, folder).start() as crew:
        print_table("Resident megabytes", ["Documents", *STAGES], _rows(url, crew))


def _rows(url: str, crew: Crew) -> Iterator[list[str]]:
    with Texminer(broker=url) as miner:
        wait_until(lambda: not miner.service.status().unattended, pause=1)
        for start, end in pairwise(_MARKS):
            miner.add(report(number) for number in range(start, end))
            yield [f"{end:,}", *(f"{crew.resident_bytes(s) / MEGABYTE:.0f}" for s in STAGES)]
