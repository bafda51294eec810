"""Runs one of the four agents as a consumer."""

import platform
from collections.abc import Callable
from functools import partial

from ...bus.delivery import Agent, Stage
from ...bus.rabbitmq.sandbox import Allowance
from ...bus.rabbitmq.worker import Worker
from ...errors import LibraryError, LibraryUnavailableError, OntologyError, UsageError
from ...log import log
from ..library.file import create_library, with_library_ontology
from ..settings import Settings
from ..wiring import build_agent
from .supervisor import stop_with_supervisor

Build = Callable[[Stage, Settings], Agent]


def run_worker(
    stage: Stage,
    settings: Settings,
    build: Build,
    *,
    metrics: tuple[str, int] = ("127.0.0.1", 0),
    niceness: int = 0,
) -> None:
    """Work until SIGTERM. `build` is picklable, and `metrics` is a host and a port."""
    stop_with_supervisor()
    try:
        worker = Worker(
            settings.broker_url,
            stage,
            partial(build, stage, settings),
            Allowance(settings.time_limit, settings.memory_limit, niceness),
            library=_library_of(settings) if stage == "retrieval" else None,
        )
        worker.metrics.serve(*metrics)
        worker.run()
    except LibraryUnavailableError:
        raise
    except (OntologyError, LibraryError) as error:
        # The status of a wrong call tells a supervisor that starting again will not help.
        raise UsageError(str(error), error.code) from None


def build_consumer(stage: Stage, settings: Settings) -> Agent:
    """The agent, and for retrieval its library too, so that queries are answered from the start."""
    if stage != "retrieval":
        return build_agent(stage, settings)
    settings = with_library_ontology(settings)
    agent = build_agent(stage, settings)
    if not settings.library_path.exists():
        create_library(settings)
    return agent


def _library_of(settings: Settings) -> str:
    log.info("library", path=str(settings.library_path))
    return f"{platform.node()}:{settings.library_path.resolve()}"
