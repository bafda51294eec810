"""Adding many documents, so that an interrupted run takes up where it stopped."""

from collections.abc import Iterable, Iterator

from ...bus.messages import Failure, Ingest, Job
from ...bus.queries import Receipt, Renew, Submission
from ..requests import Requests
from ..sources import Sources

_BATCH_DOCUMENTS = 500
_BATCH_BYTES = 32_000_000


def add_documents(requests: Requests, sources: Sources, job: Job) -> Iterator[Receipt | Failure]:
    """Ask which of a batch the library holds, and send only the others to be read."""
    messages = requests.messages(sources, job, private=bool(requests.settings.broker))
    for batch in _batches(messages):
        results = _known_results(requests, batch)
        new = (message for message, result in zip(batch, results, strict=True) if result is None)
        replies = requests.bus.request(new, Receipt)
        yield from (next(replies) if result is None else result for result in results)


def _batches(messages: Iterable[Ingest | Failure]) -> Iterator[list[Ingest | Failure]]:
    batch: list[Ingest | Failure] = []
    size = 0
    for message in messages:
        batch.append(message)
        size += len(message.content) if isinstance(message, Ingest) else 0
        if len(batch) == _BATCH_DOCUMENTS or size > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _known_results(
    requests: Requests, batch: list[Ingest | Failure]
) -> list[Receipt | Failure | None]:
    offered = tuple(
        Submission(
            id=each.document_id(),
            digest=each.digest(),
            source=each.filename,
            origin=each.job.origin,
            submitted=each.job.submitted,
            options=each.job.options,
        )
        for each in batch
        if isinstance(each, Ingest)
    )
    held = iter(requests.one(Renew(submissions=offered), list[Receipt | None]) if offered else ())
    return [each if isinstance(each, Failure) else next(held) for each in batch]
