import pytest

from support.cli import run
from support.libraries import TEXTS, named
from support.ontologies import write
from texminer import Input


@pytest.fixture
def command(filled):
    return lambda *call, **given: run(*call, "--library", filled.settings.library, **given)


def test_add_reports_each_document_and_names_the_library(command, tmp_path):
    path = write(tmp_path, "a.md", TEXTS["bread"])
    outcome = command("add", path, tmp_path / "missing.md")
    assert (outcome.status, outcome.out.split()[0]) == (1, "added")
    assert f"Library: {tmp_path / 'library.db'}" in outcome.err
    assert "1 added, 1 failed." in outcome.err
    path.write_text(TEXTS["roof"])
    assert f"(was {outcome.out.split()[1]})" in command("add", path).out


def test_a_hit_has_the_published_fields(command):
    [hit] = command("search", "groin", "--format", "json").records
    assert {"id", "source", "title", "score", "snippet", "summary", "concepts"} <= hit.keys()
    assert [concept["label"] for concept in hit["concepts"]] == ["groyne"]


def test_an_exclusion_needs_no_quotes(command):
    hits = command("search", "oak", "-hot", "-mortar", "--format", "json").records
    assert [hit["id"] for hit in hits] == ["groynes"]


def test_list_show_remove_and_export(command):
    assert command("list").out.split("\n")[0] == "groynes  en  ----  groynes.md  Timber groynes"
    assert "The oven must be hot." in command("show", "bread").out
    assert command("remove", "nothing", "bread").status == 1
    exported = command("library", "export").records
    assert [stored["id"] for stored in exported] == ["groynes", "scour", "roof"]
    assert command("show", "bread").status == 2


def test_facets_and_similar_documents(command):
    assert "1  groyne" in command("search", "oak", "--facets").out
    assert "1. Roofs" in command("similar", "groynes").out


def test_check_and_backup(command, tmp_path):
    assert command("library", "backup", tmp_path / "copy.db").status == 0
    assert "sound. Documents: 4" in run("library", "check", "--library", tmp_path / "copy.db").out


@pytest.mark.parametrize("wrong", [("--limit", "0"), ("--concept", "unicorn"), ("--year", "-1")])
def test_a_wrong_call_gets_status_2(command, wrong):
    assert command("search", "oak", *wrong).status == 2


def test_a_name_cannot_drive_the_terminal_or_forge_a_line(filled, command):
    filled.add(Input("a\x1b[2J\nb.md", b"Tea is brewed in a pot."))
    listed = command("list").out
    assert "\x1b" not in listed
    assert listed.count("\n") == 5


def test_review_strikes_out_added_terms(filled, command):
    filled.add(named(car="The automobile was parked by the quay."))
    kept = command("ask", "Where is the car?", "--review", stdin=b"\n")
    [number] = [line.split(".")[0] for line in kept.err.split("\n") if ". automobile" in line]
    struck = command("ask", "Where is the car?", "--review", stdin=number.encode())
    assert ("quay" in kept.out, "quay" in struck.out, struck.status) == (True, False, 0)
    assert command("ask", "Where is the car?", "--review", stdin=b"99").status == 2
