"""`make chaos`: break workers, brokers and connections, and see that nothing is lost."""

import argparse
import dataclasses
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

from ..broker_settings import shipped_settings
from ..nodes.installation import NoRabbitMQError, find
from ..nodes.node import private_nodes
from .storm import Plan, Storm


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m texminer.deploy.chaos", description=__doc__)
    parser.add_argument("--source", help="conda-forge, debian, or a prefix that holds RabbitMQ")
    parser.add_argument("--nodes", type=int, choices=(1, 3), default=1)
    for field in dataclasses.fields(Plan):
        option = f"--{field.name.replace('_', '-')}"
        parser.add_argument(option, type=int, default=field.default, help="default: %(default)s")
    call = vars(parser.parse_args())
    try:
        installation = find(call.pop("source"))
    except NoRabbitMQError as error:
        sys.exit(str(error))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder, started = Path(tempfile.mkdtemp(prefix="texminer-chaos-")), time.monotonic()

    def say(line: str) -> None:
        print(f"{time.monotonic() - started:5.0f} s  {line}", flush=True)

    say(f"{installation.server}; logs in {folder}, which stays if the run fails")
    count = call.pop("nodes")
    with private_nodes(installation, folder, count=count, settings=shipped_settings()) as nodes:
        verdict = Storm(Plan(**call), nodes, folder).run(say)
    say(f"{verdict.stored:,} stored, {verdict.failed} failed, {verdict.repeats} published again")
    for breach, names in verdict.breaches.items():
        say(f"BROKEN: {len(names)} {breach}: {', '.join(names[:10])}")
    if verdict.breaches:
        return 1
    say("None lost, none stored twice, and only the poisoned ones failed.")
    shutil.rmtree(folder)
    return 0


sys.exit(main())
