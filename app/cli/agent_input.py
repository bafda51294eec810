"""`texminer agent NAME --input`: one message through one agent, with no broker."""

import sys
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ...bus.decoding import ABOUT_DOCUMENTS, decode_message
from ...bus.delivery import Closeable, Stage, deliver
from ...bus.messages import Failure, Job, Message, Passages, Publication, Reply, Work
from ...bus.options import Options
from ...bus.queries import AnyQuery
from ...errors import UsageError
from ...text.columns import from_json
from ..settings import Settings
from ..sources import Input, list_files
from ..wiring import build_agent
from .arguments import settings_of, summary_options
from .console import complain, show_json

_LENGTHS = ("words", "sentences", "ratio")
_READING_TYPES = ("ingest", "retag", "failure")


class _Kind(msgspec.Struct):
    type: str = ""
    operation: str = ""


def handle_input(call: Namespace) -> int:
    settings = settings_of(call)
    message = _read(call.input, call.stage, settings)
    if isinstance(message, Failure):
        show_json(message)  # the agent before this one has said what went wrong
        return 1
    if call.stage == "retrieval":
        from ..library.file import with_library_ontology

        settings = with_library_ontology(settings)
    agent = build_agent(call.stage, settings)
    try:
        outputs = deliver(agent, _with_options(message, call))
    finally:
        if isinstance(agent, Closeable):
            agent.close()
    result = _onward(outputs, summary=call.stage == "summarization" and call.emit != "document")
    if result is not None:
        show_json(result)
    if isinstance(result, Failure):
        complain(str(result))
        return 1
    return 0


def _read(path: str, stage: Stage, settings: Settings) -> Work | Failure:
    if stage == "reading" and path != "-" and not Path(path).exists():
        return _ingest(next(list_files([Path(path)])), settings)
    with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as stream:
        data = stream.read(2 * settings.max_bytes)  # room for a file's message, which is Base64
    kind = _kind(data)
    if stage == "reading" and kind.type not in _READING_TYPES:
        file = Input("-", data) if path == "-" else next(list_files([Path(path)]))
        return _ingest(replace(file, content=data), settings)
    if not (kind.type or kind.operation):
        raise UsageError(
            f"The {stage} agent takes one message as JSON. Pipe in the output of the agent before "
            "it, or of `texminer failed show`."
        )
    shape = AnyQuery if kind.operation else ABOUT_DOCUMENTS | Failure
    return decode_message(data, from_json, stage, shape)


def _kind(data: bytes) -> _Kind:
    try:
        return from_json(data, _Kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return _Kind()


def _ingest(file: Input, settings: Settings) -> Work | Failure:
    message = file.message(Job(), settings)
    if isinstance(message, Failure):
        complain(str(message))
    return message


def _with_options(message: Work, call: Namespace) -> Work:
    """The command's summary options take the place of those in the message."""
    given = summary_options(call)
    if not given or isinstance(message, AnyQuery):
        return message
    carried = message.options if isinstance(message, Passages) else message.job.options
    kept = msgspec.to_builtins(carried)
    if given.keys() & _LENGTHS:
        kept = {name: value for name, value in kept.items() if name not in _LENGTHS}
    options = Options.parse(kept | given)
    if isinstance(message, Passages):
        return replace(message, options=options)
    return replace(message, job=replace(message.job, options=options))


def _onward(outputs: list[Message], *, summary: bool) -> object:
    work = [output for output in outputs if not isinstance(output, Reply | Publication)]
    results = [output.result for output in outputs if isinstance(output, Reply)]
    results += [output.summary for output in outputs if isinstance(output, Publication)]
    return next(iter(results + work if summary else work + results), None)
