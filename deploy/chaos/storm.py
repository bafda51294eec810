"""One chaos run: faults strike at even steps of progress, so each meets documents in flight."""

import contextlib
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

from ...app.api import Texminer
from ...app.sources import Input
from ...errors import BrokerError
from ...text.summary import Summary
from ..nodes.node import Node
from .cable import Cable
from .crew import STAGES, Crew
from .documents import report
from .poison import POISONS
from .verdict import Verdict, judge

_MEMORY_LIMIT = 500
_LEAD = 60
_BATCH = 20
_STANDSTILL_SECONDS = 240


@dataclass(frozen=True, kw_only=True)
class Plan:
    documents: int = 5000
    poisoned: int = 20
    worker_kills: int = 50
    broker_kills: int = 5
    cuts: int = 10
    stalls: int = 5
    time_limit: int = 8
    seed: int = 1


class Storm:
    """In a cluster, the last node to be killed is the retrieval agent's, and it stays down."""

    def __init__(self, plan: Plan, nodes: Sequence[Node], folder: Path, vhost: str = "") -> None:
        self._plan, self._nodes, self._folder, self._vhost = plan, nodes, folder, vhost
        self._chance = Random(plan.seed)
        self._documents, self._poisoned = _documents(plan, self._chance)
        self._published: Counter[str] = Counter()
        self._broker_kills = 0
        self._awaited = 0
        self._over = threading.Event()

    def run(self, say: Callable[[str], None] = lambda _: None) -> Verdict:
        with contextlib.ExitStack() as stack:
            self._cables = [stack.enter_context(Cable(node.port)) for node in self._nodes]
            url = ",".join(
                f"amqp://127.0.0.1:{cable.port}/{self._vhost}?heartbeat=2" for cable in self._cables
            )
            limits = {"time_limit": self._plan.time_limit, "memory_limit": _MEMORY_LIMIT}
            self._crew = stack.enter_context(Crew(url, self._folder, **limits).start())
            miner = stack.enter_context(Texminer(broker=url))
            summaries = miner.service.subscribe(queue=f"chaos-{self._plan.seed}")
            stack.callback(summaries.close)
            stack.callback(self._over.set)
            threading.Thread(target=self._listen, args=(summaries,), daemon=True).start()
            threading.Thread(target=self._feed, args=(miner,), daemon=True).start()
            faults = self._faults()
            good = len(self._documents) - len(self._poisoned)
            for number, fault in enumerate(faults, 1):
                if not self._await_published(good * number // (len(faults) + 1)):
                    break
                say(f"{len(self._published):,} summaries: {fault()}")
            self._await_published(good)
            say(f"{len(self._published):,} summaries: waiting for the queues to drain")
            self._await_quiet(miner, say)
            sent = {document.id or "" for document in self._documents}
            return judge(miner, self._crew.library, sent, self._poisoned, self._published)

    def _faults(self) -> list[Callable[[], str]]:
        plan = self._plan
        faults = [self._kill_worker] * plan.worker_kills + [self._kill_broker] * plan.broker_kills
        faults += [self._cut] * plan.cuts + [self._stall] * plan.stalls
        self._chance.shuffle(faults)
        return faults

    def _kill_worker(self) -> str:
        stage = self._chance.choice(STAGES)
        self._crew.kill(stage)
        self._crew.start(stage)
        return f"killed the {stage} worker"

    def _kill_broker(self) -> str:
        self._broker_kills += 1
        for_good = len(self._nodes) > 1 and self._broker_kills == self._plan.broker_kills
        node = self._node_of_retrieval() if for_good else self._chance.choice(self._nodes)
        node.kill()
        if for_good:
            return f"killed {node.folder.name} for good"
        node.start()
        node.await_ready()
        return f"killed and restarted {node.folder.name}"

    def _node_of_retrieval(self) -> Node:
        """Its loss is the hardest, since the claim on the library has to move."""
        nodes = {
            f"127.0.0.1:{cable.port}": node
            for cable, node in zip(self._cables, self._nodes, strict=True)
        }
        used = [event["broker"] for event in self._crew.events("retrieval") if "broker" in event]
        return nodes[used[-1]] if used else self._nodes[0]

    def _cut(self) -> str:
        for cable in self._cables:
            cable.cut()
        return "cut every connection"

    def _stall(self) -> str:
        for cable in self._cables:
            cable.stall()
        return "stalled every connection"

    def _feed(self, miner: Texminer) -> None:
        """The promise starts at the confirm, so only what was never confirmed is sent again.

        It keeps just ahead of the next fault, or a slow restart would use up the documents.
        """
        confirmed = 0
        while confirmed < len(self._documents) and not self._over.wait(0.01):
            if confirmed < self._awaited + len(self._poisoned) + _LEAD:
                with contextlib.suppress(BrokerError):
                    for _ in miner.service.submit(self._documents[confirmed : confirmed + _BATCH]):
                        confirmed += 1

    def _listen(self, summaries: Iterable[Summary]) -> None:
        for summary in summaries:
            if summary.id not in self._poisoned:  # one that poisons retrieval is published first
                self._published[summary.id] += 1

    def _await_published(self, count: int) -> bool:
        """False if the summaries stop short of that."""
        self._awaited, seen, moved = count, -1, 0.0
        while len(self._published) < count:
            if len(self._published) > seen:
                seen, moved = len(self._published), time.monotonic()
            elif time.monotonic() - moved > _STANDSTILL_SECONDS:
                return False
            time.sleep(0.01)
        return True

    def _await_quiet(self, miner: Texminer, say: Callable[[str], None]) -> None:
        """A queue's depth leaves out what workers hold, so wait for the ends to fill."""
        deadline = time.monotonic() + _STANDSTILL_SECONDS
        while time.monotonic() < deadline:
            try:
                ended = miner.library.status().documents
                ended += len({failure.id for failure in miner.service.failures()})
                waiting = sum(queue.messages for queue in miner.service.status().queues)
                if ended >= len(self._documents) and not waiting:
                    return
            except BrokerError as fault:
                say(str(fault))
            time.sleep(0.5)


def _documents(plan: Plan, chance: Random) -> tuple[list[Input], dict[str, set[str]]]:
    """All the documents, and for each poisoned one the reasons that it may fail with."""
    documents = [report(number) for number in range(plan.documents)]
    reasons = {}
    places = chance.sample(range(plan.documents), plan.poisoned)
    for order, (place, fault) in enumerate(zip(places, cycle(POISONS), strict=False)):
        stage = STAGES[(order + order // len(POISONS)) % len(STAGES)]
        documents[place] = report(place, f"{stage}.{fault}")
        reasons[documents[place].id] = POISONS[fault]
    return documents, reasons
