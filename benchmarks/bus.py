"""The real agents on the bus: `add` beside the same in process, and `ask` under a backlog."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from benchmarks.brokers import cost, private_broker, running, wait_until
from benchmarks.corpora import markdown, summary_set
from benchmarks.report import print_table, wall_seconds
from texminer import Texminer

_WARMING, _TURN, _TURNS, _BACKLOG = 20, 200, 3, 1200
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
    with private_broker() as (url, folder), Texminer(broker=url) as remote:
        agents = partial(_agents, remote, url, folder / "bus.db")
        with agents(), ExitStack() as stack:
            miners = {"The bus, four agents": remote} | {
                f"In process, `--jobs {jobs}`": stack.enter_context(
                    Texminer(library=folder / f"{jobs}.db", jobs=jobs)
                )
                for jobs in (1, 2)
            }
            header = ["`add`", "Papers/s", "CPU ms each", "The bus's share"]
            print_table("Adding papers", header, _adding(miners, papers[:-_BACKLOG]))
            rows = [_asking(remote, "Idle")]
            list(remote.service.submit(papers[-_BACKLOG:]))
            rows.append(_asking(remote, "Busy"))
        with agents("--niceness=0"):
            rows.append(_asking(remote, "Busy, `--niceness 0`"))
    header = ["`ask`", "Papers queued, before and after", "Median ms", "95th centile ms"]
    print_table("Asking over the bus", header, rows)


@contextmanager
def _agents(miner: Texminer, url: str, library: Path, *options: str) -> Iterator[None]:
    with running(url, "texminer", "up", "--library", library, *options):
        wait_until(lambda: not miner.service.status().unattended, pause=1)
        yield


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


def _asking(miner: Texminer, state: str) -> list[str]:
    def waiting() -> int:
        return sum(queue.messages for queue in miner.service.status().queues)

    miner.ask(_QUESTIONS[0])  # loads what a first question needs
    before, questions = waiting(), islice(cycle(_QUESTIONS), 30)
    times = [1000 * wall_seconds(partial(miner.ask, question)) for question in questions]
    centile = quantiles(times, n=20)[-1]
    return [state, f"{before:,}, {waiting():,}", f"{median(times):.0f}", f"{centile:.0f}"]
