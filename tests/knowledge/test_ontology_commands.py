import networkx as nx
import owlready2
import pytest

from support.cli import run
from support.ontologies import EXAMPLE, PREFIXES, write
from texminer import Texminer

PORTS = """:Structure a owl:Class ; rdfs:label "structure"@en, "estructura"@es .
:Port a owl:Class ; rdfs:label "port"@en, "puerto"@es ; rdfs:subClassOf :Structure .
:Quay a owl:Class ; rdfs:label "quay"@en, "muelle"@es ; skos:altLabel "wharf"@en ;
    skos:definition "A <solid> berth."@en ; skos:hiddenLabel "key"@en ;
    rdfs:subClassOf :Structure, [ owl:onProperty :part_of ; owl:someValuesFrom :Port ] .
:Spring a owl:Class ; rdfs:label "spring"@en, "muelle"@es ; rdfs:subClassOf :Structure ;
    :homonym_of :Quay .
:Vigo a :Port ; rdfs:label "Vigo"@en, "Vigo"@es .
"""


@pytest.fixture
def ports(tmp_path):
    return write(tmp_path, "ports.ttl", PREFIXES + PORTS)


def test_info(ports):
    (info,) = run("ontology", "info", ports, "--format", "json").records
    assert (info["concepts"], info["labels"]) == (5, {"en": 5, "es": 5})
    assert (info["relations"], info["depth"]) == ({"part_of": 1}, 2)
    assert "5 (class 4, individual 1)" in run("ontology", "info", "--ontology", ports).out


def test_find_puts_whole_labels_first(ports):
    records = run("ontology", "find", "PUÉR", "--ontology", ports, "--format", "json").records
    assert [record["label"] for record in records] == ["port"]
    (ontology,) = Texminer(ontology=ports, language="es").ontologies()
    assert [node.label for node in ontology.find("s")] == ["muelle", "estructura"]
    assert "No label contains" in run("ontology", "find", "dune", "--ontology", ports).err


def test_show(ports):
    lines = [
        " ".join(line.split())
        for line in run("ontology", "show", "wharf", "--ontology", ports).out.splitlines()
    ]
    assert lines[0] == f"quay <{EXAMPLE}Quay>"
    assert {"labels en quay; wharf; key (hidden)", "part_of → port", "homonym of spring"} < set(
        lines
    )
    assert (
        len(run("ontology", "show", "muelle", "--ontology", ports, "--format", "json").records) == 2
    )


@pytest.mark.parametrize("name", ["quays", "WHARVES", "muelles"])
def test_a_concept_may_be_named_in_the_plural(ports, name):
    assert f"<{EXAMPLE}Quay>" in run("ontology", "show", name, "--ontology", ports).out


@pytest.mark.parametrize("name", ["struct", "strucutre"])
def test_an_unknown_concept_gets_suggestions(ports, name):
    outcome = run("ontology", "show", name, "--ontology", ports)
    assert outcome.status == 2
    assert "Did you mean: structure?" in outcome.err


def test_the_tree_opens_a_level_at_a_time(ports):
    (ontology,) = Texminer(ontology=ports).ontologies()
    (root,) = ontology.children()
    assert (root.child_count, root.descendant_count) == (3, 4)
    assert [node.label for node in ontology.children(root.id)] == ["port", "quay", "spring"]
    assert [node.label for node in ontology.show("Vigo")[0].path] == ["structure", "port"]


@pytest.mark.parametrize(
    ("statements", "fault"),
    [
        ("", None),
        (":Structure rdfs:subClassOf :Quay .", "cycle"),
        (":Quay rdfs:subClassOf :Gone .", "dangling-parent"),
        (":Quay rdfs:subClassOf [ owl:onProperty :r ; owl:hasValue :Gone ] .", "dangling-relation"),
        (": owl:imports <http://example.invalid/gone> .", "missing-import"),
        (':Dune a owl:Class ; rdfs:label "dune"@en, "duna"@es .', "orphan"),
        (':Pier rdfs:subClassOf :Structure ; rdfs:label "pier"@en .', "missing-label"),
        (":Pier rdfs:subClassOf :Structure .", "missing-label"),
        (':Port skos:altLabel "Wharf"@en .', "shared-label"),
    ],
)
def test_check(tmp_path, statements, fault):
    more = "".join(f':P{n} a :Port ; rdfs:label "p{n}"@en, "p{n}"@es .' for n in range(9))
    path = write(tmp_path, "ports.ttl", PREFIXES + PORTS + more + statements)
    outcome = run("ontology", "check", path, "--format", "json")
    assert [record["fault"] for record in outcome.records] == ([fault] if fault else [])
    assert outcome.status == bool(fault)


def test_a_few_terms_in_another_language_are_no_fault(tmp_path):
    rows = "".join(f"term {number},en\n" for number in range(19))
    path = write(tmp_path, "terms.csv", f"term,language\n{rows}muelle,es\n")
    assert run("ontology", "check", path).status == 0


@pytest.mark.parametrize("suffix", ["ttl", "rdf"])
@pytest.mark.parametrize("format", ["owl", "skos"])
def test_an_export_loads_as_the_same_ontology(ports, tmp_path, format, suffix):
    output = tmp_path / f"copy.{suffix}"
    assert run("ontology", "export", ports, "--format", format, "--output", output).status == 0
    original, copy = Texminer(ontology=[ports, output]).ontologies()
    for label in ("quay", "Vigo"):
        (before,), (after,) = original.show(label), copy.show(label)
        for field in ("labels", "definitions", "parents", "relations", "homonyms"):
            assert getattr(after, field) == getattr(before, field)
    assert (copy.info().fingerprint == original.info().fingerprint) == (format == "owl")


def test_other_programs_read_the_exports(ports, tmp_path):
    run("ontology", "export", ports, "--output", tmp_path / "ports.owl")
    world = owlready2.World()
    world.get_ontology(str(tmp_path / "ports.owl")).load()
    assert world[EXAMPLE + "Quay"].part_of == [world[EXAMPLE + "Port"]]
    run("ontology", "export", ports, "--output", tmp_path / "ports.graphml")
    graph = nx.read_graphml(tmp_path / "ports.graphml")
    assert graph.nodes[EXAMPLE + "Quay"]["definition"] == "A <solid> berth."
    assert graph.edges[EXAMPLE + "Quay", EXAMPLE + "Port"]["relation"] == "part_of"


def test_an_export_goes_to_standard_output(ports):
    assert "skos:ConceptScheme" in run("ontology", "export", ports, "--format", "skos").out


def test_export_overwrites_nothing_unasked(ports):
    assert run("ontology", "export", ports, "--output", ports).status == 2
    assert ports.read_text() == PREFIXES + PORTS
