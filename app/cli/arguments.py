"""The arguments that several commands share."""

import os
import re
import sys
import textwrap
from argparse import PARSER, SUPPRESS, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NoReturn, get_args

from msgspec.structs import replace

from ...bus.options import DEFAULT_WORDS, Method, Options, Style
from ...errors import DocumentError, UsageError
from ..api import Texminer
from ..settings import Settings, load_settings, without_passwords
from ..sources import Input, Source, list_files

Run = Callable[[Namespace], int]

_COMMON = "common options"
_OPERAND_FORMS: dict[object, str] = {"+": "{}...", "*": "[{}...]", "?": "[{}]", PARSER: "{} ..."}
_MOST_JOBS = 16
_FILES_FOR_A_JOB = 25
"""Fewer are read in the time that a child process takes to start."""
_SETTINGS: dict[str, dict[str, Any]] = {
    "ontology": {
        "action": "append",
        "metavar": "coastal|none|[NAME=]PATH",
        "help": "the ontology to tag with; repeat it, and the best-covered one is used",
    },
    "exclude": {"action": "append", "metavar": "CONCEPT", "help": "leave out this branch"},
    "language": {"metavar": "CODE", "help": "the documents' language (default: detect it)"},
    "jobs": {"type": int, "metavar": "N", "help": "documents at once (default: by the cores)"},
    "library": {"metavar": "FILE", "help": "the library (default: in your data folder)"},
    "broker": {"metavar": "URL", "help": "RabbitMQ's address, such as amqp://localhost"},
}
_RARE_SETTINGS = [name for name in Settings.__struct_fields__ if name not in _SETTINGS]


class Parser(ArgumentParser):
    def __init__(self, **details: Any) -> None:
        super().__init__(formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False, **details)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:  # pyright: ignore
        """A query's `-word` is an exclusion and not an option. A leading space makes it so."""
        if self.get_default("dashed_words"):
            args = [f" {word}" if re.match(r"-(?![a-z]$)[^-\d]", word) else word for word in args]
        return super().parse_known_args(args, namespace)

    def format_help(self) -> str:
        """Each option is listed once, below the usage, and a command's own come first."""
        operands = (
            _OPERAND_FORMS.get(action.nargs, "{}").format(action.metavar or action.dest)
            for action in self._actions
            if not action.option_strings
        )
        self.usage = " ".join([self.prog, "[options]", *operands])
        self._action_groups.sort(key=lambda group: group.title == _COMMON)
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{without_passwords(message)}. See '{self.prog} --help'.")


class Commands:
    """The subcommands of a parser."""

    def __init__(self, parser: ArgumentParser) -> None:
        self._commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")

    def add(
        self, name: str, run: Run, purpose: str, *, example: str, service: bool = False
    ) -> ArgumentParser:
        """A command with the common options. A `service` logs each document that it handles."""
        parser = self._parser(name, purpose, example)
        parser.set_defaults(run=run, service=service)
        common = parser.add_argument_group(_COMMON, _rare_options())
        for setting, details in _SETTINGS.items():
            common.add_argument(_flag(setting), **details)
        for setting in _RARE_SETTINGS:
            common.add_argument(_flag(setting), help=SUPPRESS)
        common.add_argument(
            "--log-level",
            choices=("debug", "info", "warning", "error"),
            metavar="LEVEL",
            help="log each step: %(choices)s",
        )
        return parser

    def group(self, name: str, purpose: str, *, example: str) -> "Commands":
        return Commands(self._parser(name, purpose, example))

    def _parser(self, name: str, purpose: str, example: str) -> ArgumentParser:
        description = f"{purpose[0].upper()}{purpose[1:]}."
        epilog = f"example:\n  {example}"
        return self._commands.add_parser(name, help=purpose, description=description, epilog=epilog)


def _flag(setting: str) -> str:
    return f"--{setting.replace('_', '-')}"


