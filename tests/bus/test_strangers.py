"""The contracts of docs/bus.md, as any AMQP client meets them."""

import base64
import json
from datetime import UTC, datetime
from decimal import Decimal

import msgspec
import pika.data
import pytest

from support.broker import LARGEST_MESSAGE, PATIENCE, eventually
from texminer.bus.rabbitmq.parcel import PACKED
from texminer.deploy.chaos.documents import report

INGEST, QUERIES = "texminer.ingest", "texminer.queries"
TEXT = report(1).content


def test_a_file_is_answered_published_and_stored(stranger):
    published = stranger.subscribe("texminer.summaries")
    headers = {"filename": "a.md", "document-id": 41, "words": "25", "include-text": True}
    reply = stranger.ask(INGEST, report(41).content, headers=headers, correlation_id=b"\xff\x00")
    assert (reply["id"], reply["source"]) == ("41", "a.md")
    assert 0 < len(reply["text"].split()) <= 25
    assert reply["source_text"].startswith("Inspection 41")
    assert published() == ("coastal.en", reply)
    query = json.dumps({"operation": "search", "query": '"Inspection 41"'})
    assert eventually(lambda: stranger.ask(QUERIES, query))[0]["id"] == "41"


def test_store_false_gives_the_reply_and_nothing_else(stranger, miner):
    published = stranger.subscribe("texminer.summaries")
    assert stranger.ask(INGEST, TEXT, headers={"store": "false"})["text"]
    assert stranger.ask(INGEST, b"", headers={"store": False})["error"] == "empty"
    stranger.send(INGEST, TEXT, headers={"document-id": "after"})
    assert published()[1]["id"] == "after"
    assert miner.service.failures() == []


def test_a_failure_is_answered_and_published_with_its_message(stranger):
    failed = stranger.subscribe("texminer.failures")
    reply = stranger.ask(INGEST, b"\x00\x01\x02", headers={"filename": "a.bin", "words": 9})
    key, record = failed()
    original = record.pop("original")
    assert (key, record) == (f"reading.{reply['error']}", reply)
    assert base64.b64decode(original["body"]) == b"\x00\x01\x02"
    assert original["headers"] == {"filename": "a.bin", "words": 9}


def test_headers_of_other_programs_are_ignored(stranger):
    headers = {
        "x-delivery-count": 10**6,
        "traceparent": {"at": datetime.now(UTC), "cost": Decimal("1.5"), b"\xff": [None]},
        "Filename": b"caf\xe9.md",
        "words": None,
    }
    reply = stranger.ask(INGEST, TEXT, headers=headers, content_type=b"\xff", timestamp=2**63)
    assert (reply["source"], bool(reply["text"])) == ("caf\ufffd.md", True)


@pytest.mark.parametrize(
    "headers",
    [
        {"words": -1},
        {"words": [1]},
        {"weights": [1, 1, 1, 1]},
        {"store": "maybe"},
        {"filename": {}},
        {"ontology": "/a.owl"},
    ],
)
def test_a_wrong_header_is_a_failure(stranger, miner, headers):
    reply = stranger.ask(INGEST, TEXT, headers=headers)
    [kept] = miner.service.failures()
    assert (kept.stage, kept.error, kept.message) == ("reading", reply["error"], reply["message"])


def test_headers_nested_past_pikas_limit_are_a_failure(stranger, miner, monkeypatch):
    nested = {}
    for _ in range(40):
        nested = {"deeper": nested}
    with monkeypatch.context() as lenient:
        lenient.setattr(pika.data, "_MAX_FIELD_NESTING_DEPTH", 99)
        stranger.send(INGEST, TEXT, headers=nested)
        stranger.send("texminer.failed", TEXT, headers=nested)
    eventually(lambda: len(miner.service.failures()) == 2)
    assert {failure.error for failure in miner.service.failures()} == {"bad-request", "rejected"}


@pytest.mark.parametrize(
    "queue", ["texminer.disambiguation", "texminer.summarization.requests", QUERIES]
)
def test_odd_bodies_are_failures(stranger, queue):
    for body in (b"", b"\xc1", b"[]", b'{"operation": "drop"}', b"[" * 10**5, b"\x91" * 10**5):
        assert stranger.ask(queue, body)["error"] == "bad-request"


def test_another_version_says_so(stranger):
    body = msgspec.msgpack.encode({"type": "read", "schema": 2})
    reply = stranger.ask("texminer.disambiguation", body, content_type=PACKED)
    assert reply["error"] == "version-mismatch"


@pytest.mark.parametrize("address", ["gone", b"\xff", "amq.rabbitmq.reply-to.nonsense"])
def test_a_bad_return_address_stops_nothing(stranger, address):
    published = stranger.subscribe("texminer.summaries")
    stranger.send(INGEST, TEXT, reply_to=address)
    stranger.send(INGEST, TEXT, headers={"document-id": "after"})
    assert [published()[1]["id"] == "after" for _ in range(2)] == [False, True]


def test_a_message_that_outgrows_the_broker_names_the_setting_and_is_kept(stranger, miner):
    large = TEXT * (LARGEST_MESSAGE * 9 // 10 // len(TEXT))
    for body, name in ((TEXT, "before"), (large, "large"), (TEXT, "after")):
        stranger.send(INGEST, body, headers={"document-id": name}, reply_to=stranger.reply_queue)
    [failure] = eventually(miner.service.failures)
    assert (failure.id, "max_message_size" in failure.message) == ("large", True)
    assert miner.service.failed_message("large").content == large
    replies = [json.loads(stranger.replies.get(timeout=PATIENCE)[-1]) for _ in range(3)]
    assert {reply["id"] for reply in replies if "text" in reply} == {"before", "after"}
