"""The training papers, read as a user's files are, and some made to look like other documents."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.corpora import Record, markdown, summary_set
from benchmarks.summary_sets import covering_ontologies
from texminer import Texminer
from texminer.agents.summarization.candidates import Candidates
from texminer.knowledge.ontologies import Ontologies
from texminer.text.document import Document
from texminer.text.structure import SectionRole

SETS = ("articles-en", "scisumm-en")
# Papers are all that may be learned from. These shares of them stand in for reports, manuals, plain
# text and other languages, so that the models also know what to do without each kind of evidence.
_NO_HEADINGS, _NO_ROLES, _NO_TITLE, _NO_VOCABULARY, _NO_ONTOLOGY = 0.1, 0.1, 0.1, 0.25, 0.3


class Example(NamedTuple):
    candidates: Candidates
    abstract: str
    uses_vocabulary: bool


def read_examples(data: Path) -> Iterator[Example]:
    chance = random.Random(0)
    for name in SETS:
        specs = covering_ontologies(data, name)
        ontologies = Ontologies.load(specs)
        names = [ontology.name for ontology in ontologies]
        with Texminer(ontology=specs) as miner:
            for record in summary_set(data, name, "train"):
                ontology = "none" if chance.random() < _NO_ONTOLOGY else chance.choice(names)
                document = _read(miner, record, ontology, chance)
                candidates = Candidates(document, ontologies.of(document))
                uses_vocabulary = chance.random() >= _NO_VOCABULARY
                if len(candidates):
                    yield Example(candidates, record["references"][0], uses_vocabulary)


def _read(miner: Texminer, record: Record, ontology: str, chance: random.Random) -> Document:
    if chance.random() < _NO_HEADINGS:
        record = record | {"sections": [part | {"heading": ""} for part in record["sections"]]}
    if chance.random() < _NO_TITLE:
        record = record | {"title": ""}
    document = miner.read(markdown(record), language="en", ontology=ontology)
    if chance.random() < _NO_ROLES:
        plain = tuple(replace(section, role=SectionRole.BODY) for section in document.sections)
        return replace(document, sections=plain)
    return document
