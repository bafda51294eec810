import pytest

from support.ontologies import outline, write
from texminer import Texminer
from texminer.errors import OntologyError, UsageError
from texminer.knowledge.ontologies import Ontologies, locate

COASTAL = """Waves reach the breakwater and overtopping floods the quay. The groyne traps sediment,
so the beach erodes downdrift. Storm surge and tides raise the water level at the seawall, where
scour undermines the toe. Dunes and beach nourishment protect the shoreline from erosion."""
SURGERY = """The surgeon repaired a hernia of the groin. Patients with a mesh had less pain, and
the wound healed in a week. Anaesthesia, sutures and antibiotics followed the protocol."""
SPANISH = """El cirujano reparó una hernia de la ingle. Los pacientes tuvieron menos dolor y la
herida sanó en una semana."""
MEDICINE = """term,broader,definition,language
disorder,,Something that is wrong with the body.,en
hernia,disorder,A bulge of an organ through the wall that should hold it.,en
wound,disorder,,en
surgeon,,,en
"""


@pytest.fixture(scope="module")
def coastal():
    return Texminer()


@pytest.fixture
def medicine(tmp_path):
    return write(tmp_path, "medicine.csv", MEDICINE)


def labels(document):
    return {concept.label for concept in document.concepts}


def test_a_coastal_document_is_accepted_with_its_terms():
    document = Texminer().read(COASTAL)
    assert (document.domain.topic, document.domain.accepted) == ("coastal", True)
    assert {"breakwater", "groyne"} < set(document.domain.known_terms)
    assert {"breakwater", "groyne", "storm surge"} < labels(document)


def test_another_field_gets_coastal_tags_only_if_they_are_asked_for():
    unasked, asked = Texminer().read(SURGERY), Texminer(ontology="coastal").read(SURGERY)
    assert unasked.domain == asked.domain
    assert unasked.domain.topic == "general"
    assert {"hernia", "sutures"} < set(unasked.domain.unknown_terms)
    assert (unasked.ontology, len(unasked.mentions)) == ("", 0)
    assert "groyne" in labels(asked)


def test_the_threshold_is_a_setting():
    text = f"{SURGERY} The clinic is on the quay."
    assert not Texminer().read(text).domain.accepted
    assert Texminer(domain_threshold=0.01).read(text).domain.accepted


@pytest.mark.parametrize(
    ("text", "accepted"),
    [
        ("The quay wall was repaired in 2019.", True),
        ("The harbour was dredged last year.", True),
        ("The groins were built to stop erosion of the beach.", True),
        ("El espigón retiene la arena.", True),
        ("تم بناء حاجز الأمواج لحماية الميناء.", True),
        ("突堤は沿岸漂砂を捕捉する。", True),
        ("The groin is there.", False),
        ("The car's fender was dented.", False),
        ("The time series has a trend.", False),
        ("After hernia surgery the groin, the toe and the trunk were numb.", False),
        ("La regeneración del hígado depende del núcleo de la célula.", False),
    ],
)
def test_one_technical_term_makes_a_field_but_everyday_words_do_not(coastal, text, accepted):
    assert coastal.read(text).domain.accepted == accepted


def test_the_best_covered_ontology_tags(medicine):
    miner = Texminer(ontology=["coastal", f"Clinic={medicine}"])
    assert miner.read(COASTAL).domain.name == "coastal"
    assert miner.read(SURGERY).domain.name == "clinic"
    assert labels(miner.read(SURGERY)) == {"surgeon", "hernia", "wound"}


def test_a_message_may_name_the_ontology(medicine):
    ontologies = Ontologies.load(["coastal", str(medicine)])
    document = Texminer(ontology="none").read(SURGERY)
    assert ontologies.of(document) is None
    assert ontologies.of(ontologies.tag(document, "coastal")).name == "coastal"
    assert not ontologies.tag(ontologies.tag(document), "none").concepts
    with pytest.raises(UsageError, match="Use one of: coastal, medicine, none"):
        ontologies.tag(document, str(medicine))


def test_a_document_from_another_ontology_is_refused(medicine):
    document = Texminer(ontology=medicine).read(SURGERY)
    with pytest.raises(OntologyError) as raised:
        Ontologies.load([str(medicine)], exclude=["wound"]).of(document)
    assert raised.value.code == "ontology-mismatch"


def test_code_and_references_are_not_tagged(medicine):
    text = "# Care\n\nThe wound healed.\n\n```\nhernia = 1\n```\n\n# References\n\nA surgeon. 1990."
    assert labels(Texminer(ontology=medicine).read(text.encode())) == {"wound"}


@pytest.mark.parametrize(
    ("glossary", "warning"),
    [
        (MEDICINE, "no labels in the document's language (es), only in en"),
        (MEDICINE + "cirujano,,,es", "for only 1 of its 5 concepts"),
        (MEDICINE.replace(",en\n", ",\n").replace("hernia", "rupture"), "seem to be in en"),
    ],
)
def test_missing_labels_are_reported(tmp_path, glossary, warning):
    miner = Texminer(ontology=write(tmp_path, "medicine.csv", glossary))
    assert warning in miner.read(SPANISH).warnings[0]
    assert not miner.read(SURGERY).warnings


@pytest.mark.parametrize("name", ["Disorder", "disorders"])
def test_a_branch_is_excluded(medicine, name):
    (ontology,) = Ontologies.load([str(medicine)], exclude=[name])
    assert outline(ontology) == {"surgeon": []}


@pytest.mark.parametrize(
    ("specs", "exclude", "message"),
    [
        (["{}"], ["fever"], "No concept is called 'fever'"),
        (["{}"], ["disorder", "surgeon"], "leaves no concept"),
        (["{}", "none"], [], "cannot be combined"),
        (["coastal", "coastal={}"], [], "Two ontologies are called coastal"),
        (["https://example.invalid/a.owl"], [], "is not a path"),
        ([""], [], "is not a path"),
    ],
)
def test_wrong_calls(medicine, specs, exclude, message):
    with pytest.raises(UsageError, match=message):
        Ontologies.load([spec.format(medicine) for spec in specs], exclude)


def test_a_missing_file_is_named():
    with pytest.raises(OntologyError, match=r"costal: No such file"):
        Ontologies.load(["costal"])


@pytest.mark.parametrize(
    ("spec", "name"),
    [
        ("data/Términos de Puerto.v2.csv", "terminos-de-puerto-v2"),
        ("sweet.tar.gz", "sweet"),
        ("My.Field=a/b.owl", "my-field"),
        ("runs/seed=1/field.owl", "field"),
        ("用語.csv", "ontology"),
    ],
)
def test_a_name_is_fit_for_a_routing_key(spec, name):
    assert locate(spec)[0] == name


def test_the_cache_never_changes_the_tags(medicine, tmp_path, monkeypatch):
    monkeypatch.setenv("TEXMINER_CACHE", str(tmp_path / "cache"))
    compiled, opened = (Texminer(ontology=medicine).tag(SURGERY) for _ in range(2))
    assert compiled == opened
    assert len(opened.mentions) == 3
