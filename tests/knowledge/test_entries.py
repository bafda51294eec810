import sys

import networkx as nx
from hypothesis import given
from hypothesis import strategies as st

from support.ontologies import EXAMPLE, named, of_entries, outline, relations, turtle, write
from texminer.knowledge.concepts import Entry, Label


def test_skos_labels_notes_and_hierarchy(tmp_path):
    ontology = turtle(
        tmp_path,
        """:scheme a skos:ConceptScheme ; skos:prefLabel "Ports" .
        :c1 a skos:Concept ; skos:prefLabel "harbour"@en-GB, "harbor"@en-US, "puerto"@es ;
            skos:altLabel "haven"@en ; skos:hiddenLabel "harber"@en ; skos:narrower :c2 ;
            skos:scopeNote "Use for shelters."@en ; skos:definition "Un abrigo."@es .
        :c2 a skos:Concept ; xl:prefLabel [ a xl:Label ; xl:literalForm "marina"@en ] ;
            xl:altLabel :yacht ; skos:related :c1 ; skos:exactMatch <http://example.com/marina> .
        :yacht a xl:Label ; xl:literalForm "yacht harbour"@en .""",
    )
    harbour = named(ontology, "PUERTO")
    assert outline(ontology) == {"harbour": [], "marina": ["harbour"]}
    assert ontology.labels(harbour, "en") == ["harbour", "harbor", "haven", "harber"]
    assert ontology.definitions(harbour) == {"en": "Use for shelters.", "es": "Un abrigo."}
    assert ontology.label(harbour, "ja") == "harbour"
    assert relations(ontology, "yacht harbour") == [("related", "harbour")]


def test_the_name_in_the_iri_stands_in_for_a_label(tmp_path):
    ontology = turtle(
        tmp_path,
        """:QuayWall a owl:Class . :LNGTerminal a owl:Class . :dry_dock a owl:Class .
        :Pier a owl:Class ; rdfs:label "cais"@pt . :c17 a owl:Class ; rdfs:label "eclusa"@pt .""",
    )
    assert set(outline(ontology)) == {"quay wall", "LNG terminal", "dry dock", "pier", "eclusa"}


def test_relations_come_from_restrictions_definitions_and_individuals(tmp_path):
    ontology = turtle(
        tmp_path,
        """:Port a owl:Class . :Wall a owl:Class . :Sea a owl:Class .
        :partOf a owl:ObjectProperty . :R7 rdfs:label "located in"@en .
        :Quay a owl:Class ; rdfs:seeAlso :Sea ; owl:disjointWith :Sea ; owl:equivalentClass [
            owl:intersectionOf ( :Wall [ owl:onProperty :partOf ; owl:someValuesFrom :Port ] ) ] .
        :Either a owl:Class ; owl:equivalentClass [ owl:unionOf ( :Wall :Port ) ] .
        :Baltic a :Sea ; :depth "deep"^^xsd:integer .
        :Gdansk a owl:NamedIndividual, :Port ; :R7 :Baltic ; :page <http://example.com/> .""",
    )
    assert outline(ontology)["quay"] == ["wall"]
    assert outline(ontology)["either"] == []
    assert outline(ontology)["baltic"] == ["sea"]
    assert relations(ontology, "quay") == [("part_of", "port")]
    assert relations(ontology, "gdansk") == [("located_in", "baltic")]
    assert ontology.incoming_relations(named(ontology, "port")) == [
        ("part_of", named(ontology, "quay"))
    ]
    assert not ontology.index.faults.dangling_relations


def test_deprecated_terms_and_the_links_to_them_are_left_out(tmp_path):
    ontology = turtle(
        tmp_path,
        """:Old a owl:Class ; owl:deprecated true . :Older a owl:Class, owl:DeprecatedClass .
        :Quay a owl:Class ; owl:deprecated false ; rdfs:subClassOf :Old, :Gone, owl:Thing .""",
    )
    assert outline(ontology) == {"quay": []}
    assert ontology.index.faults.deprecated == 2
    assert ontology.index.faults.dangling_parents == [(EXAMPLE + "Quay", EXAMPLE + "Gone")]


def test_a_cycle_is_cut_below_the_member_that_has_another_parent(tmp_path):
    ontology = turtle(
        tmp_path,
        """:A rdfs:subClassOf :B . :B rdfs:subClassOf :C . :C rdfs:subClassOf :A, :Top .
        :Top a owl:Class .""",
    )
    assert outline(ontology) == {"a": ["b"], "b": ["c"], "c": ["top"], "top": []}
    assert ontology.index.faults.cycles == [[EXAMPLE + name for name in "ABC"]]


def test_loading_runs_no_code(tmp_path, monkeypatch):
    write(tmp_path, "planted_module.py", "")
    monkeypatch.syspath_prepend(tmp_path)
    annotation = "http://www.lesfleursdunormal.fr/static/_downloads/owlready_ontology.owl"
    turtle(
        tmp_path,
        f': a owl:Ontology ; <{annotation}#python_module> "planted_module" . :A a owl:Class .',
    )
    assert "planted_module" not in sys.modules


def test_labels_keep_their_backslashes_and_lose_their_control_characters(tmp_path):
    ontology = turtle(tmp_path, r':A a owl:Class ; rdfs:label " \\u0041 \"x\"^^<y> .\n\u001b 🌊" .')
    assert ontology.label(0, "en") == '\\u0041 "x"^^<y> . 🌊'


@given(st.lists(st.lists(st.integers(0, 7), max_size=3), min_size=8, max_size=8))
def test_any_graph_becomes_a_hierarchy_with_true_counts(parents):
    ontology = of_entries(
        [
            Entry(str(c), labels=[Label("x")], parents=list(map(str, row)))
            for c, row in enumerate(parents)
        ]
    )
    graph = nx.DiGraph((parent, c) for c in range(8) for parent in ontology.parents(c))
    graph.add_nodes_from(range(8))
    assert nx.is_directed_acyclic_graph(graph)
    depths = nx.multi_source_dijkstra_path_length(graph, ontology.roots)
    in_cycles = {int(iri) for cycle in ontology.index.faults.cycles for iri in cycle}
    for concept in range(8):
        assert set(ontology.descendants(concept)) == nx.descendants(graph, concept)
        assert set(ontology.ancestors(concept)) == nx.ancestors(graph, concept)
        assert ontology.descendant_count[concept] == len(ontology.descendants(concept))
        assert ontology.depth[concept] == depths[concept]
        assert concept in in_cycles or set(ontology.parents(concept)) == set(parents[concept])
