"""The ontology that a library records, and what happens when it changes."""

from support.cli import run
from support.libraries import GLOSSARY, TEXTS, found, glossary, miner_in, outcomes
from support.ontologies import write
from texminer.app.wiring import build_agent, local_bus
from texminer.bus.queries import Receipt, Reindex

EDITED = GLOSSARY + "leaven,yeast,,en\n"


def test_later_commands_use_the_recorded_ontology_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    library = "--library", tmp_path / "library.db"
    paper = write(tmp_path, "bread.md", TEXTS["bread"])
    run("add", paper, "--ontology", glossary(tmp_path, EDITED).name, *library)
    monkeypatch.chdir("/")
    outcome = run("search", "leaven", "--format", "json", *library)
    assert [hit["title"] for hit in outcome.records] == ["Baking"]
    assert "reindex" not in outcome.err


def test_after_an_edit_search_works_and_reindex_is_due(filled, tmp_path):
    library = "--library", filled.settings.library
    glossary(tmp_path, EDITED)
    outcome = run("search", "groin leaven", "--format", "json", *library)
    assert [hit["id"] for hit in outcome.records] == ["groynes"]
    assert "reindex` is due" in outcome.err
    assert "Groynes trap sand" in run("ask", "What do groynes trap?", *library).out

    assert "4 reindexed" in run("library", "reindex", *library).err
    outcome = run("search", "leaven", "--format", "json", *library)
    assert [hit["id"] for hit in outcome.records] == ["bread"]
    assert "reindex" not in outcome.err
    assert filled.library.check() == []


def test_an_interrupted_reindex_resumes(filled, tmp_path):
    with miner_in(tmp_path, ontology="none") as miner:
        next(miner.library.reindex())
    with miner_in(tmp_path, ontology=None) as miner:
        assert (miner.library.status().ontologies, miner.library.status().stale) == ((), 3)
        assert outcomes(miner.library.reindex()) == ["reindexed"] * 3
        assert found(miner, "groin") == []


def test_reindexing_gives_what_adding_gave(filled):
    filled.add("Groynes stand here. They are old.", sentences=1, ontology="none")
    before = list(filled.library.export())
    assert outcomes(filled.library.reindex(everything=True)) == ["reindexed"] * 5
    assert list(filled.library.export()) == before


def test_a_document_removed_during_a_reindex_does_not_come_back(filled):
    agent, bus = build_agent("retrieval", filled.settings), local_bus(filled.settings)
    on_its_way = list(agent.handle(Reindex(id="bread")))
    filled.library.remove("bread")
    assert outcomes(bus.request(on_its_way, Receipt)) == ["superseded"]
    assert found(filled, "yeast") == []
    agent.close()
    bus.close()


def test_words_are_still_found_when_the_ontology_has_gone(filled, tmp_path):
    (tmp_path / "shore.csv").unlink()
    outcome = run("search", "yeast", "--library", filled.settings.library)
    assert (outcome.status, "Baking" in outcome.out, "has gone" in outcome.err) == (0, True, True)


def test_a_wrong_ontology_is_not_recorded(filled, tmp_path):
    library = "--library", filled.settings.library
    assert run("library", "reindex", "--ontology", tmp_path / "typo.csv", *library).status
    assert "Timber groynes" in run("search", "groin", *library).out
