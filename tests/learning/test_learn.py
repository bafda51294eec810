import csv
import io
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import texminer
from support.cli import run
from support.places import ENGLISH_REPORT, SPANISH_REPORT

BEES = """A drone is a honeybee that has no sting.
The hive consists of a brood box and a honey super.
Beekeepers are afraid of parasites such as varroa mites and wax moths.
Varroa mites infest the brood box. Wax moths are fond of stored honeycomb.
The queen cage (QC) keeps the queen out of the honey super. A bent QC lets the queen through.
The supply of nectar is low in autumn. A poor nectar supply is bad for the hive.
The honeybee needs a steady nectar supply. Every brood-box has ten frames. The box is made of cedar.
"""
ARABIC = """حاجز الأمواج هو منشأ يحمي الميناء من العواصف. يتكون حاجز الأمواج من الصخور والخرسانة.
يحتاج الميناء إلى قناة ملاحية عميقة. ويعتمد الصيادون على الميناء وحاجز الأمواج في الشتاء.
"""
JAPANESE = """防波堤は港を守る構造物である。混成防波堤はケーソンと捨石から構成される。
消波ブロックは防波堤の前に置かれる。構造物の設計では越波を考える。
"""


@pytest.fixture(scope="module")
def miner():
    return texminer.Texminer()


def by_label(learned):
    return {concept.label: concept for concept in learned.concepts}


@pytest.fixture(scope="module")
def bees(miner):
    return by_label(miner.learn(BEES * 8))


def test_variants_are_one_term_under_a_natural_label(bees):
    assert set(bees["brood box"].forms) == {"brood box", "brood-box"}
    assert "supply of nectar" in bees["nectar supply"].forms
    assert bees["queen cage"].synonyms == ("QC",)
    assert "QC" not in bees


def test_parents_come_from_heads_and_patterns_with_their_evidence(bees):
    parents = {label: (c.parent.label, c.parent.origin) for label, c in bees.items() if c.parent}
    assert parents["brood box"] == ("box", "head")
    assert parents["drone"] == ("honeybee", "pattern")
    assert bees["drone"].definition == bees["drone"].parent.evidence == BEES[:40]


def test_parts_verbs_and_associations_are_found(bees):
    links = {(label, link.relation, link.label) for label, c in bees.items() for link in c.links}
    assert {("hive", "has_part", "brood box"), ("hive", "has_part", "honey super")} <= links
    assert ("varroa mites", "infest", "brood box") in links
    assert ("queen cage", "associated_with", "queen") in links


@pytest.mark.parametrize(
    ("text", "term", "parent"),
    [(ARABIC, "حاجز الأمواج", "حاجز"), (JAPANESE, "混成防波堤", "防波堤")],
)
def test_arabic_and_japanese_are_learned(miner, text, term, parent):
    concept = by_label(miner.learn(text * 20))[term]
    assert concept.parent.label == parent
    assert not any(form.startswith("و") for form in concept.forms)


def test_c_value_discounts_uses_inside_longer_terms(miner):
    text = "The wax moth is in it. " * 70 + "The moth is in it. " * 30
    scores = {c.label: c.score for c in miner.learn(text, ranking="c-value").concepts}
    assert scores["wax moth"] == pytest.approx(math.log2(3) * 70, abs=0.001)
    assert scores["moth"] == 100 - 70


def test_an_iri_does_not_depend_on_the_corpus(miner, bees):
    assert by_label(miner.learn([BEES * 9, ENGLISH_REPORT]))["brood box"].id == bees["brood box"].id


@given(
    st.lists(
        st.sampled_from([*BEES.split(), "-", "\n\n", "is a", "such as"]), min_size=30, max_size=60
    )
)
@settings(max_examples=15)
def test_any_text_gives_a_hierarchy_without_cycles(miner, words):
    concepts = {
        c.id: c for c in miner.learn(f"{' '.join(words)}. " * 9 + BEES * 7, limit=25).concepts
    }
    for concept in concepts.values():
        seen = {concept.id}
        while concept.parent:
            assert concept.parent.target not in seen
            seen.add((concept := concepts[concept.parent.target]).id)


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learned")
    (formula := folder / "formula.txt").write_text(
        "=SUM(A1) opens this line on zeolites. " + BEES * 8
    )
    (folder / "cut.pdf").write_bytes(b"%PDF-1.7")
    owl, table = folder / "field.owl", folder / "field.tsv"
    inputs = [ENGLISH_REPORT, SPANISH_REPORT, formula, folder / "cut.pdf"]
    outcome = run("learn", *inputs, "--output", owl, "--terms", table, "--limit", 400)
    assert (outcome.status, "cut.pdf" in outcome.err) == (1, True)
    return {"owl": owl, "table": table}


