"""`texminer failed list|show|retry|purge`."""

from argparse import Namespace

from ...errors import UsageError
from .arguments import Commands, add_text_or_json, open_miner
from .console import remark, show, show_json
from .service import add_limit


def register(commands: Commands) -> None:
    failed = commands.group(
        "failed",
        "look at, retry or delete what the agents failed on",
        example="texminer failed list",
    )
    parser = failed.add(
        "list", list_failures, "list the failures, with reasons", example="texminer failed list"
    )
    add_limit(parser, "only the first N")
    add_text_or_json(parser)
    parser = failed.add(
        "show",
        show_message,
        "print the message that failed",
        example="texminer failed show 3f2a9c41d07b88e5 | texminer agent reading --input -",
    )
    parser.add_argument("id", metavar="ID", help="as `texminer failed list` gives it")
    for name, run, purpose in (
        ("retry", retry, "send failed messages back to their agents"),
        ("purge", purge, "delete failed messages for good"),
    ):
        parser = failed.add(name, run, purpose, example=f"texminer failed {name} --all")
        parser.add_argument(
            "ids", nargs="*", metavar="ID", help="as `texminer failed list` gives them"
        )
        parser.add_argument("--all", action="store_true", help="every one")


def list_failures(call: Namespace) -> int:
    with open_miner(call) as miner:
        failures = miner.service.failures(call.limit)
    for failure in failures:
        if call.format == "json":
            show_json(failure)
        else:
            show(
                " ".join(f"{failure.id}  {failure.stage}  {failure.error}  {failure}".splitlines())
            )
    if not failures:
        remark("Nothing has failed.")
    return 0


def show_message(call: Namespace) -> int:
    with open_miner(call) as miner:
        show_json(miner.service.failed_message(call.id))
    return 0


def retry(call: Namespace) -> int:
    with open_miner(call) as miner:
        remark(f"Sent {len(miner.service.retry(_chosen(call))):,} back to the agents.")
    return 0


def purge(call: Namespace) -> int:
    with open_miner(call) as miner:
        remark(f"Deleted {len(miner.service.purge(_chosen(call))):,}.")
    return 0


def _chosen(call: Namespace) -> list[str] | None:
    if bool(call.ids) == call.all:
        raise UsageError("Give either ids from `texminer failed list`, or --all.")
    return call.ids or None