@cache
def _rare_options() -> str:
    flags = ", ".join(map(_flag, _RARE_SETTINGS))
    return textwrap.fill(f"Besides those below: {flags}.", 76, break_on_hyphens=False)


def add_paths(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input"
    )


def add_text_or_json(parser: ArgumentParser) -> None:
    add_format_option(parser, ("text", "json"))


def add_format_option(parser: ArgumentParser, formats: Sequence[str]) -> None:
    parser.add_argument(
        "--format", choices=formats, default="text", metavar="F", help="%(choices)s"
    )


def add_length_options(parser: ArgumentParser) -> None:
    length = parser.add_argument_group("the length").add_mutually_exclusive_group()
    length.add_argument(
        "--words", type=int, metavar="N", help=f"at most N words (default: {DEFAULT_WORDS})"
    )
    length.add_argument("--sentences", type=int, metavar="N", help="at most N sentences")
    length.add_argument("--ratio", type=float, metavar="R", help="at most this share of the words")


def add_summary_options(parser: ArgumentParser, *, query: bool = True) -> None:
    add_length_options(parser)
    group = parser.add_argument_group("the summary")
    if query:
        group.add_argument("--query", metavar="Q", help="answer this question")
    group.add_argument("--method", choices=get_args(Method), metavar="M", help="%(choices)s")
    group.add_argument(
        "--weights", type=float, nargs=4, metavar="W", help="the weights of the method linear"
    )
    group.add_argument("--style", choices=get_args(Style), metavar="S", help="%(choices)s")
    group.add_argument("--output-language", metavar="CODE", help="quote sources in this language")
    for flag, purpose in {
        "--verbatim": "cut nothing from the sentences",
        "--domain-only": "turn away documents outside the ontology's field",
        "--explain": "say why each sentence was chosen",
    }.items():
        group.add_argument(flag, action="store_true", default=None, help=purpose)


def summary_options(call: Namespace) -> dict[str, Any]:
    """The summary options that the call gave, as keyword arguments for the API."""
    given = _given(call, Options.__struct_fields__)
    if "weights" in given:
        given.setdefault("method", "linear")
    if getattr(call, "format", None) == "html":
        given["include_text"] = True
    return {name: value for name, value in given.items() if name not in _SETTINGS}


def settings_of(call: Namespace) -> Settings:
    return load_settings(**_given(call, Settings.__struct_fields__))


def open_miner(call: Namespace, **overrides: Any) -> Texminer:
    return Texminer(**_given(call, Settings.__struct_fields__) | overrides)


def batch_of(call: Namespace) -> tuple[Settings, list[Input]]:
    """The call's files, and its settings with as many jobs as they are worth."""
    settings = settings_of(call)
    files = list(list_files(sources_of(call.paths, settings)))
    worthwhile = min(_cores(), _MOST_JOBS, len(files) // _FILES_FOR_A_JOB)
    return replace(settings, jobs=settings.jobs or max(worthwhile, 1)), files


def sources_of(paths: list[str], settings: Settings) -> list[Source]:
    if "" in paths:  # as from an unset shell variable; Path would take it for the current folder
        raise UsageError("A PATH is empty. Give a file, a folder or -.")
    return [_source(path, settings) for path in paths]


def _source(path: str, settings: Settings) -> Source:
    if re.match("https?://", path):
        refusal = DocumentError("Texminer fetches nothing. Download it first.", "missing")
        return Input(without_passwords(path), refusal)
    return _standard_input(settings) if path == "-" else Path(path)


def _standard_input(settings: Settings) -> Input:
    """Refused whole past the limit, since a collection cut short would lose records unseen."""
    content = sys.stdin.buffer.read(settings.max_bytes + 1)
    try:
        settings.check_size(len(content))
    except DocumentError as error:
        content = error
    return Input("-", content, place="stdin")


def _cores() -> int:
    """Those that this process may use, where the system tells."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _given(call: Namespace, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(call, name, None)) is not None}
