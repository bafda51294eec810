"""`--review`: a person strikes out terms that would be added to a question."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any

from ...errors import UsageError
from ..library import Library
from .console import remark


def add_review(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--review", action="store_true", help="first strike out terms added to the question"
    )


def reviewed(
    call: Namespace, library: Library, question: str | None, languages: Sequence[str] = ()
) -> dict[str, Any]:
    """With --review, the option `expansions`: the added terms that the person keeps."""
    if not call.review:
        return {}
    if not question or "-" in (getattr(call, "paths", None) or ()):
        raise UsageError("--review needs a query, and standard input free for your answer.")
    expansions = library.expand(question, languages=languages)
    if not expansions:
        remark("No terms are added to this question.")
        return {}
    numbered = {str(number): added for number, added in enumerate(expansions, 1)}
    for number, added in numbered.items():
        remark(f"{number:>3}. {added.term}  (for {added.of}, from {added.origin})")
    remark("Type the numbers to strike out, or `all`. Enter alone keeps every term.")
    struck = sys.stdin.readline().replace(",", " ").split()
    if struck == ["all"]:
        return {"expansions": ()}
    if unknown := next((number for number in struck if number not in numbered), None):
        raise UsageError(f"No term has the number {unknown}. Give numbers up to {len(numbered)}.")
    return {"expansions": [added.term for n, added in numbered.items() if n not in struck]}
