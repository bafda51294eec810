"""A private RabbitMQ node, and a client that knows nothing of Texminer."""

import json
import os
import time
import uuid
from contextlib import contextmanager
from queue import SimpleQueue

import pika
import pytest

from texminer.deploy.broker_settings import definitions
from texminer.deploy.nodes.installation import NoRabbitMQError, find
from texminer.deploy.nodes.node import private_nodes

LARGEST_MESSAGE = 1_000_000
PASSWORD = "not-for-the-logs"
PATIENCE = 180
"""Seconds before a wait is given up. Only a failing test takes that long."""


@contextmanager
def running_node(folder, *, declared, bare):
    """`declared` virtual hosts get the topology as deploy/ ships it, and `bare` ones nothing."""
    try:
        installation = find()
    except NoRabbitMQError as error:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(error))
    hosts, users = [*declared, *bare], {"guest": "guest", "operator": PASSWORD}
    everything = dict.fromkeys(("configure", "write", "read"), ".*")
    loaded = {
        kind: [item | {"vhost": host} for host in declared for item in definitions()[kind]]
        for kind in ("queues", "exchanges", "bindings")
    } | {
        "vhosts": [{"name": host} for host in hosts],
        "users": [{"name": name, "password": word, "tags": []} for name, word in users.items()],
        "permissions": [{"user": u, "vhost": host, **everything} for u in users for host in hosts],
    }
    (path := folder / "definitions.json").write_text(json.dumps(loaded))
    settings = f"max_message_size = {LARGEST_MESSAGE}\nload_definitions = {path}"
    with private_nodes(installation, folder, settings=settings) as [node]:
        yield node


def url_of(node, host):
    return f"amqp://operator:{PASSWORD}@127.0.0.1:{node.port}/{host}"


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Stranger:
    """Plain pika, with one queue for replies and another for what it subscribes to."""

    def __init__(self, url):
        self.connection = pika.Connection(pika.URLParameters(url))
        self.channel = self.connection.channel()
        self._confirms = SimpleQueue()
        self.channel.confirm_delivery(self._confirms.put)
        self.reply_queue, self.replies = self._listen()

    def send(self, queue, body, **properties):
        self.channel.basic_publish("", queue, body, pika.BasicProperties(**properties))
        assert isinstance(self._confirms.get(timeout=PATIENCE).method, pika.spec.Basic.Ack)

    def ask(self, queue, body, **properties):
        properties = {"correlation_id": uuid.uuid4().hex} | properties
        self.send(queue, body, reply_to=self.reply_queue, **properties)
        _, received, reply = self.replies.get(timeout=PATIENCE)
        assert received.correlation_id == properties["correlation_id"]
        return json.loads(reply)

    def subscribe(self, exchange, pattern="#"):
        """A function that waits for the next key and its JSON."""
        queue, arrivals = self._listen()
        self.channel.queue_bind(queue, exchange, pattern)

        def receive():
            method, _, body = arrivals.get(timeout=PATIENCE)
            return method.routing_key, json.loads(body)

        return receive

    def consume(self, queue, auto_ack=True):
        """Where the queue's messages arrive, each as its method, properties and body."""
        arrivals = SimpleQueue()
        self.channel.basic_consume(queue, lambda _, *message: arrivals.put(message), auto_ack)
        return arrivals

    def _listen(self):
        queue = self.channel.queue_declare("", exclusive=True).method.queue
        return queue, self.consume(queue)
