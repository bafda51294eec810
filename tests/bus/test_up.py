"""`texminer up` as a real process, on a broker that has never seen Texminer."""

import json
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import texminer
from support.broker import PASSWORD, PATIENCE, eventually, url_of
from support.cli import run
from support.pdfs import make_pdf
from texminer import Texminer
from texminer.deploy.chaos.documents import report

EXAMPLES = Path(texminer.__file__).parent / "examples"
UP = [sys.executable, "-m", "texminer", "up", "--niceness", "0"]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_example_scripts_get_the_summary_from_supervised_agents(node, tmp_path, monkeypatch):
    url, paper = url_of(node, "fresh"), tmp_path / "report.pdf"
    paper.write_bytes(make_pdf([report(1).content.decode().split("\n")[2]], title="Inspection"))
    monkeypatch.setenv("TEXMINER_BROKER", url)
    up = psutil.Popen([*UP, "--library", tmp_path / "library.db"], stderr=subprocess.DEVNULL)
    try:
        eventually(lambda: not Texminer().service.status().unattended)
        assert not [agent for agent in up.children() if PASSWORD in str(agent.cmdline())]
        up.children()[0].kill()
        receive = [sys.executable, EXAMPLES / "receive.py", url]
        with subprocess.Popen(receive, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as receiver:
            try:
                receiver.stderr.readline()
                subprocess.run([sys.executable, EXAMPLES / "publish.py", paper, url], check=True)
                received = json.loads(receiver.communicate(timeout=PATIENCE)[0])
            finally:
                receiver.kill()
        family = up.children(recursive=True)
    finally:
        up.terminate()
    assert up.wait(PATIENCE) == 0
    assert len(family) == 8
    assert all(map(is_gone, family))
    monkeypatch.delenv("TEXMINER_BROKER")
    monkeypatch.chdir(tmp_path)
    assert [received] == run("summarize", paper.name, "--format", "json").records
    assert received["text"]


def test_agents_stop_when_their_supervisor_is_killed(idle):
    only_one = "reading=0,summarization=0,retrieval=0"
    up = psutil.Popen([*UP, "--broker", idle, "--workers", only_one], stderr=subprocess.DEVNULL)
    try:
        eventually(lambda: len(up.children(recursive=True)) == 2)
        family = up.children(recursive=True)
    finally:
        up.kill()
        up.wait()
    eventually(lambda: all(map(is_gone, family)))


@pytest.mark.parametrize("workers", ["reading", "readers=2", "reading=-1", "retrieval=2"])
def test_wrong_worker_counts_are_refused(idle, workers):
    outcome = run("up", "--workers", workers, "--broker", idle)
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
