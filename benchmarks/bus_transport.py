"""The transport alone, beside Celery: three hops of 100 KB, with the same guarantees."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

import pika

from benchmarks.brokers import cost, private_broker, running, wait_until
from benchmarks.report import print_table
from texminer.bus.messages import Ingest
from texminer.bus.rabbitmq.client import RabbitBus

_BODY = b"wave " * 20_000
_DOCUMENTS = 1000
_ROUNDS = 3
Send = Callable[[int], object]


def run(data: Path) -> None:
    with private_broker() as (url, _), _texminer(url) as ours, _celery(url) as theirs:
        systems = {"Texminer": (ours, "texminer.retrieval"), "Celery": (theirs, "done")}
        costs = {system: [] for system in systems}
        for documents in (50, *[_DOCUMENTS] * _ROUNDS):
            for system, (send, last_queue) in systems.items():
                costs[system].append(
                    cost(partial(_pass, url, send, last_queue, documents), documents)
                )
    medians = {s: [median(c) for c in zip(*runs[1:], strict=True)] for s, runs in costs.items()}
    print_table(
        "Three hops with empty handlers",
        ["System", "Documents/s", "CPU ms each, broker included", "Against Celery"],
        (
            [system, f"{rate:.0f}", f"{cpu:.1f}", f"{rate / medians['Celery'][0]:.2f}"]
            for system, (rate, cpu) in medians.items()
        ),
    )


def _pass(url: str, send: Send, last_queue: str, documents: int) -> None:
    send(documents)
    with pika.Connection(pika.URLParameters(url)) as connection:
        channel = connection.channel()
        declare = partial(channel.queue_declare, last_queue, passive=True)
        wait_until(lambda: declare().method.message_count >= documents)
        channel.queue_purge(last_queue)


@contextmanager
def _texminer(url: str) -> Iterator[Send]:
    with ExitStack() as stack:
        bus = stack.enter_context(closing(RabbitBus(url)))
        for stage in ("reading", "disambiguation", "summarization"):
            stack.enter_context(running(url, "benchmarks.transport.texminer_hops", stage))
        yield lambda documents: list(bus.submit([Ingest(content=_BODY)] * documents))


@contextmanager
def _celery(url: str) -> Iterator[Send]:
    with patch.dict(os.environ, TEXMINER_BROKER=url):
        from benchmarks.transport import celery_hops

    with celery_hops.app.connection() as connection:
        celery_hops.app.amqp.queues[celery_hops.DONE](connection).declare()
    worker = ["celery", "-A", celery_hops.__name__, "worker", "--concurrency=1"]
    worker += ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    with ExitStack() as stack:
        for hop in celery_hops.HOPS:
            stack.enter_context(running(url, *worker, f"--queues={hop}", f"--hostname={hop}"))
        first = celery_hops.HOPS[0]
        yield lambda documents: [celery_hops.send(0, _BODY, first) for _ in range(documents)]
