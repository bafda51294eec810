"""Locks that the broker keeps: an exclusive queue belongs to one connection while it lasts."""

import hashlib

from pika.spec import RESOURCE_LOCKED

from ...errors import BrokerError
from .brokers import RefusedError
from .link import Link

_LIBRARY = "texminer.library"
OTHER_LIBRARY = "other-library"


async def claim(link: Link, name: str) -> bool:
    channel = await link.channel()
    try:
        await channel.call(channel.raw.queue_declare, name, exclusive=True)
    except RefusedError as refusal:
        if refusal.status != RESOURCE_LOCKED:
            raise
        return False
    await channel.close()
    return True


async def claim_library(link: Link, library: str) -> None:
    """Become the one retrieval agent. Two libraries would each get half of the documents."""
    if not await claim(link, f"{_LIBRARY}.{hashlib.sha256(library.encode()).hexdigest()[:16]}"):
        message = f"Another retrieval agent is serving {library}. This one stands by."
        raise BrokerError(message, "standing-by")
    if not await claim(link, _LIBRARY):
        raise BrokerError(
            f"The retrieval agent on this broker holds a library other than {library}. "
            "Stop that agent first, or use another virtual host.",
            OTHER_LIBRARY,
        )
