"""Agents that fail on demand. Child processes can import them."""

import os

from texminer.bus.messages import Reply


class FragileAgent:
    """Echoes a file's bytes, and dies on poison."""

    def __init__(self, stage):
        self.stage = stage

    def handle(self, message):
        if message.content == b"poison":
            os._exit(1)
        yield Reply(message.content)


class ScriptedAgent:
    """Runs a file as Python, and replies with its process id."""

    def handle(self, message):
        exec(message.content)
        yield Reply(os.getpid())
