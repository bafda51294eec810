"""Runs `texminer add` in a process of its own, and makes things go wrong for it."""

import json
import resource
import subprocess
import sys
import time

from texminer import Texminer


def add_until_killed(library, source, *, lines, delay):
    """The ids that it reported, when killed `delay` seconds after printing that many lines."""
    with _start(library, source) as process:
        out = "".join(process.stdout.readline() for _ in range(lines))
        time.sleep(delay)
        process.kill()
        return _reported(out + process.stdout.read())


def add_until_full(library, source, *, room):
    """The ids that it reported and its standard error, when no file may outgrow `room` bytes."""
    with _start(library, source) as process:
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (room, room))
        out, errors = process.communicate()
    return _reported(out), errors


def stored_ids(library):
    with Texminer(library=library) as miner:
        return {entry.id for entry in miner.library.entries()}


def _start(library, source):
    options = ["--ontology", "none", "--language", "en", "--method", "lead", "--format", "json"]
    command = [sys.executable, "-m", "texminer", "add", source, "--library", library, *options]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def _reported(out):
    return {json.loads(line)["id"] for line in out.split("\n")[:-1]}
