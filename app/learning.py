"""Has documents read, and an ontology learned from them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..bus.delivery import Agent, Stage
from ..bus.local import LocalBus
from ..bus.messages import Failure, Job, Message, Reply, Tagged
from ..bus.options import checked
from ..errors import DocumentError
from ..knowledge.learning.candidates import Candidates, find_candidates
from ..knowledge.learning.corpus import Corpus
from ..knowledge.learning.extension import proposals
from ..knowledge.learning.learned import LearnedConcept
from ..knowledge.learning.learner import learn_concepts, usual_limit
from ..knowledge.learning.rules import rules_of
from ..knowledge.learning.table import TableFormat, as_table
from ..knowledge.learning.termhood import Ranking
from ..knowledge.ontologies import NONE, Ontologies
from ..knowledge.views import RdfSyntax
from ..log import log
from ..text.languages import get_language
from .requests import Requests
from .settings import Settings
from .sources import Sources
from .wiring import build_agent

FEWEST_WORDS = 500
Watch = Callable[[Iterable[Candidates | Failure]], Iterable[Candidates | Failure]]


class Learned(Struct, frozen=True):
    concepts: tuple[LearnedConcept, ...]
    """Language by language, the largest first, and best first within each."""
    failures: tuple[Failure, ...]
    """The files that could not be read."""

    def owl(self, syntax: RdfSyntax = "xml") -> bytes:
        from ..knowledge.learning.owl import as_owl

        return as_owl(self.concepts, syntax)

    def table(self, format: TableFormat = "tsv") -> bytes:
        return as_table(self.concepts, format)


class _Choices(Struct, forbid_unknown_fields=True):
    limit: Annotated[int, Meta(gt=0, le=100_000)] | None = None
    ranking: Ranking = "default"


def learn(
    settings: Settings,
    sources: Sources,
    *,
    extend: str | Path | None,
    watch: Watch,
    **options: object,
) -> Learned:
    choices = checked(options, _Choices)
    base = next(iter(Ontologies.load([str(extend)])), None) if extend else None
    corpora: dict[str, Corpus] = {}
    failures, concepts = [], []
    with ExitStack() as opened:
        for result in watch(_read(settings, sources)):
            if isinstance(result, Failure):
                failures.append(result)
                continue
            if result.language not in corpora:
                corpora[result.language] = opened.enter_context(
                    closing(Corpus(get_language(result.language)))
                )
            corpora[result.language].add(result)
        for corpus in _usable(corpora.values()):
            limit = choices.limit or usual_limit(corpus)
            if base is None:
                concepts += learn_concepts(corpus, choices.ranking, limit)
            else:
                found = learn_concepts(corpus, choices.ranking, max(limit, usual_limit(corpus)))
                concepts += proposals(found, base, corpus.language, limit)
    return Learned(tuple(concepts), tuple(failures))


def _read(settings: Settings, sources: Sources) -> Iterator[Candidates | Failure]:
    """Candidates are found where each document is read, so that `jobs` spreads that work too."""
    settings = replace(settings, ontology=(NONE,), exclude=(), broker=None)
    with closing(Requests(settings, _finding_bus)) as requests:
        yield from requests.each(
            sources, Job(store=False, options=requests.options({})), Candidates
        )


class _CandidateFinder:
    """Stands in the place of the summarization agent."""

    def handle(self, message: Tagged) -> Iterator[Message]:
        yield Reply(find_candidates(message.document))


def _finding_bus(settings: Settings, ontologies: Ontologies | None = None) -> LocalBus:
    def agent(stage: Stage) -> Agent:
        if stage == "summarization":
            return _CandidateFinder()
        return build_agent(stage, settings, ontologies)

    return LocalBus(agent)


def _usable(corpora: Iterable[Corpus]) -> list[Corpus]:
    usable, passed_over = [], []
    for corpus in sorted(corpora, key=lambda corpus: -corpus.word_count):
        code = corpus.language.code
        if not rules_of(corpus.language).shape:
            passed_over.append(f"terms are not learned in the language {code!r}")
        elif corpus.word_count < FEWEST_WORDS:
            passed_over.append(
                f"{corpus.word_count} words in {code!r} are too few; give {FEWEST_WORDS} or more"
            )
        else:
            usable.append(corpus)
    if not usable:
        cause = "; ".join(passed_over) or "no document could be read"
        raise DocumentError(f"There is too little to learn from: {cause}.", "too-small")
    for cause in passed_over:
        log.warning(f"Some documents were left out: {cause}.")
    return usable
