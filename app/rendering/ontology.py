"""An ontology and its concepts as plain text."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from ...knowledge.concepts import LabelKind
from ...knowledge.views import ConceptDetails, ConceptLabel, ConceptNode, OntologyInfo, Relation

_WIDTH = 100
_LONGEST_LIST = 30


def render_info(info: OntologyInfo) -> str:
    relations = sum(info.relations.values())
    hierarchy = {
        "roots": info.roots,
        "levels": info.depth + 1,
        "is-a links": info.parent_links,
        "concepts with several parents": info.several_parents,
    }
    return _table(
        info.name,
        [
            ("concepts", f"{info.concepts:,} ({_counts(info.kinds)})"),
            ("left out", f"{info.deprecated:,} deprecated" if info.deprecated else ""),
            ("labelled", _counts(info.labels)),
            ("defined", _counts(info.definitions)),
            ("hierarchy", _counts(hierarchy)),
            ("relations", f"{relations:,} ({_counts(info.relations)})" if relations else ""),
            ("fingerprint", info.fingerprint),
        ],
    )


def render_found(node: ConceptNode) -> str:
    definition = textwrap.shorten(node.definition, _WIDTH - 4, placeholder=" …")
    return f"{node.label}  <{node.id}>" + (definition and f"\n    {definition}")


def render_concept(concept: ConceptDetails) -> str:
    languages = dict.fromkeys(label.language for label in concept.labels)
    names = {code: [each for each in concept.labels if each.language == code] for code in languages}
    return _table(
        f"{concept.label}  <{concept.id}>",
        [
            ("definition", concept.definition),
            *((f"labels {code}".strip(), _labels(labels)) for code, labels in names.items()),
            ("path", " > ".join(node.label for node in concept.path)),
            ("instance of" if concept.kind == "individual" else "is a", _names(concept.parents)),
            ("narrower", _names(concept.children)),
            *_relations(concept.relations, "{} →"),
            *_relations(concept.incoming_relations, "← {}"),
            ("homonym of", _names(concept.homonyms)),
        ],
    )


def _labels(labels: Iterable[ConceptLabel]) -> str:
    plain = (LabelKind.PREFERRED, LabelKind.ALTERNATIVE, LabelKind.NAME)
    return "; ".join(
        each.text + ("" if each.kind in plain else f" ({each.kind})") for each in labels
    )


def _relations(relations: Iterable[Relation], heading: str) -> list[tuple[str, str]]:
    groups = groupby(relations, lambda relation: relation.name)
    return [(heading.format(name), _names([r.concept for r in group])) for name, group in groups]


def _names(nodes: Sequence[ConceptNode]) -> str:
    rest = len(nodes) - _LONGEST_LIST
    names = "; ".join(node.label for node in nodes[:_LONGEST_LIST])
    return f"{names}; and {rest:,} more" if rest > 0 else names


def _counts(counts: Mapping[Any, int]) -> str:
    return ", ".join(f"{name or 'untagged'} {count:,}" for name, count in counts.items())


def _table(title: str, rows: list[tuple[str, str]]) -> str:
    filled = [(name, value) for name, value in rows if value]
    width = max(len(name) for name, _ in filled)
    lines = (
        textwrap.fill(
            value,
            _WIDTH,
            initial_indent=f"  {name:{width}}  ",
            subsequent_indent=" " * (width + 4),
            break_on_hyphens=False,
            break_long_words=False,
        )
        for name, value in filled
    )
    return "\n".join([title, *lines])
