"""The operators' commands."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from support.broker import LARGEST_MESSAGE, PASSWORD, PATIENCE, Stranger, eventually, url_of
from support.cli import run
from texminer import Texminer
from texminer.app.service.watching import changes
from texminer.app.sources import Input
from texminer.bus.messages import Ingest, Job
from texminer.bus.queries import Status
from texminer.bus.rabbitmq import operations, session
from texminer.bus.rabbitmq.client import RabbitBus
from texminer.deploy.chaos.documents import report
from texminer.deploy.nodes.node import free_port
from texminer.errors import BrokerError
from texminer.text.summary import Summary


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "2024").mkdir()
    (tmp_path / "2024" / "a.md").write_bytes(report(1).content)
    (tmp_path / "b.md").write_bytes(report(2).content)
    return tmp_path


def test_documents_wait_for_agents_and_status_says_so(idle, folder):
    sent = run("submit", folder, "--broker", idle, "--format", "json")
    assert sorted(record["source"] for record in sent.records) == ["2024/a.md", "b.md"]
    assert "No consumer for reading" in sent.err
    [status] = run("status", "--broker", idle, "--format", "json").records
    assert [(q["name"], q["messages"]) for q in status["queues"] if q["messages"]] == [
        ("texminer.ingest", 2)
    ]
    assert len(status["unattended"]) == 4


def test_waiting_prints_the_summaries_and_goes_on_past_bad_files(served, folder):
    (folder / "empty.txt").touch()
    (folder / "a-large.txt").write_text("wave " * (LARGEST_MESSAGE // 4))
    outcome = run("submit", folder, "--wait", "--broker", served, "--format", "json")
    assert [record["source"] for record in outcome.records if "text" in record] == [
        "b.md",
        "2024/a.md",
    ]
    assert "empty.txt" in outcome.err
    assert (outcome.status, "max_message_size" in outcome.err) == (1, True)


def test_a_title_too_long_for_a_frame_fails_alone(miner):
    documents = [Input("long", b"Text.", title="x" * 200_000), report(3)]
    failure, summary = miner.service.submit_and_wait(documents)
    assert ("frame_max" in failure.message, bool(summary.text)) == (True, True)


def test_a_request_with_no_agent_says_so_and_leaves_nothing_queued(idle):
    request = Ingest(content=b"Text.", job=Job(store=False))
    with closing(RabbitBus(idle, patience=0)) as bus, pytest.raises(BrokerError, match="reading"):
        list(bus.request([request], Summary))
    assert not any(queue.messages for queue in Texminer(broker=idle).service.status().queues)


def test_a_query_whose_reply_is_lost_is_asked_again(idle, monkeypatch):
    monkeypatch.setattr(session, "_LOOK_SECONDS", 0.05)
    monkeypatch.setattr(session, "_REPEAT_SECONDS", 0.1)
    agent = Stranger(idle)
    with agent.connection, ThreadPoolExecutor() as threads, closing(RabbitBus(idle)) as bus:
        queries = agent.consume("texminer.queries")
        replies = threads.submit(list, bus.request([Status()], int))
        *_, (_, again, _) = (queries.get(timeout=PATIENCE) for _ in range(2))
        agent.send(again.reply_to, b"7", correlation_id=again.correlation_id)
        assert replies.result() == [7]


@pytest.mark.parametrize("swallowed", [True, False])
def test_a_client_gives_up_on_an_agent_that_does_nothing(idle, monkeypatch, swallowed):
    monkeypatch.setattr(session, "_LOOK_SECONDS", 0.05)
    monkeypatch.setattr(session, "_REPEAT_SECONDS", 0.1)
    monkeypatch.setattr(session, "CONSUMER_TIMEOUT_SECONDS", 0.3)
    agent = Stranger(idle)
    with agent.connection, closing(RabbitBus(idle)) as bus:
        if not swallowed:  # the agent is stuck on another, and this one stays queued
            agent.channel.basic_qos(prefetch_count=1)
            agent.send("texminer.ingest", b"Another.")
        documents = agent.consume("texminer.ingest", auto_ack=swallowed)
        with pytest.raises(BrokerError, match="No reply"):
            list(bus.request([Ingest(content=b"Text.")], Summary))
        assert documents.qsize() == 1


@pytest.mark.parametrize("command", [["subscribe"], ["failed", "list"]])
@pytest.mark.parametrize("limit", [0, "all", 10**30])
def test_a_wrong_limit_is_refused(command, limit):
    outcome = run(*command, "--limit", limit)
    assert (outcome.status, "--limit" in outcome.err) == (2, True)


def test_failures_can_be_looked_at_run_again_and_deleted(served, miner):
    list(miner.service.submit_and_wait([Input(name, b"", id=name) for name in ("a", "b")]))

    def failed(*arguments):
        return run("failed", *arguments, "--broker", served)

    for _ in range(25):  # more looks than RabbitMQ 4 allows by default
        assert len(miner.service.failures()) == 2
    assert failed("list", "--limit", 1).out.split()[:3] == ["a", "reading", "empty"]
    again = run("agent", "reading", "--input", "-", stdin=failed("show", "b").out.encode())
    assert (again.records[0]["id"], again.records[0]["error"]) == ("b", "empty")
    assert [failed(*call).status for call in (["purge"], ["purge", "a", "c"])] == [2, 2]
    assert "Sent 2" in failed("retry", "--all").err
    eventually(lambda: len(miner.service.failures()) == 2)
    assert "Deleted 1" in failed("purge", "a").err
    assert [failure.id for failure in miner.service.failures()] == ["b"]


def test_a_lock_that_is_never_released_only_delays_a_look_at_the_failures(idle, monkeypatch):
    monkeypatch.setattr(operations, "_WAIT_SECONDS", 0.1)
    ghost = Stranger(idle)
    with ghost.connection:
        ghost.channel.queue_declare("texminer.failed.lock", exclusive=True)
        outcome = run("failed", "list", "--broker", idle)
    assert (outcome.status, "Someone else" in outcome.err) == (0, True)


def test_an_expired_document_is_kept_and_can_be_retried(idle):
    service, stranger = Texminer(broker=idle).service, Stranger(idle)
    with stranger.connection:
        stranger.send("texminer.ingest", b"Text.", headers={"filename": "a.txt"}, expiration="1")
    [failure] = eventually(service.failures)
    assert (failure.source, failure.stage, failure.error) == ("a.txt", "reading", "expired")
    service.retry()
    assert service.status().queues[0].messages == 1


def test_a_named_subscription_outlives_its_reader_and_replay_starts_earlier(served, miner):
    miner.service.subscribe("*.es", queue="spanish").close()
    spanish = "El oleaje erosionó la playa durante el invierno. El dique de abrigo sufrió daños."
    texts = [Input("", spanish.encode(), id=name) for name in ("uno", "dos")]
    list(miner.service.submit_and_wait([report(4), *texts]))

    def received(*arguments):
        outcome = run("subscribe", "*.es", *arguments, "--broker", served, "--format", "json")
        return [record["id"] for record in outcome.records]

    assert [received("--queue", "spanish", "--limit", 1) for _ in range(2)] == [["uno"], ["dos"]]
    assert received("--replay", "--limit", 1)


def test_watching_gives_a_file_once_it_has_stopped_changing(tmp_path):
    looks = ([file.place for file in files] for files in changes([tmp_path], pause=0))
    assert next(looks) == []
    (path := tmp_path / "a.txt").write_text("Half")
    assert next(looks) == []
    path.write_text("Half and the rest.")
    assert [next(looks) for _ in range(3)] == [[], ["a.txt"], []]
    os.utime(path, (1, 1))
    assert [next(looks) for _ in range(3)] == [[], ["a.txt"], []]


@pytest.mark.parametrize(
    "command", [["status"], ["subscribe"], ["submit", "-"], ["summarize", "-"]]
)
def test_a_broker_out_of_reach_gets_one_line_and_no_password(node, command):
    served = url_of(node, "served")
    faults = {
        served.replace(str(node.port), str(free_port())): "Cannot reach",
        served.replace("operator", "nobody"): "user or password",
        url_of(node, "absent"): "no virtual host",
        served.replace("amqp", "amqps"): "TLS",
    }
    if command != ["status"]:
        faults = dict([next(iter(faults.items()))])
    for url, cause in faults.items():
        outcome = run(*command, "--broker", url, stdin=b"Text.")
        assert (outcome.status, outcome.err.count("\n")) == (1, 1)
        assert cause in outcome.err
        assert PASSWORD not in outcome.err
