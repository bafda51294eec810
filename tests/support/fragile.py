"""An agent that echoes a file's bytes, and dies on poison. Child processes can import it."""

import os

from texminer.bus.messages import Reply


class FragileAgent:
    def __init__(self, stage):
        self.stage = stage

    def handle(self, message):
        if message.content == b"poison":
            os._exit(1)
        yield Reply(message.content)
