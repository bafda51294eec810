"""One node serves all the tests: `served` has four workers, and `idle` has none."""

import pytest

from support.broker import Stranger, eventually, running_node, url_of
from texminer import Texminer
from texminer.bus.rabbitmq.topology import FAILED, LANES
from texminer.deploy.chaos.crew import Crew


@pytest.fixture(scope="session")
def node(tmp_path_factory):
    folder = tmp_path_factory.mktemp("broker")
    with running_node(folder, declared=("served", "idle"), bare=("fresh", "chaos")) as node:
        yield node


@pytest.fixture(scope="session")
def crew(node, tmp_path_factory):
    url = url_of(node, "served")
    with Crew(url, tmp_path_factory.mktemp("crew"), time_limit=60).start() as crew:
        yield crew


@pytest.fixture
def served(node, crew):
    """The URL of a broker with all four agents, and no failure from an earlier test."""
    url = url_of(node, "served")
    with Texminer(broker=url) as miner:
        eventually(lambda: not miner.service.status().unattended)
    _empty(url, [FAILED])
    return url


@pytest.fixture
def idle(node):
    """The URL of a broker with empty queues and no agent."""
    url = url_of(node, "idle")
    _empty(url, [FAILED, *(lane.queue for lane in LANES)])
    return url


@pytest.fixture
def miner(served):
    with Texminer(broker=served) as miner:
        yield miner


@pytest.fixture
def stranger(served):
    stranger = Stranger(served)
    with stranger.connection:
        yield stranger


def _empty(url, queues):
    stranger = Stranger(url)
    with stranger.connection:
        for queue in queues:
            stranger.channel.queue_purge(queue)
