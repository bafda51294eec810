"""Builds agents from settings, and connects them to a bus. Each import waits until it is needed."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..bus.delivery import Agent, Bus, Stage
from ..bus.local import LocalBus
from ..log import log
from .settings import Settings

if TYPE_CHECKING:
    from ..knowledge.ontologies import Ontologies


def connect(
    settings: Settings, local: Callable[..., LocalBus], ontologies: Callable[[], "Ontologies"]
) -> Bus:
    """`local` builds the agents of this process, or of each child, as `local_bus` does."""
    if settings.broker:
        from ..bus.rabbitmq.client import RabbitBus

        return RabbitBus(settings.broker)
    if settings.jobs and settings.jobs > 1:
        from ..bus.pool import PoolBus

        ontologies()  # compiles, warns or fails once here, and not in every child
        return PoolBus(
            partial(local, settings),
            settings.jobs,
            seconds=settings.time_limit,
            megabytes=settings.memory_limit,
        )
    return local(settings, ontologies())


def local_bus(settings: Settings, ontologies: "Ontologies | None" = None) -> LocalBus:
    if ontologies is None:
        ontologies = load_ontologies(settings)
    return LocalBus(partial(build_agent, settings=settings, ontologies=ontologies))


def load_ontologies(settings: Settings) -> "Ontologies":
    from ..knowledge.ontologies import Ontologies

    ontologies = Ontologies.load(settings.ontology, settings.exclude, settings.domain_threshold)
    for warning in ontologies.warnings:
        log.warning(warning)
    return ontologies


def build_agent(stage: Stage, settings: Settings, ontologies: "Ontologies | None" = None) -> Agent:
    if ontologies is None:
        ontologies = load_ontologies(settings)
    match stage:
        case "reading":
            from ..agents.reading.agent import ReadingAgent

            return ReadingAgent(ontologies, settings, settings.language)
        case "disambiguation":
            from ..agents.disambiguation.agent import DisambiguationAgent

            return DisambiguationAgent(ontologies)
        case "summarization":
            from ..agents.summarization.agent import SummarizationAgent

            return SummarizationAgent(ontologies)
        case "retrieval":
            from ..agents.retrieval.agent import RetrievalAgent
            from .library.file import ontology_choice

            lock_wait = settings.time_limit / 10  # a locked library must not look like a time-out
            choice = ontology_choice(settings)
            return RetrievalAgent(settings.library_path, ontologies, choice, lock_wait)
