"""Messages as parcels, and back."""

from typing import Any, TypeVar

from msgspec.structs import replace

from ...text.columns import from_json, pack, to_json, unpack
from ..decoding import decode_message
from ..delivery import identify, stage_of
from ..messages import Failure, Ingest, Passages, Publication, Reply, Work
from ..queries import AnyQuery
from .ingest import headers_of, read_ingest
from .parcel import BYTES, JSON, PACKED, Parcel
from .topology import QUERIES, SUMMARIES, Lane, lane_of

T = TypeVar("T")


def encode_work(message: Work, awaited: bool) -> Parcel:
    queue = lane_of(stage_of(message), awaited).queue
    if isinstance(message, Ingest):
        headers = headers_of(message)
        return Parcel(key=queue, body=message.content, content_type=BYTES, headers=headers)
    if isinstance(message, AnyQuery):
        return Parcel(key=queue, body=to_json(message), content_type=JSON)
    # The names let a worker report a document whose body it cannot, or dare not, open.
    document, source = identify(message)
    headers: dict[str, Any] = {"document-id": document, "filename": source}
    if not isinstance(message, Passages):
        headers["store"] = message.job.store
    return Parcel(key=queue, body=pack(message), content_type=PACKED, headers=headers)


def decode_work(parcel: Parcel, lane: Lane) -> Work:
    """Raises `UsageError` for anything that this lane's agent cannot take."""
    if parcel.content_type != PACKED:
        if lane.stage == "reading":
            return read_ingest(parcel)
        if lane.queue == QUERIES:
            return decode_message(parcel.body, from_json, lane.stage, AnyQuery)
    return decode_message(parcel.body, unpack, lane.stage)


def forward(message: Work, lane: Lane, cause: Parcel) -> Parcel:
    """The next hop: in the same kind of lane, and with the same return address."""
    parcel = encode_work(message, lane.awaited)
    return replace(parcel, reply_to=cause.reply_to, correlation_id=cause.correlation_id)


def encode_publication(publication: Publication, cause: Parcel) -> Parcel:
    return _json_parcel(publication.summary, "summary", cause, SUMMARIES, publication.key)


def encode_reply(reply: Reply | Failure, cause: Parcel) -> Parcel | None:
    if not cause.reply_to:
        return None
    if isinstance(reply, Failure):
        return _json_parcel(reply, "failure", cause, "", cause.reply_to)
    return _json_parcel(reply.result, "result", cause, "", cause.reply_to)


def decode_reply(parcel: Parcel, result: type[T]) -> T | Failure:
    return from_json(parcel.body, Failure if parcel.type == "failure" else result)


def _json_parcel(value: Any, kind: str, cause: Parcel, exchange: str, key: str) -> Parcel:
    return Parcel(
        exchange=exchange,
        key=key,
        body=to_json(value),
        content_type=JSON,
        type=kind,
        correlation_id=cause.correlation_id,
    )
