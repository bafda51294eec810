"""`texminer agent NAME --input`, which needs no broker."""

import json

import pytest

from support.cli import run
from texminer.deploy.chaos.documents import report


@pytest.fixture
def paper(tmp_path):
    (path := tmp_path / "paper.md").write_bytes(report(1).content)
    return path


def pipe(first, *others):
    outcome = run("agent", *first)
    for arguments in others:
        outcome = run("agent", *arguments, "--input", "-", stdin=outcome.out.encode())
    return outcome


def test_the_pipe_gives_the_summary_and_carries_the_options(paper):
    piped = pipe(
        ["reading", "--input", paper, "--words", 30], ["disambiguation"], ["summarization"]
    )
    assert piped.records == run("summarize", paper, "--words", 30, "--format", "json").records
    assert piped.records[0]["text"]


def test_a_later_agent_can_change_the_length(paper):
    reading = ["reading", "--input", paper, "--words", 90]
    piped = pipe(reading, ["disambiguation"], ["summarization", "--sentences", 1])
    assert len(piped.records[0]["sentences"]) == 1


def test_the_document_goes_on_to_retrieval(paper, tmp_path):
    library = ["--library", tmp_path / "library.db"]
    stages = ["disambiguation"], ["summarization", "--emit", "document"], ["retrieval", *library]
    assert pipe(["reading", "--input", paper], *stages).status == 0
    query = json.dumps({"operation": "search", "query": "inspection"}).encode()
    [hits] = run("agent", "retrieval", *library, "--input", "-", stdin=query).records
    assert [hit["title"] for hit in hits] == ["Inspection 1"]


@pytest.mark.parametrize(("name", "error"), [("empty.txt", "empty"), ("absent.txt", "missing")])
def test_a_failure_passes_down_the_pipe(tmp_path, name, error):
    (tmp_path / "empty.txt").touch()
    reading = ["reading", "--input", tmp_path / name]
    assert name in pipe(reading).err
    piped = pipe(reading, ["disambiguation"], ["summarization"])
    assert (piped.status, piped.err) == (1, "")
    assert (piped.records[0]["stage"], piped.records[0]["error"]) == ("reading", error)


def test_a_skipped_agent_is_named(paper):
    piped = pipe(["reading", "--input", paper], ["summarization"])
    assert (piped.status, "for the disambiguation agent" in piped.err) == (2, True)


def test_another_version_is_refused(paper):
    message = pipe(["reading", "--input", paper]).records[0] | {"schema": 2, "document": None}
    outcome = run("agent", "disambiguation", "--input", "-", stdin=json.dumps(message).encode())
    assert (outcome.status, "version 2" in outcome.err) == (2, True)


@pytest.mark.parametrize("data", [b"", b"\xff", b"[1]", b'{"type": "read"}', b'{"type": "x"}'])
def test_what_is_no_message_gets_one_line(data):
    outcome = run("agent", "disambiguation", "--input", "-", stdin=data)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
