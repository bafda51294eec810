"""What a worker does when things go wrong around it."""

import asyncio
import json
import sqlite3
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from support.broker import PASSWORD, PATIENCE, Stranger, eventually
from texminer import Texminer
from texminer.bus.rabbitmq.brokers import parse_brokers
from texminer.bus.rabbitmq.claim import Claim
from texminer.bus.rabbitmq.link import connected
from texminer.bus.rabbitmq.publisher import Publisher
from texminer.bus.rabbitmq.topology import DELIVERY_LIMIT
from texminer.deploy.chaos.crew import STAGES, Crew
from texminer.deploy.chaos.documents import report
from texminer.deploy.chaos.storm import Plan, Storm
from texminer.deploy.nodes.node import free_port
from texminer.errors import BrokerError


def fetch(crew, stage, page):
    url = eventually(lambda: [event["url"] for event in crew.events(stage) if "url" in event])[-1]
    with build_opener(ProxyHandler({})).open(url.replace("/metrics", page)) as response:
        return response.read().decode()


def logged(crew, stage, start):
    return [event for event in crew.events(stage) if event["event"].startswith(start)]


def stored(miner, name):
    return sum(name in entry.id for entry in miner.library.entries())


def depths(miner):
    return {queue.name: queue.messages for queue in miner.service.status().queues}


def test_metrics_count_and_logs_keep_secrets(crew, miner):
    list(miner.service.submit_and_wait([report(5), report(6, "reading.throw")]))
    assert fetch(crew, "reading", "/health") == "200 OK\n"
    counted = 'texminer_messages_total{outcome="failed",queue="texminer.ingest"}'
    eventually(lambda: counted in fetch(crew, "reading", "/metrics"))
    assert "report.5" in [event["document"] for event in logged(crew, "summarization", "handled")]
    logs = str([crew.events(stage) for stage in STAGES])
    assert not [secret for secret in (PASSWORD, "Inspection", "seawall") if secret in logs]


def test_a_worker_with_no_broker_is_unhealthy_and_keeps_trying(tmp_path):
    with Crew(f"amqp://127.0.0.1:{free_port()}", tmp_path).start("disambiguation") as crew:
        eventually(lambda: len(logged(crew, "disambiguation", "not consuming")) > 1)
        with pytest.raises(HTTPError, match="503"):
            fetch(crew, "disambiguation", "/health")
        assert crew.stop("disambiguation") == 0


def test_sigterm_finishes_the_document_in_hand_and_returns_the_rest(idle, tmp_path):
    with Texminer(broker=idle) as miner:
        list(miner.service.submit(report(number, "reading.dawdle") for number in range(9)))
        with Crew(f"amqp://127.0.0.1:{free_port()},{idle}", tmp_path).start("reading") as crew:
            eventually(lambda: logged(crew, "reading", "dawdling"))
            assert crew.stop("reading") == 0
        begun = len(logged(crew, "reading", "dawdling"))
        eventually(lambda: depths(miner)["texminer.ingest"] == 9 - begun)
        assert depths(miner)["texminer.disambiguation"] == begun < 9


@pytest.mark.parametrize("queue", ["texminer.summarization", "texminer.replay"])
def test_a_deleted_queue_comes_back(stranger, miner, queue):
    next(miner.service.submit_and_wait([report(7)]))  # a new client would declare it again
    stranger.channel.queue_delete(queue)
    assert next(miner.service.submit_and_wait([report(8)])).text


def test_a_locked_library_postpones_and_fails_nothing(crew, miner):
    miner.library.status()
    with closing(sqlite3.connect(crew.library)) as other:
        other.execute("BEGIN IMMEDIATE")
        list(miner.service.submit([report(9, "locked")]))
        eventually(lambda: logged(crew, "retrieval", "postponed"))
    eventually(lambda: stored(miner, "locked"))
    assert miner.service.failures() == []


def test_an_agent_with_another_library_refuses(served, tmp_path):
    with Crew(served, tmp_path).start("retrieval") as other:
        assert other.processes["retrieval"].wait() != 0
        assert "holds a library other than" in str(other.events("retrieval"))
        assert not logged(other, "retrieval", "consuming")


def test_an_agent_with_the_same_library_stands_by_until_the_first_is_gone(idle):
    async def claim_on(link):
        claim = Claim("host:/library.db", await link.channel(), Publisher(link))
        await claim.start()
        return claim

    async def contend():
        async with connected(parse_brokers(idle)) as first:
            answering = asyncio.create_task((await claim_on(first)).run())
            async with connected(parse_brokers(idle)) as second:
                with pytest.raises(BrokerError, match="stands by"):
                    await claim_on(second)
            answering.cancel()
        async with connected(parse_brokers(idle)) as third:
            await claim_on(third)

    asyncio.run(contend())


def test_an_agent_with_another_ontology_says_so(idle, tmp_path):
    with (
        Crew(idle, tmp_path).start("reading"),
        Crew(idle, tmp_path, ontology="none").start("disambiguation"),
        Texminer(broker=idle) as miner,
    ):
        list(miner.service.submit([report(10)]))
        [failure] = eventually(miner.service.failures)
    assert (failure.stage, failure.error) == ("disambiguation", "ontology-mismatch")


def test_a_message_that_keeps_losing_its_worker_is_kept_and_answered(idle, tmp_path):
    queue, sender, dying = "texminer.disambiguation", Stranger(idle), Stranger(idle)
    with sender.connection:
        headers = {"document-id": "fatal", "x-delivery-count": 0}
        sender.send(queue, b"", headers=headers, reply_to=sender.reply_queue)
        with dying.connection:
            arrivals = dying.consume(queue, auto_ack=False)
            for _ in range(DELIVERY_LIMIT - 1):
                dying.channel.basic_reject(arrivals.get(timeout=PATIENCE)[0].delivery_tag)
            arrivals.get(timeout=PATIENCE)
        with Crew(idle, tmp_path, ontology="none").start("disambiguation") as crew:
            reply = json.loads(sender.replies.get(timeout=PATIENCE)[-1])
            crew.stop("disambiguation")
    [kept] = Texminer(broker=idle).service.failures()
    assert (reply["id"], reply["error"]) == (kept.id, kept.error) == ("fatal", "worker-lost")


def test_work_goes_on_after_an_alarm(node, crew, miner):
    next(miner.service.submit_and_wait([report(11)]))
    alarms = len(logged(crew, "reading", "the broker takes no"))
    reading = psutil.Process(crew.processes["reading"].pid)
    reading.suspend()  # so that the documents are still in its hands when the alarm goes off
    try:
        list(miner.service.submit(report(number, "alarmed") for number in range(3)))
        node.control("set_vm_memory_high_watermark", "0")
    finally:
        reading.resume()
    try:
        eventually(lambda: len(logged(crew, "reading", "the broker takes no")) > alarms)
    finally:
        node.control("set_vm_memory_high_watermark", "0.6")
    eventually(lambda: stored(miner, "alarmed") == 3)
    assert miner.service.failures() == []


def test_a_short_storm_loses_nothing(node, tmp_path):
    # Three poisons leave out the hang, whose short time limit would fail on a busy machine.
    plan = Plan(
        documents=150, poisoned=3, worker_kills=4, broker_kills=1, cuts=1, stalls=1, time_limit=90
    )
    verdict = Storm(plan, [node], tmp_path, vhost="chaos").run()
    assert (verdict.breaches, verdict.stored, verdict.failed) == ({}, 147, 3)
