"""The real agents on the bus: `add` beside the same in process, and `ask` under a backlog."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from benchmarks.brokers import cost, private_broker, running, wait_until
from benchmarks.corpora import markdown, summary_set
from benchmarks.report import print_table, wall_seconds
from texminer import Texminer

_WARMING, _TURN, _TURNS, _BACKLOG = 20, 200, 3, 1000
_QUESTIONS = (
    "What are the risk factors for infection?",
    "How was gene expression measured?",
    "What limits the accuracy of the model?",
    "Which treatment lowered mortality?",
    "How does temperature affect growth?",
)


def run(data: Path) -> None:
    records = summary_set(data, "articles-en") + summary_set(data, "articles-en", "train")
    papers = [markdown(record) for record in records[: _WARMING + _TURN * _TURNS + _BACKLOG]]
    with private_broker() as (url, folder), ExitStack() as stack:
        stack.enter_context(running(url, "texminer", "up", "--library", folder / "bus.db"))
        remote = stack.enter_context(Texminer(broker=url))
        wait_until(lambda: not remote.service.status().unattended, pause=1)
        miners = {"The bus, four agents": remote} | {
            f"In process, `--jobs {jobs}`": stack.enter_context(
                Texminer(library=folder / f"{jobs}.db", jobs=jobs)
            )
            for jobs in (1, 2)
        }
        header = ["`add`", "Papers/s", "CPU ms each", "The bus's share"]
        print_table("Adding papers", header, _adding(miners, papers[:-_BACKLOG]))
        header = ["`ask`", "Median ms", "95th centile ms"]
        print_table("Asking over the bus", header, _asking(remote, papers[-_BACKLOG:]))


def _adding(miners: dict[str, Texminer], papers: list[bytes]) -> Iterator[list[str]]:
    """The systems take turns, so that a busy machine slows them alike."""
    costs = {name: [] for name in miners}
    for miner in miners.values():
        miner.add(papers[:_WARMING])
    for start in range(_WARMING, len(papers), _TURN):
        for name, miner in miners.items():
            costs[name].append(cost(partial(miner.add, papers[start : start + _TURN]), _TURN))
    medians = {name: [median(c) for c in zip(*runs, strict=True)] for name, runs in costs.items()}
    bus_rate = next(iter(medians.values()))[0]
    for name, (rate, cpu) in medians.items():
        yield [name, f"{rate:.1f}", f"{cpu:.1f}", f"{bus_rate / rate:.0%}"]


def _asking(miner: Texminer, backlog: list[bytes]) -> Iterator[list[str]]:
    def row(state: str) -> list[str]:
        questions = islice(cycle(_QUESTIONS), 30)
        times = [1000 * wall_seconds(partial(miner.ask, question)) for question in questions]
        return [state, f"{median(times):.0f}", f"{quantiles(times, n=20)[-1]:.0f}"]

    def waiting() -> int:
        return sum(queue.messages for queue in miner.service.status().queues)

    row("warming")
    yield row("Idle")
    list(miner.service.submit(backlog))
    before, (_, *times), after = waiting(), row("busy"), waiting()
    yield [f"{before:,} papers queued at the first question, {after:,} at the last", *times]
