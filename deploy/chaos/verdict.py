"""What became of the documents, against what was promised."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ...app.api import Texminer


@dataclass(frozen=True)
class Verdict:
    stored: int
    failed: int
    repeats: int
    """Summaries that a subscriber saw again, which the promise allows."""
    breaches: dict[str, list[str]]
    """For each way in which the promise was broken, the documents concerned."""


def judge(
    miner: Texminer,
    library: Path,
    sent: set[str],
    poisoned: Mapping[str, set[str]],
    published: Counter[str],
) -> Verdict:
    """`poisoned` gives the reasons that each such document may fail with."""
    with Texminer(library=library) as local:
        stored = Counter(entry.id for entry in local.library.entries())
        faults = local.library.check()
    reasons = {failure.id: failure.error for failure in miner.service.failures()}
    good = sent - poisoned.keys()
    breaches = {
        "lost": sent - stored.keys() - reasons.keys(),
        "never published": good - published.keys(),
        "stored twice": {name for name, copies in stored.items() if copies > 1},
        "failed, though good": {f"{name} ({reasons[name]})" for name in good & reasons.keys()},
        "not failed for its poison": {n for n in poisoned if reasons.get(n) not in poisoned[n]},
        "faults in the library": faults,
    }
    return Verdict(
        stored=stored.total(),
        failed=len(reasons),
        repeats=published.total() - len(published),
        breaches={breach: sorted(names) for breach, names in breaches.items() if names},
    )
