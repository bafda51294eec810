"""Clause boundaries, nuclearity and relations within sentences, on three treebanks.

The markers were tuned on every other document, from the first. The rest are held out.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from benchmarks.corpora import Record, letters, letters_before, read_lines
from benchmarks.report import print_table
from texminer import Texminer

SETS = {"scidtb-en": "en", "gum-en": "en", "rststb-es": "es"}
_COUNTERPARTS = {
    "elaboration": r"elab-(?!process).*|elaboration-.*|elaboración",
    "interpretation": r"evaluation.*|interpretación|evaluación",
    "evidence": r"exp-evidence|explanation-evidence|evidencia",
    "background": r"bg-.*|context-background|fondo",
    "justification": r"exp-reason|cause|causal-cause|explanation-(justify|motivation)"
    r"|justificación|causa|motivación",
    "result": r"result|causal-result|resultado",
    "condition": r"condition|contingency-condition|condición|unless",
    "summary": r"summary|resumen",
    "reformulation": r"restatement-.*|reformulación",
    "circumstance": r"temporal|context-circumstance|circunstancia",
    "list": r"joint|joint-(list|disjunction)|lista|conjunción|disyunción",
    "sequence": r"progression|elab-process_step|joint-sequence|secuencia",
    "union": r"joint-other|unión",
}
"""The treebanks' labels for each of the thirteen relations. Others, such as purpose, have none."""
_MULTINUCLEAR = re.compile(
    r"joint.*|adversative-contrast|restatement-repetition"
    r"|lista|unión|secuencia|contraste|conjunción|disyunción"
)
_SPACE_AT_MARK = re.compile(r" (?=[,.;:)\]?!%]|'s\b|n't\b)|(?<=[(\[¿¡]) ")


class Unit(NamedTuple):
    """A clause that starts where one of the treebank's does."""

    is_first: bool
    is_nucleus: bool
    gold_is_nucleus: bool
    relation: str | None
    gold_relation: str | None


class Comparison(NamedTuple):
    """Places count a document's letters and digits, which reading leaves as they are."""

    gold: set[int]
    found: set[int]
    commas: set[int]
    units: list[Unit]


def run(data: Path) -> None:
    with Texminer(ontology="none") as miner:
        rows = [
            [
                name,
                half,
                *_scores([compare(miner, record, language) for record in records[first::2]]),
            ]
            for name, language in SETS.items()
            for records in [list(read_lines(data / "language" / f"discourse-{name}.jsonl.gz"))]
            for first, half in enumerate(("tuned", "held out"))
        ]
    header = ["Boundary F1", "At commas", "Nuclearity", "Commonest", "First is nucleus"]
    header += ["Relations scored", "Relation", "Commonest"]
    print_table("Discourse within sentences", ["Set", "Half", *header], rows)


def compare(miner: Texminer, record: Record, language: str) -> Comparison:
    tags = miner.tag(_SPACE_AT_MARK.sub("", " ".join(record["tokens"])).encode(), language=language)
    at_token = [0, *accumulate(len(letters(token)) for token in record["tokens"])]
    at_offset = letters_before(tags.text)
    if at_token[-1] != at_offset[-1]:
        # Reading took some of it for markup, so nothing can be aligned and all of it is missed.
        return Comparison({at_token[each] for each in record["unit_starts"][1:]}, set(), set(), [])
    sentences = [at_offset[sentence.start] for sentence in tags.sentences]
    clauses = {at_offset[c.start]: c for sentence in tags.sentences for c in sentence.clauses}
    gold = {at_token[first] for first in record["unit_starts"]}
    commas = {at_offset[found.end()] for found in re.finditer(", ", tags.text)}
    units = [
        Unit(place in sentences, clause.is_nucleus, is_nucleus, clause.relation, relation)
        for place, is_nucleus, relation in _gold_units(record, at_token, sentences)
        if (clause := clauses.get(place))
    ]
    return Comparison(*(each - {*sentences} for each in (gold, set(clauses), commas)), units)


def _gold_units(
    record: Record, at_token: list[int], sentences: list[int]
) -> Iterator[tuple[int, bool, str | None]]:
    """The units of the sentences that have a relation within them."""
    heads: dict[int, tuple[int, str]] = {}
    for relation in record["relations"]:
        own, head = (at_token[relation[part][0][0]] for part in ("dependent", "head"))
        if bisect_right(sentences, own) == bisect_right(sentences, head) and own != head:
            heads[own] = head, relation["original_label"]
    for place in sorted({*heads, *(head for head, _ in heads.values())}):
        top = place
        while top in heads and _MULTINUCLEAR.fullmatch(heads[top][1]):
            top = heads[top][0]
        label = heads[place][1] if place in heads else ""
        names = (name for name, labels in _COUNTERPARTS.items() if re.fullmatch(labels, label))
        yield place, top not in heads, next(names, None)


def _scores(documents: Sequence[Comparison]) -> list[object]:
    def f1(field: str) -> str:
        pairs = [(each.gold, getattr(each, field)) for each in documents]
        right = sum(len(gold & given) for gold, given in pairs)
        return _percent(2 * right, sum(len(gold) + len(given) for gold, given in pairs))

    units = [unit for each in documents for unit in each.units]
    related = [unit for unit in units if unit.gold_relation]
    return [
        f1("found"),
        f1("commas"),
        _percent(sum(unit.is_nucleus == unit.gold_is_nucleus for unit in units), len(units)),
        _percent(max(Counter(unit.gold_is_nucleus for unit in units).values()), len(units)),
        _percent(sum(unit.is_first == unit.gold_is_nucleus for unit in units), len(units)),
        len(related),
        _percent(sum(unit.relation == unit.gold_relation for unit in related), len(related)),
        _percent(max(Counter(unit.gold_relation for unit in related).values()), len(related)),
    ]


def _percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}"
