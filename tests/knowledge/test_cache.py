import subprocess
import sys

import pytest

from support.ontologies import PREFIXES, load, outline, turtle, write
from texminer.knowledge import cache
from texminer.knowledge.warnings import loading_warnings

IMPORTER = """<http://example.org/ports> a owl:Ontology ;
    owl:imports <http://example.invalid/2024/structures> .
:Quay a owl:Class ; rdfs:subClassOf :Wall ."""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TEXMINER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "ontologies"


def test_an_edit_is_seen(tmp_path):
    assert list(outline(turtle(tmp_path, ":Quay a owl:Class ."))) == ["quay"]
    assert list(outline(turtle(tmp_path, ":Pier a owl:Class ."))) == ["pier"]


def test_an_import_is_missed_then_found_then_edited(tmp_path):
    missing = next(loading_warnings(turtle(tmp_path, IMPORTER)))
    assert "http://example.invalid/2024/structures" in missing
    for label in ("wall", "bulkhead"):
        write(tmp_path, "structures.ttl", f'{PREFIXES}:Wall a owl:Class ; rdfs:label "{label}" .')
        ontology = turtle(tmp_path, IMPORTER)
        assert outline(ontology)["quay"] == [label]
        assert not list(loading_warnings(ontology))


def test_the_catalog_is_followed_and_imports_may_be_circular(tmp_path):
    back = "<a:walls> owl:imports <http://example.org/ports>, <http://www.w3.org/2004/02/skos/core>"
    write(tmp_path, "my imports/walls.ttl", f"{PREFIXES}{back} . :Wall a owl:Class .")
    write(
        tmp_path,
        "catalog-v001.xml",
        """<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog"><group>
        <uri name="http://example.invalid/2024/structures" uri="my%20imports/walls.ttl"/>
        </group></catalog>""",
    )
    ontology = turtle(tmp_path, IMPORTER)
    assert outline(ontology)["quay"] == ["wall"]
    assert not ontology.index.faults.missing_imports


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda whole: whole[:50], lambda whole: whole.replace(b"quay", b"pier")],
)
def test_a_damaged_cache_is_made_again(tmp_path, folder, damage):
    turtle(tmp_path, ":Quay a owl:Class .")
    (file,) = folder.iterdir()
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert outline(turtle(tmp_path, ":Quay a owl:Class .")) == {"quay": []}
    assert file.read_bytes() == whole


def test_an_unwritable_cache_is_no_fault(tmp_path, folder):
    folder.parent.write_text("a file where the folder should be")
    assert outline(turtle(tmp_path, ":Quay a owl:Class .")) == {"quay": []}


def test_the_cache_is_bounded(tmp_path, folder, monkeypatch):
    monkeypatch.setattr(cache, "KEPT_FILES", 2)
    for term in ("quay", "pier", "wall"):
        load(tmp_path, f"term\n{term}")
    assert len(list(folder.iterdir())) == 2


def test_a_cache_hit_imports_no_rdf_library(tmp_path, folder):
    turtle(tmp_path, ":Quay a owl:Class .")
    program = """import sys
from texminer.knowledge.ontologies import Ontologies
Ontologies.load(sys.argv[1:])
print(sys.modules.keys() & {"owlready2", "networkx", "pyoxigraph", "chardet"})"""
    command = [sys.executable, "-c", program, tmp_path / "ports.txt"]
    assert subprocess.check_output(command, text=True).strip() == "set()"
