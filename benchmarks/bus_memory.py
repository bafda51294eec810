"""Each worker's memory, with its handler's, over 20,000 small documents and then real work."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from benchmarks.brokers import private_broker, wait_until
from benchmarks.corpora import markdown, summary_set
from benchmarks.report import print_table
from texminer import Texminer
from texminer.deploy.chaos.crew import STAGES, Crew
from texminer.deploy.chaos.documents import report
from texminer.text.limits import MEGABYTE

_MARKS = (0, 1000, 5000, 10_000, 15_000, 20_000)
_PAPERS = 100


def run(data: Path) -> None:
    papers = [markdown(record) for record in summary_set(data, "articles-en")[:_PAPERS]]
    with private_broker() as (url, folder), Crew(url, folder).start() as crew:
        print_table("Resident megabytes", ["After", *STAGES], _rows(url, crew, papers))


def _rows(url: str, crew: Crew, papers: list[bytes]) -> Iterator[list[str]]:
    def row(state: str) -> list[str]:
        return [state, *(f"{crew.resident_bytes(stage) / MEGABYTE:.0f}" for stage in STAGES)]

    with Texminer(broker=url) as miner:
        wait_until(lambda: not miner.service.status().unattended, pause=1)
        for start, end in pairwise(_MARKS):
            miner.add(report(number) for number in range(start, end))
            yield row(f"{end:,} reports")
        miner.add(papers)
        miner.summarize(papers[0])
        miner.tag(papers[0])
        miner.search("gene expression")
        miner.ask("How was gene expression measured?")
        miner.describe("gene")
        yield row(f"{_PAPERS} papers, and each kind of request")
