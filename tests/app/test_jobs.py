from functools import partial
from pathlib import Path

from support.cli import run
from support.fragile import FragileAgent
from support.places import ENGLISH_REPORT, SPANISH_REPORT
from texminer.bus.local import LocalBus
from texminer.bus.messages import Ingest
from texminer.bus.pool import PoolBus


def test_two_jobs_give_the_results_and_the_order_of_one():
    files = [ENGLISH_REPORT, Path("absent.md"), SPANISH_REPORT] * 4
    one, two = (run("summarize", *files, "--format", "json", "--jobs", jobs) for jobs in (1, 2))
    assert len(one.records) == 8
    assert one == two


def test_a_document_that_kills_its_process_fails_alone():
    bus = PoolBus(partial(LocalBus, FragileAgent), 1, seconds=60, megabytes=2000)
    messages = [Ingest(content=content) for content in (b"before", b"poison", b"after")]
    before, poisoned, after = bus.request(messages, bytes)
    bus.close()
    assert (before, poisoned.error, after) == (b"before", "crashed", b"after")
