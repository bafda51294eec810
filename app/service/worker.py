"""Runs one of the four agents as a consumer."""

import platform
from collections.abc import Callable

from ...bus.delivery import Agent, Stage
from ...bus.rabbitmq.worker import Worker
from ...errors import LibraryError, LibraryUnavailableError, OntologyError, UsageError
from ...log import log
from ..settings import Settings


def run_worker(
    stage: Stage, settings: Settings, build: Callable[[], Agent], metrics: tuple[str, int]
) -> None:
    """Work until SIGTERM. `build` is picklable; `metrics` is a host and a port."""
    library = None
    if stage == "retrieval":
        library = f"{platform.node()}:{settings.library_path.resolve()}"
        log.info("library", path=str(settings.library_path))
    worker = Worker(
        settings.broker_url,
        stage,
        build,
        seconds=settings.time_limit,
        megabytes=settings.memory_limit,
        library=library,
    )
    worker.metrics.serve(*metrics)
    try:
        worker.run()
    except LibraryUnavailableError:
        raise
    except (OntologyError, LibraryError) as error:
        # The status of a wrong call tells a supervisor that starting again will not help.
        raise UsageError(str(error), error.code) from None
