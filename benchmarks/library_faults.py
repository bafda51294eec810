"""Whether the library survives `add` being killed, and its disk filling up."""

import random
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.report import print_table
from tests.support.library_faults import add_until_full, add_until_killed, stored_ids
from texminer import Texminer

KILLS, FULL_DISKS = 20, 5


def _trial(fault: str, adds: list[Callable[[Path, int], set[str]]]) -> list[object]:
    """Each run resumes the library that the one before left."""
    reported: set[str] = set()
    sound = lost = 0
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "library.db")
        for add in adds:
            reported |= add(library, len(reported))
            lost += len(reported - stored_ids(library))
            with Texminer(library=library) as miner:
                sound += not miner.library.check()
    return [fault, len(adds), sound, len(reported), lost]


def run(data: Path) -> None:
    corpus, choose = data / "retrieval" / "med" / "corpus.jsonl.gz", random.Random(0)

    def kill(library: Path, done: int) -> set[str]:
        lines = done + choose.randint(1, 20)
        return add_until_killed(library, corpus, lines=lines, delay=choose.uniform(0, 0.03))

    def fill(library: Path, _: int) -> set[str]:
        size = library.stat().st_size if library.exists() else 0
        reported, errors = add_until_full(library, corpus, room=size + choose.randint(3, 9) * 10**5)
        if "Free some space" not in errors:
            raise RuntimeError(f"The disk did not fill: {errors}")
        return reported

    rows = [_trial("SIGKILL", [kill] * KILLS), _trial("No room to write", [fill] * FULL_DISKS)]
    print_table("Faults while adding", ["Fault", "Runs", "Sound after", "Reported", "Lost"], rows)
