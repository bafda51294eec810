"""One owlready2 world that holds every module's triples."""

import io
import re
from collections.abc import Iterable
from typing import Any

import owlready2

from .vocabulary import TEXMINER

Links = dict[str, list[tuple[str, str]]]
"""For each predicate, its subjects and objects. A blank node's name starts with `_:`."""
Texts = dict[str, list[tuple[str, str, str]]]
"""For each predicate, its subjects, texts and language tags."""

_DATATYPE = re.compile(rb'"\^\^<[^>"\n]*> \.\n')


def read_world(modules: Iterable[bytes]) -> tuple[Links, Texts]:
    """The statements of these N-Triples, in the order written and without repeats.

    owlready2's `load` fetches imports and runs any module named in a `python_module` annotation,
    and its `classes` omits SKOS and RDFS. So this fills and reads the quadstore directly.
    """
    world: Any = owlready2.World()  # it has no type hints
    try:
        # owlready2 raises on a malformed number, and no typed value is needed as more than text.
        triples = io.BytesIO(_DATATYPE.sub(b'" .\n', b"".join(modules)))
        world.get_ontology(TEXMINER + "modules#").graph.parse(triples, format="ntriples")
        query = world.graph.execute
        names = _Names(query("SELECT storid, iri FROM resources"))
        links: Links = {}
        for subject, predicate, target in query("SELECT s, p, o FROM objs ORDER BY rowid"):
            links.setdefault(names[predicate], []).append((names[subject], names[target]))
        texts: Texts = {}
        for subject, predicate, text, tag in query("SELECT s, p, o, d FROM datas ORDER BY rowid"):
            language = tag[1:] if isinstance(tag, str) else ""
            texts.setdefault(names[predicate], []).append((names[subject], str(text), language))
        return links, texts
    finally:
        world.close()


class _Names(dict[int, str]):
    def __missing__(self, blank_node: int) -> str:
        return f"_:{blank_node}"
