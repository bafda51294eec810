"""Agents that only pass a document on. `python -m ... STAGE` runs one as a worker."""

import sys
from collections.abc import Iterator
from importlib import import_module

from msgspec.structs import replace

from texminer import Texminer
from texminer.app.service.worker import run_worker
from texminer.app.settings import load_settings
from texminer.bus.messages import Ingest, Message, Read, Summarized, Tagged, Work


class EmptyAgent:
    def __init__(self, *_: object) -> None:
        miner = Texminer(ontology="none", broker="")
        self._document = miner.read("A text.")
        self._summary = miner.summarize(self._document)

    def handle(self, message: Work) -> Iterator[Message]:
        match message:
            case Ingest():
                yield Read(replace(self._document, text=message.content.decode()), message.job)
            case Read():
                yield Tagged(message.document, message.job)
            case Tagged():
                yield Summarized(self._document, self._summary, message.job)


if __name__ == "__main__":
    # A child process could not find a class of `__main__`.
    agent = import_module(__spec__.name).EmptyAgent
    run_worker(sys.argv[1], load_settings(), agent)
