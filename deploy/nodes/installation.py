"""Finds RabbitMQ on this machine, or else puts a copy inside the checkout."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

COPIES = Path(__file__).resolve().parents[2] / ".broker"
_SERVERS = ("lib/rabbitmq/sbin", "lib/rabbitmq/lib/rabbitmq_server-*/sbin", "sbin")


class NoRabbitMQError(Exception):
    """None is installed, and none could be fetched."""


@dataclass(frozen=True)
class Installation:
    server: Path
    """The real start script. Those on PATH are wrappers that switch to the system's node."""
    erlang: Path
    """The folder of `erl` and `epmd`."""


def find(source: str | None = None) -> Installation:
    """`source` is `conda-forge`, `debian`, a prefix that holds RabbitMQ, or None for any."""
    source = source or os.environ.get("RABBITMQ_SOURCE")
    if source and source not in _FETCHERS:
        if found := _under(Path(source)):
            return found
        raise NoRabbitMQError(f"There is no RabbitMQ under {source}.")
    sources = [source] if source else list(_FETCHERS)
    if not source and (found := _on_path()):
        return found
    COPIES.mkdir(exist_ok=True)
    with (COPIES / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return next(filter(None, map(_copy, sources)), None) or _fetch(sources)


def _on_path() -> Installation | None:
    script = shutil.which("rabbitmq-server", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    return next(filter(None, map(_under, Path(script).resolve().parents)), None) if script else None


def _copy(source: str) -> Installation | None:
    folder = COPIES / source
    return (_under(folder) or _under(folder / "usr")) if (folder / "complete").exists() else None


def _under(prefix: Path) -> Installation | None:
    scripts = [path for place in _SERVERS for path in prefix.glob(f"{place}/rabbitmq-server")]
    real = [path for path in scripts if (path.parent / "rabbitmq-env").exists()]
    erl = shutil.which("erl", path=f"{prefix}/lib/erlang/bin{os.pathsep}{os.environ['PATH']}")
    return Installation(real[0].absolute(), Path(erl).absolute().parent) if real and erl else None


def _fetch(sources: list[str]) -> Installation:
    reasons = []
    for source in sources:
        folder = COPIES / source
        shutil.rmtree(folder, ignore_errors=True)
        print(f"Fetching RabbitMQ from {source} into {folder}", file=sys.stderr)
        try:
            _FETCHERS[source](folder)
            (folder / "complete").touch()
        except FileNotFoundError as error:
            reasons.append(f"{source} needs {error.filename}")
        except subprocess.CalledProcessError as error:
            reasons.append(f"{source}: {error.stderr.strip()[-200:]}")
        if found := _copy(source):
            return found
    raise NoRabbitMQError(f"RabbitMQ is not installed, and was not fetched ({'; '.join(reasons)}).")


def _from_conda_forge(folder: Path) -> None:
    _run("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", "rabbitmq-server")


def _from_debian(folder: Path) -> None:
    downloads = folder / "packages"
    downloads.mkdir(parents=True)
    needs = _run("apt-cache", "depends", "--recurse", "--important", "rabbitmq-server")
    erlang = set(re.findall(r"^erlang-[\w-]+$", needs, re.MULTILINE))
    # Of the alternatives that Debian offers, these would bring in a second runtime or a desktop.
    erlang = {name for name in erlang if not re.search("hipe|x11|wx", name)}
    _run("apt-get", "download", "rabbitmq-server", *sorted(erlang), folder=downloads)
    for package in downloads.glob("*.deb"):
        _run("dpkg-deb", "--extract", package, folder)
    shutil.rmtree(downloads)
    erl = folder / "usr/lib/erlang/bin/erl"
    erl.write_text(erl.read_text().replace("=/usr/lib/erlang", f'="{folder}/usr/lib/erlang"'))


def _run(*command: str | Path, folder: Path | None = None) -> str:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


_FETCHERS: dict[str, Callable[[Path], None]] = {
    "conda-forge": _from_conda_forge,
    "debian": _from_debian,
}
