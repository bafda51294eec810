"""The library's file: its format, its faults, and other processes that use it."""

import gzip
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from support.libraries import TEXTS, collection, found, miner_in, named, outcomes
from support.library_faults import add_until_full, add_until_killed, stored_ids
from texminer import LibraryError, Texminer, UsageError
from texminer.agents.retrieval.store import database, schema


def execute(path, *statements):
    with closing(sqlite3.connect(path)) as connection, connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


def records(folder, count):
    texts = (f"Survey {n} found {n * 7} holes beside groyne {n}." for n in range(count))
    return collection(folder / "surveys.jsonl", texts)


def newer_library(path):
    with miner_in(path.parent) as miner:
        miner.library.create()
    execute(path, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (newer_library, "newer-library"),
        (lambda path: execute(path, "CREATE TABLE accounts (name)"), "not-a-library"),
        (lambda path: path.write_text("My notes, not a database. " * 9), "not-a-library"),
    ],
)
def test_a_file_that_it_cannot_own_is_refused_untouched(tmp_path, make, code):
    path = tmp_path / "library.db"
    make(path)
    before = path.read_bytes()
    with pytest.raises(LibraryError) as error, miner_in(tmp_path) as miner:
        miner.add("Groynes trap sand.")
    assert error.value.code == code
    assert path.read_bytes() == before
    assert list(tmp_path.glob("library.db*")) == [path]


def test_a_folder_is_not_a_library(tmp_path):
    with pytest.raises(LibraryError, match="Name a file"), Texminer(library=tmp_path) as miner:
        miner.add("Groynes trap sand.")


def test_a_library_of_the_first_format_can_be_searched_changed_and_reindexed(tmp_path):
    """The file holds `TEXTS`, tagged with the coastal ontology. Never write it again."""
    path = tmp_path / "library.db"
    path.write_bytes(gzip.decompress(Path(__file__).with_name("format-1.db.gz").read_bytes()))
    with Texminer(library=path) as miner:
        assert found(miner, "yeast") == ["bread"]
        assert "Divers found two." in miner.library.show("scour").summary.text
        miner.library.remove("roof")
        assert outcomes(miner.library.reindex(everything=True)) == ["reindexed"] * 3
        assert (found(miner, "groin mortar"), miner.library.check()) == (["groynes"], [])
        for id in ("groynes", "scour", "bread"):
            miner.library.remove(id)
    terms = "CREATE VIRTUAL TABLE temp.terms USING fts5vocab (main, postings, row)"
    assert execute(path, terms, "SELECT term FROM terms") == []


def test_a_migration_runs_once_and_wholly_or_not_at_all(filled, tmp_path, monkeypatch):
    path, version = filled.settings.library_path, len(schema.MIGRATIONS)
    filled.close()

    def add_notes(connection):
        connection.execute("CREATE TABLE notes (note)")

    def fail(connection):
        raise OSError(0, "the power went")

    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, add_notes, fail])
    with pytest.raises(LibraryError):
        filled.library.check()
    assert execute(path, "PRAGMA user_version") == [(version,)]
    schema.MIGRATIONS.pop()
    for _ in range(2):
        with miner_in(tmp_path) as miner:
            assert found(miner, "yeast") == ["bread"]
    assert execute(path, "SELECT * FROM notes", "PRAGMA user_version") == [(version + 1,)]


@pytest.mark.parametrize(
    ("harm", "fault"),
    [
        ("UPDATE records SET record = substr(record, 1, 99) WHERE document = 3", "cannot be read"),
        ("UPDATE records SET card = x'00' WHERE document = 3", "cannot be read"),
        ("DELETE FROM profiles WHERE document = 3", "(bread.md) has no profile"),
        ("DELETE FROM documents WHERE number = 3", "belongs to no document"),
        ("UPDATE postings_data SET block = x'0000000400' WHERE id > 10", "malformed"),
    ],
)
def test_check_finds_damage(filled, harm, fault):
    execute(filled.settings.library_path, harm)
    assert fault in " ".join(filled.library.check())


def test_a_backup_is_one_whole_file_and_overwrites_nothing(filled, tmp_path):
    target = tmp_path / "copy.db"
    filled.library.backup(target)
    assert list(tmp_path.glob("copy*")) == [target]
    with Texminer(library=target) as copy:
        assert list(copy.library.export()) == list(filled.library.export())
    with pytest.raises(UsageError, match="already exists"):
        filled.library.backup(target)


def test_a_search_does_not_wait_for_a_writer_but_another_writer_does(filled, tmp_path):
    with closing(sqlite3.connect(filled.settings.library_path)) as writer:
        writer.execute("DELETE FROM documents")
        with miner_in(tmp_path, time_limit=0.5) as miner:
            assert found(miner, "yeast") == ["bread"]
            with pytest.raises(LibraryError) as error:
                miner.add("Tea is brewed in a pot.")
    assert error.value.code == "library-locked"


def test_threads_add_and_search_at_once(miner):
    def work(id):
        miner.add(named(**{id: TEXTS[id]}))
        return found(miner, TEXTS[id])[0]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, TEXTS)) == list(TEXTS)


def test_a_killed_add_keeps_what_it_reported_and_resumes(tmp_path):
    library, source = tmp_path / "library.db", records(tmp_path, 60)
    reported = add_until_killed(library, source, lines=10, delay=0.003)
    held = stored_ids(library)
    assert len(reported) >= 10
    assert reported <= held
    with miner_in(tmp_path, ontology=None) as miner:
        assert miner.library.check() == []
        assert outcomes(miner.add(source, method="lead")).count("added") == 60 - len(held)


def test_a_write_that_finds_no_room_leaves_nothing_behind(filled, monkeypatch):
    filled.close()
    monkeypatch.setattr(database, "_PRAGMAS", (*database._PRAGMAS, "max_page_count = 1"))
    with pytest.raises(LibraryError) as error:
        filled.add(" ".join(f"Pile {n} of pier {n * 7919} rusts." for n in range(300)))
    assert (error.value.code, found(filled, "pile"), filled.library.check()) == (
        "disk-full",
        [],
        [],
    )


def test_a_full_disk_stops_add_with_one_line_and_loses_nothing(tmp_path):
    library = tmp_path / "library.db"
    reported, errors = add_until_full(library, records(tmp_path, 60), room=400_000)
    assert 0 < len(reported) < 60
    assert errors.count("Free some space") == 1
    assert reported <= stored_ids(library)
    with miner_in(tmp_path, ontology=None) as miner:
        assert miner.library.check() == []
