"""How documents and requests share a worker's handler."""

import asyncio
import os
import sys
from contextlib import closing

import psutil
import pytest

from support.fragile import ScriptedAgent
from texminer.bus.rabbitmq import sandbox as module
from texminer.bus.rabbitmq.handler_process import TRIES
from texminer.bus.rabbitmq.metrics import Metrics
from texminer.bus.rabbitmq.parcel import Parcel
from texminer.bus.rabbitmq.topology import LANES

DOCUMENTS, REQUESTS = LANES[:2]


@pytest.fixture
def sandbox(monkeypatch):
    monkeypatch.setattr(module, "_TURN_SECONDS", 60)
    allowance = module.Allowance(seconds=60, megabytes=500, niceness=1)
    with closing(module.Sandbox(ScriptedAgent, allowance, Metrics())) as sandbox:
        yield sandbox


async def results(sandbox, lane, *scripts):
    """For each script that was run, the id of its process or the code of its failure."""
    parcels = [Parcel(key="", body=script.encode(), reply_to="asker") for script in scripts]
    outcomes = []
    await sandbox.run(parcels, lane, outcomes.append)
    return [each.failure.error if each.failure else int(each.reply.body) for each in outcomes]


def test_only_the_poison_in_a_batch_is_tried_again(sandbox, tmp_path):
    def noting(mark):
        return f"print({mark!r}, file=open({str(tmp_path / 'tries')!r}, 'a'), flush=True)"

    batch = noting("good"), f"{noting('bad')}; os._exit(1)", noting("next")
    assert asyncio.run(results(sandbox, DOCUMENTS, *batch))[1:] == ["crashed"]
    assert (tmp_path / "tries").read_text().split() == ["good", *["bad"] * TRIES]


def test_a_request_cuts_a_batch_short_and_shares_its_process(sandbox, monkeypatch):
    monkeypatch.setattr(module, "_SLOW_SECONDS", 60)

    async def both():
        return await asyncio.gather(
            results(sandbox, DOCUMENTS, "", "", ""), results(sandbox, REQUESTS, "")
        )

    documents, request = asyncio.run(both())
    assert documents == request


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere threads share one niceness")
def test_documents_give_way_and_requests_do_not(sandbox):
    async def run_at(lane, niceness):
        [result] = await results(sandbox, lane, f"assert os.nice(0) == {min(niceness, 19)}")
        return result

    async def both():
        return [await run_at(DOCUMENTS, os.nice(0) + 1), await run_at(REQUESTS, os.nice(0))]

    assert "internal-error" not in asyncio.run(both())


def test_a_slow_document_leaves_requests_to_a_spare_that_ends(sandbox, monkeypatch, tmp_path):
    monkeypatch.setattr(module, "_SLOW_SECONDS", 0.05)
    monkeypatch.setattr(module, "_SPARE_SECONDS", 0)
    flag = str(tmp_path / "answered")

    async def both():
        document, request = await asyncio.gather(
            results(sandbox, DOCUMENTS, f"while not os.path.exists({flag!r}): os.sched_yield()"),
            results(sandbox, REQUESTS, f"os.mkdir({flag!r})"),
        )
        assert document != request
        while psutil.pid_exists(*request):
            await asyncio.sleep(0.01)
        assert psutil.pid_exists(*document)

    asyncio.run(asyncio.wait_for(both(), 50))
