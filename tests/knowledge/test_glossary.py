import pytest

from support.ontologies import load, named, outline

CLEAN = """term,synonyms,broader,definition,language
structure,,,Something built.,en
groyne,groin; spur,structure,"A barrier, across the beach.",en
espigón,,groin,Barrera que está construida en la playa.,es
"""
SAVED = {
    "semicolons": CLEAN.replace("groin; spur", '"groin| spur"')
    .replace(", a", "~")
    .replace(",", ";")
    .replace("~", ", a")
    .encode(),
    "unicode text": CLEAN.replace(", a", "~")
    .replace(",", "\t")
    .replace("~", ", a")
    .encode("utf-16"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "title": ("Port glossary,,,,\n,,,,\n" + CLEAN + ",,,,\n").encode("utf-8-sig"),
    "separator hint": ("sep=,\n" + CLEAN).encode(),
    "headings": CLEAN.replace(
        CLEAN.split("\n")[0], " Término ,Synonym(s),Broader term,DEFINITION,Idioma"
    ).encode(),
    "typed": CLEAN.replace("groin; spur", '"groin, spur"')
    .replace(",es\n", ", Spanish\n")
    .replace("r,structure", "r, Structure. ")
    .encode(),
    "repeated header": (CLEAN + CLEAN).encode(),
}


@pytest.mark.parametrize("saving", SAVED)
def test_a_glossary_is_the_same_however_it_was_saved(tmp_path, saving):
    clean = load(tmp_path, CLEAN)
    assert outline(clean) == {"espigón": ["groyne"], "groyne": ["structure"], "structure": []}
    assert clean.labels(named(clean, "groyne"), "en") == ["groyne", "groin", "spur"]
    assert load(tmp_path, SAVED[saving]).fingerprint == clean.fingerprint


def test_a_pruned_list_of_learned_terms(tmp_path):
    ontology = load(
        tmp_path,
        "term\tscore\tforms\tparent\tevidence\n"
        'quay wall\t9,5\tquay wall|quay walls|Quay-Walls\twall\t"""Old"" quay walls fail."\n'
        "wall\t3\twall\tpruned term\t'=1+1 is no formula.\n"
        "'+ve charge\t1\t'+ve charge|+ve charges\n",
    )
    assert outline(ontology) == {"+ve charge": [], "quay wall": ["wall"], "wall": []}
    assert ontology.labels(named(ontology, "+ve charge")) == ["+ve charge", "+ve charges"]


def test_rows_with_one_id_are_translations(tmp_path):
    ontology = load(tmp_path, "id,term,language,broader\n1,wall,en\n2,quay,en,1\n2,muelle,es\n")
    assert outline(ontology) == {"quay": ["wall"], "wall": []}
    assert ontology.label(named(ontology, "quay"), "es") == "muelle"


def test_a_column_for_each_language(tmp_path):
    ontology = load(
        tmp_path,
        "Term (en),Term (es),synonyms_es,Definition,Broader\n"
        "wall,muro\nquay,muelle,atraque,A berth.,wall\n",
    )
    assert outline(ontology) == {"quay": ["wall"], "wall": []}
    assert ontology.labels(named(ontology, "quay"), "es") == ["muelle", "atraque"]
    assert ontology.definition(named(ontology, "quay"), "en") == "A berth."


def test_a_term_defined_twice_is_two_homonyms(tmp_path):
    ontology = load(tmp_path, "term,definition\nberm,Of a beach.\nberm,Of a dike.\nAIDS\naids\n")
    first, second = ontology.find("berm")
    assert ontology.homonyms(first) == [second]
    assert len(ontology) == 4


def test_abbreviations_have_a_column_beside_the_synonyms(tmp_path):
    rows = "Acronym,Word,Synonyms,Meaning\nMSL,mean sea level,mean level,The average level.\n"
    glossary = load(tmp_path, rows)
    assert set(glossary.labels(0)) == {"mean sea level", "mean level", "MSL"}
    assert glossary.definition(0, "en") == "The average level."
