"""`texminer ontology`."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, get_args

from ...errors import UsageError
from ...knowledge.views import ExportFormat
from ..rendering.ontology import render_concept, render_found, render_info
from .arguments import Commands, add_text_or_json, open_miner
from .console import remark, show, show_json, write_result
from .output_file import check_output, rdf_syntax, write_whole

if TYPE_CHECKING:
    from ...knowledge.browser import Browser

T = TypeVar("T")


def register(commands: Commands) -> None:
    group = commands.group(
        "ontology", "look into an ontology", example="texminer ontology show groyne"
    )

    def add(name: str, run: Callable[[Namespace], int], purpose: str, rest: str) -> ArgumentParser:
        return group.add(name, run, purpose, example=f"texminer ontology {name} {rest}")

    counting = add("info", info, "count concepts, labels and relations", "thesaurus.ttl")
    finding = add("find", find, "search the labels in every language", "espigón --limit 5")
    finding.add_argument("words", nargs="+", metavar="TEXT", help="a label, or a part of one")
    finding.add_argument(
        "--limit", type=int, default=20, metavar="N", help="at most N concepts (default: 20)"
    )
    showing = add("show", show_concept, "show all that is said of a concept", "groyne")
    showing.add_argument("words", nargs="+", metavar="CONCEPT", help="a label or an IRI")
    checking = add("check", check, "list cycles, orphans and faulty labels", "field.owl")
    for parser in (counting, finding, showing, checking):
        add_text_or_json(parser)
    exporting = add("export", export, "write it as one file", "--format skos --output coastal.ttl")
    exporting.add_argument(
        "--format",
        choices=get_args(ExportFormat),
        help="(default: owl; graphml for a .graphml file)",
    )
    exporting.add_argument(
        "--output", type=Path, metavar="FILE", help="RDF/XML for .owl, .rdf and .xml, else Turtle"
    )
    exporting.add_argument("--force", action="store_true", help="overwrite the file")
    for parser in (counting, checking, exporting):
        parser.add_argument("paths", nargs="*", metavar="PATH", help="the same as --ontology PATH")


def info(call: Namespace) -> int:
    _print([ontology.info() for ontology in _ontologies(call)], render_info, "\n\n", call)
    return 0


def find(call: Namespace) -> int:
    text = " ".join(call.words)
    found = [node for each in _ontologies(call) for node in each.find(text, call.limit)]
    if not found:
        remark(f"No label contains {text!r}.")
    _print(found, render_found, "\n", call)
    return 0


def show_concept(call: Namespace) -> int:
    details, refusals = [], []
    for ontology in _ontologies(call):
        try:
            details += ontology.show(" ".join(call.words))
        except UsageError as refusal:
            refusals.append(str(refusal))
    if not details:
        raise UsageError(" ".join(dict.fromkeys(refusals)), "unknown-concept")
    _print(details, render_concept, "\n\n", call)
    return 0


def check(call: Namespace) -> int:
    status = 0
    for ontology in _ontologies(call):
        findings = ontology.check()
        _print(findings, lambda finding: f"{finding.fault}: {finding.message}", "\n", call)
        counts = Counter(finding.fault for finding in findings)
        tally = ", ".join(f"{fault} {count:,}" for fault, count in counts.items())
        remark(f"{ontology.name}: {tally or 'no faults'}.")
        status |= bool(findings)
    return status


def export(call: Namespace) -> int:
    ontology, *others = _ontologies(call)
    if others:
        raise UsageError("Export one ontology at a time.")
    if call.output is None:
        write_result(ontology.export(call.format or "owl").decode().rstrip("\n"))
        return 0
    check_output(call.output, force=call.force)
    usual = "graphml" if call.output.suffix.lower() == ".graphml" else "owl"
    content = ontology.export(call.format or usual, rdf_syntax(call.output))
    write_whole(call.output.resolve(), content)
    remark(f"Wrote {ontology.name} to {call.output}.")
    return 0


def _ontologies(call: Namespace) -> Sequence["Browser"]:
    given = [*(call.ontology or ()), *getattr(call, "paths", ())]
    with open_miner(call, ontology=given or None) as miner:
        ontologies = miner.ontologies()
    if not ontologies:
        raise UsageError("The ontology is `none`. Name one with --ontology.")
    return ontologies


def _print(results: Sequence[T], render: Callable[[T], str], between: str, call: Namespace) -> None:
    if call.format == "json":
        for result in results:
            show_json(result)
    elif results:
        show(between.join(map(render, results)))
