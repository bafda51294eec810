"""The commands that use the library."""

from ..arguments import Commands
from . import documents, questions, upkeep


def register(commands: Commands) -> None:
    for group in (documents, questions, upkeep):
        group.register(commands)