@pytest.mark.parametrize("output", ["owl", "table"])
def test_each_output_passes_the_check_and_tags_both_languages(outputs, output):
    assert run("ontology", "check", "--ontology", outputs[output]).status == 0
    miner = texminer.Texminer(ontology=outputs[output])
    for report, label in ((ENGLISH_REPORT, "crown wall"), (SPANISH_REPORT, "trasvase")):
        assert label in {concept.label for concept in miner.read(report).subjects(30)}


def test_the_table_is_best_first_and_holds_no_formula(outputs):
    rows = list(csv.DictReader(io.StringIO(outputs["table"].read_text("utf-8")), delimiter="\t"))
    assert list(rows[0])[:5] == ["term", "score", "forms", "parent", "evidence"]
    scores = [float(row["score"]) for row in rows if row["language"] == "en"]
    assert scores == sorted(scores, reverse=True)
    assert {row["evidence"][:2] for row in rows if "SUM(A1)" in row["evidence"]} == {"'="}


def test_an_outputs_suffix_chooses_its_syntax(tmp_path):
    owl, table = tmp_path / "field.ttl", tmp_path / "field.csv"
    run("learn", "-", "--output", owl, "--terms", table, stdin=BEES.encode() * 8)
    assert owl.read_text("utf-8").startswith("@prefix")
    assert table.read_text("utf-8").startswith('\ufeff"term","score"')
    for ontology in texminer.Texminer(ontology=[f"a={owl}", f"b={table}"]).ontologies():
        assert [node.label for node in ontology.show("brood box")[0].parents] == ["box"]


def test_an_output_is_not_overwritten_unasked(outputs):
    before = outputs["owl"].read_bytes()
    outcome = run("learn", ENGLISH_REPORT, "--output", outputs["owl"])
    assert (outcome.status, "--force" in outcome.err) == (2, True)
    assert outputs["owl"].read_bytes() == before


def test_extending_proposes_only_what_is_missing(miner, tmp_path):
    (glossary := tmp_path / "apiary.csv").write_text("term,synonyms\ncontainer,box\nhive,\n")
    proposed = by_label(miner.learn(BEES * 8, extend=glossary))
    assert not {"box", "hive"} & proposed.keys()
    assert proposed["brood box"].parent.label == "container"


def test_a_proposal_is_placed_beside_the_concepts_that_share_its_head(miner, tmp_path):
    rows = "pest,\ndust mite,pest\nred dust mite,dust mite\nwax moths,pest\nhoney bee hives,\n"
    (glossary := tmp_path / "apiary.csv").write_text(f"term,broader\n{rows}brood boxes,\n")
    proposed = by_label(miner.learn(BEES * 8 + "The mite is in it. " * 9, extend=glossary))
    assert (proposed["mite"].parent.label, proposed["mite"].parent.origin) == ("pest", "analogy")
    assert "brood box" not in proposed


def test_one_concept_with_the_same_head_is_no_basis_for_a_parent(miner, tmp_path):
    rows = "software,\nweb hive,software\nqueen,software\n"
    (glossary := tmp_path / "apiary.csv").write_text(f"term,broader\n{rows}")
    proposed = by_label(miner.learn(BEES * 8, extend=glossary))
    assert "software" not in {each.parent.label for each in proposed.values() if each.parent}


def test_cited_authors_are_not_terms(miner):
    cited = "Quorn and Vex-Zedd (2019) saw it. So it is (Yarrowby 2001; Xylander et al., 2003). "
    labels = " ".join(by_label(miner.learn((BEES + cited) * 8)))
    assert [name for name in ("Quorn", "Zedd", "Yarrowby", "Xylander") if name in labels] == []


def test_a_pruned_parent_is_gone_and_its_children_stay(miner, tmp_path):
    rows = miner.learn(BEES * 8).table().decode().splitlines()
    kept = [row for row in rows if not row.startswith("box\t")]
    assert len(kept) == len(rows) - 1
    (table := tmp_path / "field.tsv").write_text("\r\n".join(kept), "utf-16")
    labels = {each.label for each in texminer.Texminer(ontology=table).read(BEES).concepts}
    assert ("brood box" in labels, "box" in labels) == (True, False)


def test_a_small_corpus_gets_a_message(miner):
    with pytest.raises(texminer.DocumentError, match="too few"):
        miner.learn(BEES)
