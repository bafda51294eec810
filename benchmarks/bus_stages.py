"""What one core handles at each stage, and what each sends on: the figures behind capacity."""

import time
from collections import Counter
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.corpora import markdown, summary_set
from benchmarks.report import print_table
from texminer.app.settings import Settings
from texminer.app.wiring import build_agent
from texminer.bus.messages import Ingest
from texminer.bus.rabbitmq import wire
from texminer.bus.rabbitmq.handler import Handler
from texminer.bus.rabbitmq.topology import LANES

_WARMING, _PAPERS = 10, 50


def run(data: Path) -> None:
    records = summary_set(data, "articles-en")[: _WARMING + _PAPERS]
    lanes = [lane for lane in LANES if not lane.awaited]
    seconds, sizes = Counter(), Counter()
    with TemporaryDirectory() as scratch:
        settings = Settings(library=f"{scratch}/library.db")
        handlers = {
            lane: Handler(partial(build_agent, lane.stage, settings), niceness=0) for lane in lanes
        }
        for number, record in enumerate(records):
            if number == _WARMING:
                seconds, sizes = Counter(), Counter()
            parcels = [wire.encode_work(Ingest(content=markdown(record)), awaited=False)]
            for lane, handler in handlers.items():
                sizes[lane.stage] += len(parcels[0].body)
                started = time.process_time()
                parcels = handler((parcels[0], lane)).onward
                seconds[lane.stage] += time.process_time() - started
    print_table(
        "One paper at each stage",
        ["Stage", "CPU ms", "Papers a CPU second", "KB taken in"],
        (
            [
                stage,
                f"{1000 * spent / _PAPERS:.1f}",
                f"{_PAPERS / spent:.0f}",
                sizes[stage] // _PAPERS // 1000,
            ]
            for stage, spent in seconds.items()
        ),
    )
