"""One AMQP message, cut down to the properties that Texminer reads."""

from typing import Any

from msgspec import Struct
from pika import BasicProperties, DeliveryMode

JSON = "application/json"
PACKED = "application/vnd.texminer+msgpack"
BYTES = "application/octet-stream"
UNREADABLE = "texminer-unreadable"
"""The header that stands in for headers which could not be decoded."""


class Parcel(Struct, frozen=True, kw_only=True, omit_defaults=True):
    exchange: str = ""
    key: str
    """The routing key: with no exchange, the name of a queue."""
    body: bytes
    content_type: str | None = None
    type: str | None = None
    headers: dict[str, Any] = {}
    timestamp: int | None = None
    reply_to: str | None = None
    correlation_id: bytes | None = None
    """Bytes, since some clients send a binary UUID."""

    def properties(self) -> BasicProperties:
        return BasicProperties(
            content_type=self.content_type,
            type=self.type,
            headers=self.headers or None,
            timestamp=self.timestamp,
            reply_to=self.reply_to,
            correlation_id=self.correlation_id,
            delivery_mode=DeliveryMode.Persistent,
        )


def received(exchange: str, key: str, properties: BasicProperties, body: bytes) -> Parcel:
    """What any client may have sent, in types that JSON, MessagePack and AMQP can all carry."""
    correlation = properties.correlation_id
    return Parcel(
        exchange=_plain(exchange),
        key=_plain(key),
        body=body,
        content_type=_text(properties.content_type),
        type=_text(properties.type),
        headers=_plain(properties.headers or {}),
        timestamp=properties.timestamp,
        reply_to=_text(properties.reply_to),
        correlation_id=correlation.encode() if isinstance(correlation, str) else correlation,
    )


def _text(value: str | bytes | None) -> str | None:
    """pika gives bytes for a property that is not UTF-8, and so names nothing that we know."""
    return value if isinstance(value, str) else None


def _plain(value: Any) -> Any:
    match value:
        case None | str() | bool() | float():
            return value
        case int():
            return int(value)
        case bytes():
            return value.decode(errors="replace")
        case list():
            return [_plain(item) for item in value]
        case dict():
            return {_plain(name): _plain(item) for name, item in value.items()}
        case _:
            return str(value)
