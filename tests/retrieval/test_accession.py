"""What adding, replacing and removing do to the library."""

import logging
import re
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.libraries import TEXTS, collection, found, miner_in, named, outcomes
from support.ontologies import write
from texminer import DocumentError, Input, LibraryError, UsageError
from texminer.app.wiring import local_bus
from texminer.bus.messages import Ingest, Job
from texminer.bus.queries import Receipt


def sources(miner):
    return [entry.sources for entry in miner.library.list()]


def test_adding_again_changes_nothing_and_reads_nothing(miner, tmp_path, caplog):
    path = write(tmp_path, "a.md", TEXTS["groynes"])
    assert outcomes(miner.add(path)) == ["added"]
    before = list(miner.library.export())
    logger = logging.getLogger("texminer")
    logger.addHandler(caplog.handler)
    with caplog.at_level(logging.INFO, "texminer"):
        assert outcomes(miner.add(path)) == ["unchanged"]
    logger.removeHandler(caplog.handler)
    assert {record.stage for record in caplog.records} == {"retrieval"}
    assert list(miner.library.export()) == before


def test_adding_again_with_other_options_makes_it_anew(miner, tmp_path):
    path = write(tmp_path, "a.md", TEXTS["groynes"])
    [first] = miner.add(path)
    assert outcomes(miner.add(path, sentences=1, language="es")) == ["reindexed"]
    assert outcomes(miner.add(path, sentences=1, language="es", include_text=True)) == ["unchanged"]
    assert len(miner.library.show(first.id).summary.sentences) == 1
    assert [entry.language for entry in miner.library.list()] == ["es"]
    assert miner.library.check() == []


def test_the_options_of_an_earlier_submission_do_not_come_back(miner):
    [first] = miner.add(TEXTS["groynes"].encode(), sentences=1)
    late = Ingest(content=TEXTS["groynes"].encode(), job=Job(goal="receipt", submitted=1.0))
    with closing(local_bus(miner.settings)) as bus:
        assert outcomes(bus.request([late], Receipt)) == ["unchanged"]
    assert len(miner.library.show(first.id).summary.sentences) == 1


def test_a_name_that_is_nearly_right_is_answered_with_the_right_one(miner, tmp_path):
    [receipt] = miner.add(path := write(tmp_path, "walls.md", TEXTS["groynes"]))
    for typed, meant in (("Walls.md", path), (receipt.id[:8], receipt.id)):
        with pytest.raises(UsageError, match=re.escape(f"Did you mean: {meant}?")):
            miner.library.remove(typed)


def test_an_edited_file_replaces_its_document_under_any_name_for_the_path(miner, tmp_path):
    path = write(tmp_path, "a.md", TEXTS["groynes"])
    [first] = miner.add(path)
    path.write_text(TEXTS["bread"])
    (tmp_path / "link.md").symlink_to(path)
    [second] = miner.add(tmp_path / "link.md")
    assert (second.outcome, second.replaces) == ("replaced", first.id)
    assert (found(miner, "groyne"), found(miner, "yeast")) == ([], [second.id])
    assert sources(miner) == [(str(tmp_path / "link.md"),)]
    assert miner.library.check() == []


def test_a_moved_file_is_cited_where_it_now_is(miner, tmp_path):
    [first] = miner.add(old := write(tmp_path, "old.md", TEXTS["groynes"]))
    new = old.rename(tmp_path / "new.md")
    assert outcomes(miner.add(new)) == ["unchanged"]
    assert [hit.source for hit in miner.search("groyne")] == [str(new)]
    assert miner.library.show(first.id, source=first.source).source == str(new)


@pytest.mark.parametrize("typed", ["./a.md", "caf\udce9.md"])
def test_a_file_is_removed_by_the_path_that_added_it(miner, tmp_path, monkeypatch, typed):
    monkeypatch.chdir(tmp_path)
    Path(typed).write_text(TEXTS["bread"])
    miner.add(Path(typed))
    miner.library.remove(typed)
    assert miner.library.list() == []


