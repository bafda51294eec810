"""One private node, or several as a cluster, with all their files in one folder."""

import contextlib
import os
import secrets
import signal
import socket
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .installation import Installation

_START_SECONDS = 600
_ERLANG_FLAGS = (
    "-kernel inet_dist_use_interface {127,0,0,1} -start_epmd false "
    # The node shares its cores with the agents, so one scheduler, and none that spins while idle.
    "+S 1:1 +sbwt none +sbwtdcpu none +sbwtdio none"
)
# Runs a program, and kills its whole group when the pipe from this process closes.
_TETHER = 'exec 3<&0; (read -r _ <&3; kill -KILL 0) & exec "$0" </dev/null 3<&-'


def free_port() -> int:
    """One below the range for outgoing connections, so that it stays free across a restart."""
    while True:
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", 10_000 + secrets.randbelow(20_000)))
            return probe.getsockname()[1]


class Node:
    def __init__(self, name: str, folder: Path, shared: dict[str, str], server: Path) -> None:
        self.folder = folder
        self.port = free_port()
        self._server = server
        self._process: subprocess.Popen[bytes] | None = None
        self._environment = shared | {
            "RABBITMQ_NODENAME": name,
            "RABBITMQ_DIST_PORT": str(free_port()),
            "RABBITMQ_CONFIG_FILE": str(folder / "rabbitmq.conf"),
            "RABBITMQ_CONF_ENV_FILE": str(folder / "env.conf"),
            "RABBITMQ_ADVANCED_CONFIG_FILE": str(folder / "advanced.config"),
            "RABBITMQ_ENABLED_PLUGINS_FILE": str(folder / "enabled_plugins"),
            "RABBITMQ_MNESIA_BASE": str(folder / "data"),
            "RABBITMQ_LOG_BASE": str(folder / "log"),
            "RABBITMQ_PID_FILE": str(folder / "pid"),
            "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS": _ERLANG_FLAGS,
        }

    @property
    def url(self) -> str:
        return f"amqp://127.0.0.1:{self.port}/"

    def configure(self, settings: str) -> None:
        self.folder.mkdir(exist_ok=True)
        listener = f"listeners.tcp.1 = 127.0.0.1:{self.port}"
        (self.folder / "rabbitmq.conf").write_text(f"{listener}\n{settings}\n")
        (self.folder / "env.conf").touch()
        (self.folder / "enabled_plugins").write_text("[].\n")

    def start(self) -> None:
        with (self.folder / "output").open("w") as output:
            self._process = _launch(
                self._server, env=self._environment, cwd=self.folder, stdout=output, stderr=output
            )

    def await_ready(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while "completed with" not in (output := (self.folder / "output").read_text()):
            if not self.is_running or time.monotonic() > deadline:
                raise RuntimeError(f"RabbitMQ did not start:\n{output[-2000:]}")
            time.sleep(0.1)

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def kill(self) -> None:
        """As a crash would, with no chance to save anything."""
        if self._process:
            _kill(self._process)
            self._process = None

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(30)
            self.kill()

    def control(self, *arguments: str) -> str:
        """Run `rabbitmqctl` on this node."""
        command = [self._server.with_name("rabbitmqctl"), "--silent", *arguments]
        return subprocess.check_output(command, env=self._environment, text=True)


@contextlib.contextmanager
def private_nodes(
    installation: Installation,
    folder: Path,
    *,
    count: int = 1,
    settings: str = "",
    port: int | None = None,
) -> Iterator[list[Node]]:
    """Running nodes, killed at the end. `settings` are lines of rabbitmq.conf."""
    shared = {
        "PATH": f"{installation.erlang}{os.pathsep}{os.environ['PATH']}",
        "HOME": str(folder),
        "LANG": "C.UTF-8",
        "ERL_EPMD_ADDRESS": "127.0.0.1",
        "ERL_EPMD_PORT": str(free_port()),
    }
    _write_cookie(folder)
    names = [f"node{number}@localhost" for number in range(1, count + 1)]
    nodes = [Node(name, folder / name.split("@")[0], shared, installation.server) for name in names]
    nodes[0].port = port or nodes[0].port
    with contextlib.ExitStack() as running:
        # Left to the nodes, the port mapper would be a daemon that outlives them.
        running.callback(_kill, _launch(installation.erlang / "epmd", env=shared))
        for node in nodes:
            node.configure(f"{settings}\n{_clustering(names) if count > 1 else ''}")
            running.callback(node.kill)
            node.start()
        for node in nodes:
            node.await_ready()
        yield nodes


def _launch(program: Path, **details: Any) -> subprocess.Popen[Any]:
    """It cannot outlive this process, however that ends."""
    command = ["sh", "-c", _TETHER, program]
    return subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0, **details)


def _kill(process: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.communicate()


def _write_cookie(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if not (cookie := folder / ".erlang.cookie").exists():
        cookie.touch(0o600)
        cookie.write_text(secrets.token_hex(16))
        cookie.chmod(0o400)


def _clustering(names: list[str]) -> str:
    peers = (f"cluster_formation.classic_config.nodes.{n} = {name}" for n, name in enumerate(names))
    return "\n".join(["cluster_formation.peer_discovery_backend = classic_config", *peers])
