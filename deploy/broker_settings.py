"""The broker's settings. `python -m texminer.deploy.broker_settings` prints topology.json."""

import json
from pathlib import Path
from typing import Any

from ..bus.rabbitmq.topology import KEPT_EXCHANGES, QUEUES

FOLDER = Path(__file__).parent / "rabbitmq"


def shipped_settings() -> str:
    return (FOLDER / "limits.conf").read_text()


def definitions() -> dict[str, Any]:
    """The topology, in the form that RabbitMQ loads at start."""
    lasting = {"vhost": "/", "durable": True, "auto_delete": False}
    every_key = {"vhost": "/", "destination_type": "queue", "routing_key": "#", "arguments": {}}
    return {
        "vhosts": [{"name": "/"}],
        "queues": [{"name": name, **lasting, "arguments": kind} for name, kind in QUEUES.items()],
        "exchanges": [
            {"name": name, "type": "topic", **lasting, "internal": False, "arguments": {}}
            for name in KEPT_EXCHANGES.values()
        ],
        "bindings": [
            {"source": exchange, "destination": queue, **every_key}
            for queue, exchange in KEPT_EXCHANGES.items()
        ],
    }


if __name__ == "__main__":
    print(json.dumps(definitions(), indent=2))
