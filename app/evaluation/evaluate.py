"""Runs summary methods over a set, and scores them."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ...bus.messages import Failure
from ...bus.options import DEFAULT_WORDS
from ...errors import DocumentError
from ...text.document import Document
from ...text.languages import get_language
from ...text.rouge import rouge
from ...text.summary import Summary
from ..requests import succeeded
from .choice import Choice, chosen, ideal
from .records import Record
from .scores import MethodScores, Outcome, method_scores

if TYPE_CHECKING:
    from ..api import Texminer


class Evaluation(Struct, frozen=True):
    methods: tuple[MethodScores, ...]
    failures: tuple[Failure, ...]
    """The records that could not be read. No method is scored on them."""


def evaluate(
    miner: "Texminer", records: Iterable[Record], methods: Sequence[str], options: dict[str, Any]
) -> Evaluation:
    outcomes: dict[str, list[Outcome]] = {method: [] for method in methods}
    failures = []
    for number, record in enumerate(records, 1):
        files = [document.as_markdown() for document in record.documents or [record]]
        language = (record.lang or "").lower().partition("-")[0] or None
        try:
            documents = list(map(succeeded, miner.read_each(files, language=language)))
        except DocumentError as error:
            name = str(record.id or number)
            failures.append(Failure.of(error, stage="reading", id=name, source=f"record {name}"))
            continue
        asked = {"query": record.query or None} | options
        summaries = [miner.summarize(documents, method=method, **asked) for method in outcomes]
        wanted = ideal(record, documents, _room(summaries, options))
        for scored, summary in zip(outcomes.values(), summaries, strict=True):
            scored.append(outcome(summary, record, documents, wanted))
    if not any(outcomes.values()):
        cause = f" {failures[0]}" if failures else ""
        raise DocumentError(f"The set has no record that can be scored.{cause}", "empty")
    scores = tuple(method_scores(method, scored) for method, scored in outcomes.items())
    return Evaluation(scores, tuple(failures))


def outcome(
    summary: Summary, record: Record, documents: Sequence[Document], wanted: Choice
) -> Outcome:
    taken = chosen(summary, documents)
    overlap = rouge(summary.text, record.references, summary.language)
    return Outcome(overlap, len(taken & wanted), len(taken), len(wanted))


def _room(summaries: Sequence[Summary], options: dict[str, Any]) -> int:
    """The ideal extract's length: the limit in words, or else that of the longest summary."""
    if options.get("sentences") or options.get("ratio"):
        return max(get_language(each.language).count_words(each.text) for each in summaries)
    return options.get("words") or DEFAULT_WORDS
