import gzip
import json

import pytest

from texminer.agents.reading.formats.collection import is_collection, records
from texminer.errors import DocumentError
from texminer.text.limits import Limits


def lines(*values):
    return "\n".join(each if isinstance(each, str) else json.dumps(each) for each in values) + "\n"


def read(content, **limits):
    return list(
        records(content.encode() if isinstance(content, str) else content, Limits(**limits))
    )


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: gzip.compress(text.encode()),
        lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
    ],
)
def test_records_however_the_file_was_saved(save, tmp_path):
    path = tmp_path / "records"
    path.write_bytes(
        save(lines({"id": 7, "title": "Ría", "text": "Sand."}, {"text": "Rock.", "_id": "b"}))
    )
    assert is_collection(path)
    found = [(record.id, record.title, record.content) for record in read(path)]
    assert found == [("7", "Ría", b"Sand."), ("b", "", b"Rock.")]


@pytest.mark.parametrize("bad", ['{"id": "b", "text": "cut', '{"id": "b"}', "[1]", '{"text": 3}'])
def test_a_bad_line_fails_alone_and_is_named(bad):
    first, failed, last = read(lines({"text": "Sand."}, bad, {"text": "Rock."}))
    assert (first.content, last.content) == (b"Sand.", b"Rock.")
    assert isinstance(failed.content, DocumentError)
    assert str(failed.content).startswith("Line 2: ")


def test_a_line_in_another_encoding_is_not_garbled():
    failed, last = read('{"text": "Ría."}\n{"text": "Rock."}'.encode("cp1252"))
    assert ("not UTF-8" in str(failed.content), last.content) == (True, b"Rock.")


def test_repeated_ids_are_all_kept():
    found = read(lines(*({"id": name, "text": "Sand."} for name in ("a", "a~2", "a", "a"))))
    assert [record.id for record in found] == ["a", "a~2", "a~3", "a~4"]


def test_records_with_no_id_do_not_collide_across_files():
    (sand,), (rock,) = read(lines({"text": "Sand."})), read(lines({"text": "Rock."}))
    assert sand.id != rock.id


def test_a_line_past_the_limit_fails_alone():
    failed, last = read(lines({"text": "a" * 1_200_000}, {"text": "Rock."}), max_megabytes=1)
    assert (failed.content.code, last.content) == ("too-large", b"Rock.")


def test_a_cut_off_file_keeps_the_records_before_the_cut():
    packed = gzip.compress(lines(*({"id": n, "text": f"Sand {n}."} for n in range(3000))).encode())
    *whole, failed = read(packed[: len(packed) // 2])
    assert [record.id for record in whole] == [str(n) for n in range(len(whole))]
    assert len(whole) > 1000
    assert "cut off" in str(failed.content)


@pytest.mark.parametrize("content", [b"", b"\n\n"])
def test_an_empty_collection_is_an_error(content):
    (failed,) = read(content)
    assert failed.content.code == "empty"
