"""Where the brokers are, and what to say when one fails. No message here holds a password."""

import random
import re
import ssl
from collections import deque
from collections.abc import Iterator
from urllib.parse import urlsplit

from pika import URLParameters, exceptions
from pika.spec import NOT_FOUND

from ...errors import BrokerError, UsageError

_HEARTBEAT_SECONDS = 15
# RabbitMQ's own ceiling. At pika's default, a larger message would close every consumer in turn.
_LARGEST_MESSAGE = 512 * 2**20
_LONGEST_PAUSE = 10.0


class RefusedError(BrokerError):
    """The broker closed a channel. `status` and `reason` are its AMQP reply code and text."""

    default_code = "broker-refused"

    def __init__(self, address: str, status: int, reason: str) -> None:
        fix = (
            "Delete the one that was declared in another way, and Texminer will declare its own."
            if "inequivalent" in reason
            else "Check the broker's log, and the user's permissions."
        )
        super().__init__(f"The broker at {address} refused: {reason}. {fix}")
        self.status = status
        self.reason = reason


def parse_brokers(urls: str) -> deque[URLParameters]:
    """The brokers in a list of AMQP URLs, separated by commas.

    Rotate it before connecting again: a node may take connections and yet be unable to serve.
    """
    return deque(map(_parse, re.split(r",\s*(?=amqps?://)", urls.strip())))


def _parse(url: str) -> URLParameters:
    try:
        parts = urlsplit(url)
        # An @ after the host means that a password was cut in two, and part taken for the host.
        if parts.scheme not in ("amqp", "amqps") or "@" in parts.path + parts.fragment:
            raise ValueError
        broker = URLParameters(url)
    except OSError as error:
        raise UsageError(f"Cannot load the broker URL's TLS files: {error.strerror}.") from None
    except (ValueError, TypeError, SyntaxError, AttributeError):
        raise UsageError(
            "The broker URL is not valid. Write amqp://USER:PASSWORD@HOST:PORT/VHOST (amqps:// "
            "for TLS), with any of / ? # @ in the password percent-encoded."
        ) from None
    if broker.heartbeat is None:
        broker.heartbeat = _HEARTBEAT_SECONDS
    broker.max_inbound_message_body_size = _LARGEST_MESSAGE
    return broker


def address_of(broker: URLParameters) -> str:
    return f"{broker.host}:{broker.port}"


def explain_refusal_to_connect(broker: URLParameters, cause: BaseException) -> BrokerError:
    address = address_of(broker)
    if isinstance(cause, exceptions.ProbableAuthenticationError) and "403" in str(cause):
        message = f"The broker at {address} refused the user or password. Check the broker URL."
        return BrokerError(message, "broker-login")
    if isinstance(cause, exceptions.ProbableAccessDeniedError) and "530" in str(cause):
        return BrokerError(
            f"The broker at {address} has no virtual host {broker.virtual_host!r} that this user "
            "may open. Create it, or correct the broker URL.",
            "broker-login",
        )
    if fault := _tls_fault(cause):
        return BrokerError(
            f"TLS with the broker at {address} failed ({fault.reason}). Check the port, and name "
            "the broker's certificate authority in the URL's ssl_options.",
            "broker-tls",
        )
    return BrokerError(
        f"Cannot reach the broker at {address}. Start it, or name another with --broker."
    )


def _tls_fault(cause: object) -> ssl.SSLError | None:
    """pika wraps the first fault of a connection in several layers of its own."""
    if isinstance(cause, ssl.SSLError):
        return cause
    wrapped = (*getattr(cause, "args", ()), *getattr(cause, "exceptions", ()))
    if inner := getattr(cause, "exception", None):
        wrapped = (*wrapped, inner)
    return next(filter(None, map(_tls_fault, wrapped)), None)


def explain_closure(address: str, cause: BaseException) -> BrokerError:
    if isinstance(cause, exceptions.ChannelClosedByBroker):
        return RefusedError(address, cause.reply_code, cause.reply_text)
    if isinstance(cause, exceptions.ConnectionBlockedTimeout):
        message = f"The broker at {address} is short of memory or disk, and takes no messages."
        return BrokerError(f"{message} Free some, then try again.", "broker-blocked")
    return interruption(address, type(cause).__name__)


def interruption(address: str, cause: str) -> BrokerError:
    message = f"Lost the broker at {address} ({cause}). Check that it is running."
    return BrokerError(message, "broker-lost")


def is_interruption(fault: BrokerError) -> bool:
    """Whether connecting and declaring again may mend it."""
    missing = isinstance(fault, RefusedError) and fault.status == NOT_FOUND
    return missing or fault.code == "broker-lost"


def pauses() -> Iterator[float]:
    """Seconds between attempts: doubling, and uneven so that workers do not return all at once."""
    pause = 0.25
    while True:
        yield pause * random.uniform(0.5, 1)
        pause = min(2 * pause, _LONGEST_PAUSE)
