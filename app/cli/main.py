# PYTHON_ARGCOMPLETE_OK
"""The `texminer` command."""

import io
import os
import sys
from collections.abc import Sequence

import argcomplete

from ... import __version__
from ...errors import TexminerError, UsageError
from . import (
    agent,
    evaluate,
    learn,
    library,
    ontology,
    serve,
    service,
    service_failed,
    summarize,
    tag,
)
from .arguments import Commands, Parser
from .console import complain, set_up_logs

_GROUPS = (
    summarize,
    tag,
    library,
    ontology,
    learn,
    evaluate,
    serve,
    agent,
    service,
    service_failed,
)
_INTERRUPTED = 130


def build_parser() -> Parser:
    parser = Parser(
        prog="texminer",
        description="Summarize, tag and search technical documents with an ontology.",
        epilog="example:\n  texminer summarize paper.pdf --words 120",
    )
    parser.add_argument("-V", "--version", action="version", version=f"texminer {__version__}")
    commands = Commands(parser)
    for group in _GROUPS:
        group.register(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """The exit status is 0, 1 if anything failed, or 2 for a wrong call."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = build_parser()
    argcomplete.autocomplete(parser)
    if not (sys.argv[1:] if arguments is None else arguments):
        parser.print_help(sys.stderr)
        return 2
    try:
        call = parser.parse_args(arguments)
        set_up_logs(call.log_level, service=call.service)
        status = call.run(call)
        sys.stdout.flush()
    except TexminerError as error:
        complain(str(error))
        return 2 if isinstance(error, UsageError) else 1
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Keep the flush at exit from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        complain(f"{error.filename or 'Output'}: {error.strerror or error}.")
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
