"""`texminer agent` and `texminer up`."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from functools import partial
from typing import get_args

from msgspec.structs import asdict

from ...bus.delivery import Agent, Stage
from ...errors import UsageError
from ..settings import Settings
from ..wiring import load_ontologies
from .agent_input import handle_input
from .arguments import Commands, add_summary_options, settings_of, summary_options
from .console import set_up_logs

_STAGES = get_args(Stage)
_MOST_WORKERS = 256


def register(commands: Commands) -> None:
    parser = commands.add(
        "agent",
        agent,
        "run one agent as a consumer, or on one message with no broker",
        example="texminer agent reading --input a.pdf | texminer agent disambiguation --input -",
        service=True,
    )
    parser.add_argument("stage", choices=_STAGES, metavar="NAME", help="%(choices)s")
    parser.add_argument("--input", metavar="FILE", help="a message, a file to read, or -")
    parser.add_argument(
        "--emit",
        choices=("summary", "document"),
        help="what summarization prints: the summary (default), or what retrieval takes",
    )
    _add_worker_options(parser, "of /metrics and /health (default: any free one)")
    add_summary_options(parser)

    parser = commands.add(
        "up",
        up,
        "run all four agents, and restart any that dies",
        example="texminer up --workers reading=4",
        service=True,
    )
    parser.add_argument(
        "--workers", action="append", default=[], metavar="NAME=N", help="run N of this agent"
    )
    _add_worker_options(parser, "of the first worker; the others count up from it")


def _add_worker_options(parser: ArgumentParser, port: str) -> None:
    group = parser.add_argument_group("as a consumer")
    group.add_argument(
        "--niceness",
        type=int,
        choices=range(20),
        default=10,
        metavar="0-19",
        help="how far documents give way to requests on busy cores (default: %(default)s)",
    )
    group.add_argument("--metrics-port", type=int, default=0, metavar="N", help=f"the port {port}")
    group.add_argument(
        "--metrics-host", default="127.0.0.1", metavar="ADDRESS", help="(default: %(default)s)"
    )


def agent(call: Namespace) -> int:
    if call.input:
        set_up_logs(call.log_level, service=False)
        return handle_input(call)
    if call.emit or summary_options(call):
        raise UsageError("A consumer takes its options from each message. These need --input.")
    from ..service.worker import run_worker

    settings = settings_of(call)
    build = partial(_build_with_logs, call.log_level)
    metrics = (call.metrics_host, call.metrics_port)
    run_worker(call.stage, settings, build, metrics=metrics, niceness=call.niceness)
    return 0


def _build_with_logs(log_level: str | None, stage: Stage, settings: Settings) -> Agent:
    from ..service.worker import build_consumer

    set_up_logs(log_level, service=True)
    return build_consumer(stage, settings)


def up(call: Namespace) -> int:
    from ...bus.rabbitmq.brokers import parse_brokers
    from ..library.file import with_library_ontology
    from ..service.supervisor import supervise

    settings = settings_of(call)
    counts = _worker_counts(call.workers)
    if counts["retrieval"]:
        settings = with_library_ontology(settings)
    # One complaint, and one compilation, in place of one from each agent.
    parse_brokers(settings.broker_url)
    load_ontologies(settings)
    shared = [*_setting_arguments(settings), f"--metrics-host={call.metrics_host}"]
    shared += [f"--niceness={call.niceness}"]
    shared += [f"--log-level={call.log_level}"] if call.log_level else []
    agents = {}
    for stage, count in counts.items():
        for number in range(1, count + 1):
            port = call.metrics_port and call.metrics_port + len(agents)
            agents[f"{stage}-{number}"] = ["agent", stage, *shared, f"--metrics-port={port}"]
    # The URL may hold a password, and anyone on the machine can read a command line.
    return supervise(agents, {"TEXMINER_BROKER": settings.broker_url})


def _worker_counts(choices: list[str]) -> Counter[str]:
    counts = Counter(_STAGES)
    for choice in (part for listed in choices for part in listed.split(",")):
        stage, _, count = choice.partition("=")
        if stage not in _STAGES or not count.isdecimal() or int(count) > _MOST_WORKERS:
            raise UsageError(
                f"--workers takes NAME=N, with N up to {_MOST_WORKERS} and NAME one of "
                f"{', '.join(_STAGES)}; not {choice!r}."
            )
        counts[stage] = int(count)
    if counts["retrieval"] > 1:
        raise UsageError("One retrieval agent writes the library. Give retrieval=1 or retrieval=0.")
    if not counts.total():
        raise UsageError("--workers leaves nothing to run. Give some agent at least 1.")
    return counts


def _setting_arguments(settings: Settings) -> list[str]:
    arguments, defaults = [], asdict(Settings())
    for name, given in asdict(settings).items():
        if name != "broker" and given != defaults[name]:
            values = given if isinstance(given, tuple) else [given]
            arguments += [f"--{name.replace('_', '-')}={value}" for value in values]
    return arguments
