import gzip
import io
import json
import tarfile
import zipfile

import pytest

from support.ontologies import EXAMPLE, PREFIXES, load, named, outline, relations, write
from texminer.errors import OntologyError
from texminer.knowledge.loading import load_ontology, modules

RDFS = "http://www.w3.org/2000/01/rdf-schema#"
TURTLE = f"""{PREFIXES}:Wall a owl:Class ; rdfs:label "wall" .
:Quay a owl:Class ; rdfs:label "quay", "muelle de cañón"@es ; rdfs:subClassOf :Wall ."""
N_TRIPLES = f"""# a comment
<{EXAMPLE}Wall> <{RDFS}label> "wall" .
<{EXAMPLE}Quay> <{RDFS}label> "quay" .
<{EXAMPLE}Quay> <{RDFS}label> "muelle de ca\\u00F1ón"@es .
<{EXAMPLE}Quay> <{RDFS}subClassOf> <{EXAMPLE}Wall> .
"""
RDF_XML = f"""<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE rdf:RDF [ <!ENTITY ports "{EXAMPLE}"> ]>
<!-- a comment -->
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:rdfs="{RDFS}">
  <rdfs:Class rdf:about="&ports;Wall"><rdfs:label>wall</rdfs:label></rdfs:Class>
  <rdfs:Class rdf:about="&ports;Quay">
    <rdfs:label>quay</rdfs:label><rdfs:label xml:lang="es">muelle de cañón</rdfs:label>
    <rdfs:subClassOf rdf:resource="&ports;Wall"/>
  </rdfs:Class>
</rdf:RDF>"""
OWL_XML = f"""<?xml version="1.0"?>
<Ontology xmlns="http://www.w3.org/2002/07/owl#" ontologyIRI="{EXAMPLE[:-1]}">
  <Prefix name="rdfs" IRI="{RDFS}"/>
  <Declaration><Class IRI="#Wall"/></Declaration>
  <Declaration><Class IRI="#Quay"/></Declaration>
  <SubClassOf><Class IRI="#Quay"/><Class IRI="#Wall"/></SubClassOf>
  <AnnotationAssertion><AnnotationProperty abbreviatedIRI="rdfs:label"/><IRI>#Wall</IRI>
    <Literal>wall</Literal></AnnotationAssertion>
  <AnnotationAssertion><AnnotationProperty abbreviatedIRI="rdfs:label"/><IRI>#Quay</IRI>
    <Literal>quay</Literal></AnnotationAssertion>
  <AnnotationAssertion><AnnotationProperty abbreviatedIRI="rdfs:label"/><IRI>#Quay</IRI>
    <Literal xml:lang="es">muelle de cañón</Literal></AnnotationAssertion>
</Ontology>"""
JSON_LD = json.dumps(
    {
        "@context": {"rdfs": RDFS},
        "@graph": [
            {"@id": EXAMPLE + "Wall", "@type": "rdfs:Class", "rdfs:label": "wall"},
            {
                "@id": EXAMPLE + "Quay",
                "rdfs:label": ["quay", {"@value": "muelle de cañón", "@language": "es"}],
                "rdfs:subClassOf": {"@id": EXAMPLE + "Wall"},
            },
        ],
    }
)
N_QUADS = N_TRIPLES.replace(" .\n", f" <{EXAMPLE}graph> .\n")
OBO = r"""format-version: 1.2
ontology: port

[Term]
id: PORT:1
name: wall ! a comment

[Term]
id: PORT:2
name: quay
def: "A \"solid\" berth." [ref:1]
synonym: "wharf" EXACT []
synonym: "landing" BROAD []
property_value: has_relational_adjective "quayside" xsd:string
is_a: PORT:1 {source="ref:2"} ! wall
relationship: X:50 PORT:4 ! harbour

[Term]
id: PORT:3
name: staithe
is_obsolete: true

[Term]
id: PORT:4
name: harbour

[Instance]
id: PORT:5
name: Example Harbour
instance_of: PORT:4

[Typedef]
id: X:50
name: part of
"""
SAVINGS = {
    "plain": str.encode,
    "gzipped": lambda text: gzip.compress(text.encode()),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("text", [TURTLE, N_TRIPLES, N_QUADS, RDF_XML, OWL_XML, JSON_LD], ids=len)
def test_each_syntax_is_known_by_its_content(tmp_path, text, saving):
    ontology = load(tmp_path, SAVINGS[saving](text))
    assert outline(ontology) == {"quay": ["wall"], "wall": []}
    assert ontology.label(ontology.number(EXAMPLE + "Quay"), "es") == "muelle de cañón"
    assert ontology.fingerprint == load(tmp_path, TURTLE).fingerprint


@pytest.mark.parametrize("saving", SAVINGS)
def test_obo(tmp_path, saving):
    ontology = load(tmp_path, SAVINGS[saving](OBO))
    quay = named(ontology, "landing")
    assert outline(ontology) == {
        "wall": [],
        "quay": ["wall"],
        "harbour": [],
        "Example Harbour": ["harbour"],
    }
    assert ontology.iri(quay) == "http://purl.obolibrary.org/obo/PORT_2"
    assert ontology.labels(quay) == ["quay", "wharf", "quayside"]
    assert ontology.definition(quay, "en") == 'A "solid" berth.'
    assert relations(ontology, "quay") == [("part_of", "harbour")]


def test_iris_and_language_tags_that_are_not_strictly_valid(tmp_path):
    ontology = load(tmp_path, RDF_XML.replace(";Wall", ";Sea Wall").replace('"es"', '"es_MX"'))
    assert outline(ontology) == {"quay": ["wall"], "wall": []}
    assert ontology.iri(named(ontology, "wall")) == EXAMPLE + "Sea%20Wall"
    assert ontology.label(named(ontology, "quay"), "es") == "muelle de cañón"


def test_a_folder_and_its_archives_are_one_ontology(tmp_path):
    files = {
        "top.ttl": PREFIXES + ":Wall a owl:Class .",
        "berths/quays.ttl": PREFIXES + ":Quay rdfs:subClassOf :Wall .",
        ".git/old.ttl": "not Turtle",
        "pom.xml": "<project></project>",
        "build.xml": '<project xmlns="http://example.org/build"><name>a</name></project>',
        "README.md": "# Ports",
    }
    with zipfile.ZipFile(tmp_path / "ports.zip", "w") as zipped:
        for name, content in files.items():
            zipped.write(write(tmp_path / "ports", name, content), name)
    with tarfile.open(tmp_path / "ports.tar.gz", "w:gz") as tarred:
        tarred.add(tmp_path / "ports", "./ports")
    for name in ("ports", "ports.zip", "ports.tar.gz"):
        assert outline(load_ontology(tmp_path / name, "ports")) == {"quay": ["wall"], "wall": []}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (PREFIXES + ":Wall a owl:Class\n:Quay a owl:Class .", 8),
        (N_TRIPLES + "<a:b> <a:c> .\n", 6),
        (RDF_XML.replace("</rdfs:Class>\n</", "</"), 9),
        (RDF_XML.replace("<rdfs:subClassOf ", '<rdfs:subClassOf rdf:nodeID="n" '), 8),
        (OWL_XML.replace("</SubClassOf>", ""), 13),
        (OWL_XML.replace('<Class IRI="#Quay"/><Class', "<Class"), 6),
        ('{"@context": {},\n "@graph": [}', 2),
        (OBO.replace("name: quay", "the quay"), 10),
        (OBO.replace('"wharf"', "wharf"), 12),
        (OBO.replace("id: PORT:1\n", ""), 4),
        ('term,definition\nquay,a berth\nwall,"never closed\npier,a deck', 3),
        ("term,language\nquay,en\nmuelle,Iberian Spanish", 3),
    ],
)
def test_a_syntax_error_names_the_file_and_line(tmp_path, text, line):
    with pytest.raises(OntologyError, match=f"ports.txt, line {line}: ") as raised:
        load(tmp_path, text)
    assert raised.value.code == "ontology-syntax"
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Prefix(:=<http://example.org/>)\nOntology(<a:b>)", "functional syntax.*robot convert"),
        ("# ports\nPrefix: : <http://example.org/>\nClass: Quay", "Manchester.*robot convert"),
        ('{\n "graphs": [{"nodes": []}]}', "OBO Graphs JSON"),
        ("<!DOCTYPE html>\n<html lang='en'>", "a web page"),
        (b"PK\x03\x04 a workbook", "Save the sheet as CSV"),
        ('{"@context": "https://example.invalid/c.jsonld", "@id": "a:b"}', "from the network"),
        ("quay\nwall\n", "a column named term"),
        (bytes(range(256)), "is not OWL, RDFS, SKOS, OBO or a glossary"),
        (gzip.compress(TURTLE.encode())[:-20], "cannot be unpacked"),
        pytest.param('{"a:b":' * 50_000 + "1" + "}" * 50_000, "nest over 200", id="very deep"),
        pytest.param('{"a:b":' * 201 + "1" + "}" * 201, "nest over 200", id="deep"),
        pytest.param('{"a:b":' * 200 + "1" + "}" * 200, "has no concepts", id="deep enough"),
        pytest.param(
            "<a:a> <a:b> " + "<<( <a:a> <a:b> " * 201 + "1" + " )>>" * 201 + " .",
            "nest over 200",
            id="deep triple terms",
        ),
        pytest.param(
            '<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="a:">'
            + '<C><p r:parseType="Triple">' * 100
            + "</p></C>" * 100
            + "</r:RDF>",
            "nest over 200",
            id="deep triple terms in XML",
        ),
        ("", "has no concepts"),
        ("term,definition\n", "has no concepts"),
        (PREFIXES + ":Quay a owl:Class ; owl:deprecated true .", "has no concepts"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, content, message):
    with pytest.raises(OntologyError, match=message):
        load(tmp_path, content)


def test_a_file_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(modules, "MAX_MEGABYTES", 1)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("ports.ttl", b" " * 2_000_000)
    for name, content in {"a.zip": packed.getvalue(), "a.gz": gzip.compress(b" " * 2**21)}.items():
        with pytest.raises(OntologyError, match="holds over 1 MB"):
            load(tmp_path, content, name)


def test_xml_entities_neither_read_files_nor_expand_without_end(tmp_path):
    secret = write(tmp_path, "secret.txt", "hidden")
    nested = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    for entities in (f'<!ENTITY e9 SYSTEM "{secret.as_uri()}">', f'<!ENTITY e0 "ha">{nested}'):
        text = RDF_XML.replace(" ]>", f"{entities} ]>").replace(">wall<", ">&e9;<")
        with pytest.raises(OntologyError, match=r"ports\.txt"):
            load(tmp_path, text)
