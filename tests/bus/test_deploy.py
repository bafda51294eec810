"""The files in deploy/ must agree with the code."""

import json
import re
from pathlib import Path

import pytest

import texminer
from texminer.app.cli.main import build_parser
from texminer.app.settings import Settings
from texminer.bus.rabbitmq.handler_process import TRIES
from texminer.bus.rabbitmq.topology import lane_of
from texminer.deploy.broker_settings import definitions, shipped_settings

DEPLOY = Path(texminer.__file__).parent / "deploy"


def test_the_shipped_topology_is_the_one_that_agents_declare():
    shipped = json.loads((DEPLOY / "rabbitmq/definitions/topology.json").read_text())
    assert shipped == definitions()


def test_the_shipped_limits_fit_the_largest_and_slowest_document():
    limits = dict(re.findall(r"^(\w+) = (\d+)$", shipped_settings(), re.MULTILINE))
    assert int(limits["max_message_size"]) > Settings().max_bytes * 4 / 3
    assert int(limits["consumer_timeout"]) > 1000 * TRIES * Settings().time_limit


@pytest.mark.parametrize("stage", ["reading", "disambiguation", "summarization"])
def test_kubernetes_runs_each_agent_and_scales_it_on_its_own_queue(stage):
    manifest = (DEPLOY / "kubernetes" / f"{stage}.yaml").read_text()
    arguments = re.search(r"args: \[(.*)\]", manifest)[1].split(", ")
    assert build_parser().parse_args(arguments).stage == stage
    assert f"queueName: {lane_of(stage, awaited=False).queue}," in manifest
