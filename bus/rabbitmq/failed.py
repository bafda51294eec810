"""What `texminer.failed` holds: a failure, and enough to run its message again.

The usual form is the failure's JSON with the original inside. The other is the original itself,
with the reason in its headers: the broker dead-letters that way, and it needs no more room.
"""

import time

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ...errors import BrokerError
from ...text.columns import from_json, to_json
from ..messages import Failure
from .ingest import identify_parcel, own_headers
from .parcel import JSON, Parcel
from .topology import DELIVERY_LIMIT, FAILURES, INGEST, LANES, Lane

_FAILURE = "texminer-failure"
_QUEUE = "x-first-death-queue"
WORKER_LOST = BrokerError(
    f"Its worker was lost {DELIVERY_LIMIT} times. Give workers more memory than their "
    "memory_limit, then retry it.",
    "worker-lost",
)
_DEATHS = {
    "delivery_limit": WORKER_LOST,
    "expired": BrokerError(
        "The expiration that its sender set passed before an agent took it. Retry it.", "expired"
    ),
}
_UNEXPLAINED = BrokerError(
    "It was rejected with no reason given. Retry it, and read the log.", "rejected"
)


class Kept(Struct, frozen=True):
    failure: Failure
    original: Parcel
    """Addressed to the queue that it failed in."""

    @property
    def lane(self) -> Lane:
        return _lane(self.original.key)


class _Enclosure(Struct):
    original: Parcel


def resendable(parcel: Parcel, lane: Lane) -> Parcel:
    """The same message for the same queue, with its count of deliveries forgotten."""
    return replace(parcel, exchange="", key=lane.queue, headers=own_headers(parcel))


def as_json(kept: Kept) -> Parcel:
    return Parcel(
        exchange=FAILURES,
        key=_key(kept.failure),
        body=to_json(msgspec.to_builtins(kept.failure) | {"original": kept.original}),
        content_type=JSON,
        type="failure",
        timestamp=int(time.time()),
        correlation_id=kept.original.correlation_id,
    )


def as_original(kept: Kept) -> Parcel:
    reason = {_FAILURE: to_json(kept.failure).decode(), _QUEUE: kept.original.key}
    headers = kept.original.headers | reason
    return replace(kept.original, exchange=FAILURES, key=_key(kept.failure), headers=headers)


def read_kept(parcel: Parcel) -> Kept:
    """Either form. Whatever else was put in the queue is taken for a file to read."""
    lane = _lane(parcel.headers.get(_QUEUE))
    original = resendable(parcel, lane)
    try:
        if _FAILURE in parcel.headers:
            return Kept(from_json(str(parcel.headers[_FAILURE]), Failure), original)
        if parcel.type == "failure" and _QUEUE not in parcel.headers:
            original = from_json(parcel.body, _Enclosure).original
            return Kept(from_json(parcel.body, Failure), resendable(original, _lane(original.key)))
    except msgspec.DecodeError:
        pass
    error = _DEATHS.get(str(parcel.headers.get("x-first-death-reason")), _UNEXPLAINED)
    document, source = identify_parcel(original)
    return Kept(Failure.of(error, stage=lane.stage, id=document, source=source), original)


def _key(failure: Failure) -> str:
    return f"{failure.stage}.{failure.error}"


def _lane(queue: object) -> Lane:
    lanes = {lane.queue: lane for lane in LANES}
    return lanes.get(str(queue), lanes[INGEST])
