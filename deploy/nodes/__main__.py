"""`make broker`: run a private broker, with Texminer's queues, until Ctrl-C."""

import argparse
import contextlib
import signal
import socket
import sys
import time

from ...app.api import Texminer
from ..broker_settings import shipped_settings
from .installation import COPIES, NoRabbitMQError, find
from .node import private_nodes

_DEFAULT_PORT = 5672


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m texminer.deploy.nodes", description=__doc__)
    parser.add_argument("--port", type=int, default=_DEFAULT_PORT, help="on 127.0.0.1")
    parser.add_argument("--source", help="conda-forge, debian, or a prefix that holds RabbitMQ")
    call = parser.parse_args()
    try:
        socket.create_server(("127.0.0.1", call.port)).close()
        installation = find(call.source)
    except OSError:
        sys.exit(f"Port {call.port} is taken. Choose another: make broker PORT=5673")
    except NoRabbitMQError as error:
        sys.exit(str(error))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder = COPIES / f"node-{call.port}"
    with (
        contextlib.suppress(KeyboardInterrupt),
        private_nodes(installation, folder, settings=shipped_settings(), port=call.port) as [node],
    ):
        Texminer(broker=node.url).service.status()  # any call declares the queues
        option = "" if call.port == _DEFAULT_PORT else f" --broker {node.url}"
        print(f"RabbitMQ is at {node.url}, with its files in {folder}. Ctrl-C stops it.")
        print(f"In another terminal: texminer up{option}", flush=True)
        try:
            while node.is_running:
                time.sleep(0.5)
            sys.exit(f"RabbitMQ stopped. Its log is in {node.folder / 'log'}.")
        finally:
            node.stop()


main()
