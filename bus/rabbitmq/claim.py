"""Being the one retrieval agent. Two libraries would each get half of the documents.

Each agent listens on a queue that serves one consumer at a time, and asks there who that is. An
exclusive queue would be a simpler lock, but RabbitMQ 4.2 keeps it for ever if its node is lost.
"""

import hashlib
import os

from ...errors import BrokerError, UsageError
from .channel import Channel, Delivery
from .parcel import Parcel
from .publisher import Publisher
from .topology import LIBRARY


class Claim:
    """`library` names a host and a file. The claim lasts as long as the channel."""

    def __init__(self, library: str, channel: Channel, publisher: Publisher) -> None:
        self._library = library
        self._digest = hashlib.sha256(os.fsencode(library)).digest()
        self._channel = channel
        self._publisher = publisher

    async def start(self) -> None:
        """Raises if another agent has the claim."""
        reply_queue = await self._channel.consume_replies()
        await self._channel.consume(LIBRARY, prefetch=1)
        await self._publisher.send(Parcel(key=LIBRARY, body=b"", reply_to=reply_queue))
        first = await self._channel.in_time(self._channel.receive())
        if first.parcel.key == LIBRARY:  # only the holder is asked
            await self._answer(first)
        elif first.parcel.body == self._digest:
            message = f"Another retrieval agent is serving {self._library}. This one stands by."
            raise BrokerError(message, "standing-by")
        else:
            raise UsageError(
                f"The retrieval agent on this broker holds a library other than {self._library}. "
                "Stop that agent first, or use another virtual host.",
                "other-library",
            )

    async def run(self) -> None:
        """Answer the agents that come later, until `stop`."""
        while delivery := await self._channel.receive():
            if delivery.parcel.key == LIBRARY:
                await self._answer(delivery)

    def stop(self) -> None:
        self._channel.stop_receiving()

    async def _answer(self, question: Delivery) -> None:
        if asker := question.parcel.reply_to:
            await self._publisher.offer(Parcel(key=asker, body=self._digest))
        self._channel.ack(question.tag)