def test_an_id_replaces_but_a_filename_does_not(miner):
    texts = TEXTS["groynes"].encode(), TEXTS["bread"].encode()
    assert outcomes(miner.add([Input("same.md", text) for text in texts])) == ["added", "added"]
    under_one_id = [Input(f"{n}.md", text, "report") for n, text in enumerate(texts)]
    assert outcomes(miner.add(under_one_id)) == ["added", "replaced"]
    assert "yeast" in miner.library.show("report").text


def test_a_document_stays_while_any_path_refers_to_it(miner, tmp_path):
    one, two = (write(tmp_path, name, TEXTS["groynes"]) for name in ("one.md", "two.md"))
    assert outcomes(miner.add([one, two])) == ["added", "unchanged"]
    assert sources(miner) == [(str(one), str(two))]
    one.write_text(TEXTS["bread"])
    miner.add(one)
    assert [hit.source for hit in miner.search("groyne")] == [str(two)]
    two.write_text(TEXTS["bread"])
    assert outcomes(miner.add(two)) == ["replaced"]
    assert found(miner, "groyne") == []


def test_removing_one_of_two_paths_keeps_the_document(miner, tmp_path):
    one, two = (write(tmp_path, name, TEXTS["groynes"]) for name in ("one.md", "two.md"))
    miner.add([one, two])
    assert miner.library.remove(str(one)).sources == (str(two),)
    assert [hit.source for hit in miner.search("groyne")] == [str(two)]
    assert miner.library.remove(str(two)).sources == ()
    assert miner.library.list() == []


def test_collections_that_number_their_records_alike_do_not_collide(miner, tmp_path):
    first = collection(tmp_path / "a.jsonl", [TEXTS["groynes"], TEXTS["scour"]])
    second = collection(tmp_path / "b.jsonl", [TEXTS["bread"]])
    assert outcomes(miner.add([first, second])) == ["added"] * 3
    with pytest.raises(UsageError, match="Several documents") as error:
        miner.library.remove("1")
    [hit] = miner.search("yeast")
    assert hit.key in str(error.value)
    by_source = miner.library.show("1", source=f"{second}#1")
    assert by_source == miner.library.show(hit.key) == miner.library.show(hit.source)


@settings(max_examples=12)
@given(st.permutations(list(enumerate(["bread", "roof", "scour", "bread", "roof"]))))
def test_the_latest_submission_wins_whatever_the_order_of_arrival(arrivals):
    with tempfile.TemporaryDirectory() as folder, miner_in(Path(folder), ontology="none") as miner:
        bus = local_bus(miner.settings)
        jobs = (Job(goal="receipt", document_id="x", submitted=at) for at, _ in arrivals)
        texts = (TEXTS[name].encode() for _, name in arrivals)
        messages = [Ingest(content=text, job=job) for text, job in zip(texts, jobs, strict=True)]
        assert next(iter(outcomes(list(bus.request(messages, Receipt))))) == "added"
        bus.close()
        assert [entry.title for entry in miner.library.list()] == ["Roofs"]
        assert found(miner, "yeast divers") == []


def test_a_removed_document_leaves_no_trace_for_the_one_that_takes_its_number(filled):
    filled.library.remove("roof")
    filled.add(named(tea="Tea is brewed in a pot."))
    assert found(filled, "mortar roofs beams") == []
    assert filled.library.check() == []


def test_an_empty_id_removes_nothing(miner):
    miner.add("A text has no source.")
    with pytest.raises(UsageError):
        miner.library.remove("")
    assert len(miner.library.list()) == 1


def test_one_bad_file_stops_no_other(miner, tmp_path):
    with pytest.raises(DocumentError, match="no such file"):
        miner.add([tmp_path / "missing.md", *named(bread=TEXTS["bread"])])
    assert found(miner, "yeast") == ["bread"]


def test_only_adding_creates_a_library(miner):
    library = miner.library
    for call in (library.list, library.check, library.reindex, lambda: library.remove("x")):
        with pytest.raises(LibraryError, match="no library"):
            call()
    assert [added.term for added in library.expand("groyne")] == ["groin"]
    assert not miner.settings.library_path.exists()
