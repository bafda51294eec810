"""A worker's Prometheus metrics and health check, over HTTP."""

import socketserver
import threading
from collections.abc import Iterable
from typing import Any
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    make_wsgi_app,
)

from ...errors import UsageError
from ...log import log
from .handler import Outcome
from .topology import Lane

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30, 180)


class _Server(socketserver.ThreadingMixIn, WSGIServer):
    daemon_threads = True


class _QuietHandler(WSGIRequestHandler):
    timeout = 10

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each scrape would bury the rest of the log."""


class Metrics:
    def __init__(self) -> None:
        self.consuming = False
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        common: dict[str, Any] = {"namespace": "texminer", "registry": registry}
        self._messages = Counter("messages", "Messages settled.", ["queue", "outcome"], **common)
        self._seconds = Histogram(
            "handling_seconds", "Time in the agent.", ["queue"], buckets=_BUCKETS, **common
        )
        self.deaths = Counter(
            "handler_deaths", "Handlers that crashed or passed a limit.", ["queue"], **common
        )
        self.memory = Gauge("handler_memory_bytes", "Resident memory.", **common)
        self.broker_faults = Counter("broker_faults", "Connections lost or refused.", **common)
        consuming = Gauge("consuming", "1 while the worker takes messages.", **common)
        consuming.set_function(lambda: self.consuming)
        self._exposition = make_wsgi_app(registry)

    def time(self, lane: Lane, seconds: float) -> None:
        self._seconds.labels(lane.queue).observe(seconds)

    def count(self, lane: Lane, outcome: Outcome) -> None:
        name = "failed" if outcome.failure else "postponed" if outcome.passing else "handled"
        self._messages.labels(lane.queue, name).inc()

    def serve(self, host: str, port: int) -> None:
        """Answer `/metrics` and `/health` until the process ends. Port 0 is any free one."""
        try:
            server = make_server(host, port, self._answer, _Server, _QuietHandler)
        except (OSError, OverflowError) as error:
            message = f"Cannot serve metrics on {host}:{port} ({error}). Change --metrics-port."
            raise UsageError(message) from None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        log.info("serving metrics", url=f"http://{host}:{server.server_port}/metrics")

    def _answer(self, request: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        match request["PATH_INFO"]:
            case "/metrics":
                return self._exposition(request, start_response)
            case "/health":
                status = "200 OK" if self.consuming else "503 Not Consuming"
            case _:
                status = "404 Not Found"
        start_response(status, [("Content-Type", "text/plain")])
        return [f"{status}\n".encode()]
