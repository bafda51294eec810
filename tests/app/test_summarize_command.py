import csv
import io
import json
import os
import shutil

import lxml.html
import pytest
from markdown_it import MarkdownIt

from support.cli import run
from support.places import ENGLISH_REPORT, SPANISH_REPORT

HOSTILE = "=1+1 is <b>bold</b> & *starred* in [this](note) report on sand."


@pytest.fixture
def reports(tmp_path):
    folder = tmp_path / "reports"
    (folder / "es").mkdir(parents=True)
    shutil.copy(ENGLISH_REPORT, folder / "a.md")
    shutil.copy(SPANISH_REPORT, folder / "es" / "a.md")
    return folder


@pytest.fixture
def hostile(tmp_path):
    path = tmp_path / "set.jsonl"
    path.write_text(json.dumps({"id": "../../up", "title": HOSTILE, "text": "Sand moves north."}))
    return path


def test_a_folder_is_walked_and_its_clutter_counted(reports):
    for name in (".hidden.md", "~$a.docx", "photo.png"):
        (reports / name).write_bytes(b"\x89PNG\r\n\x1a\n")
    outcome = run("summarize", reports, "--format", "json")
    assert outcome.status == 0
    assert [summary["language"] for summary in outcome.records] == ["en", "es"]
    assert "skipped 3" in outcome.err


def test_standard_input_is_a_file():
    piped = run("summarize", "-", "--format", "json", stdin=ENGLISH_REPORT.read_bytes())
    [named] = run("summarize", ENGLISH_REPORT, "--format", "json").records
    assert piped.records == [named | {"source": "-"}]


@pytest.mark.parametrize("content", [b"", b"\x00\x01\x02\xff" * 99, b"%PDF-1.7 cut", None])
def test_a_bad_file_gets_one_line_and_the_rest_finish(tmp_path, content):
    if content is not None:
        (tmp_path / "bad.pdf").write_bytes(content)
    outcome = run("summarize", tmp_path / "bad.pdf", ENGLISH_REPORT, "--format", "json")
    [line] = outcome.err.splitlines()
    assert (outcome.status, len(outcome.records)) == (1, 1)
    assert "bad.pdf: " in line


@pytest.mark.parametrize(
    "options",
    [
        ["--words", "0"],
        ["--words", "x"],
        ["--colour"],
        ["--weights", *"1111", "--method", "lead"],
        ["--language", "English"],
    ],
)
def test_a_wrong_call_gets_one_line_and_status_2(options):
    outcome = run("summarize", ENGLISH_REPORT, *options)
    [line] = outcome.err.splitlines()
    assert (outcome.status, outcome.out) == (2, "")
    assert options[0].strip("-") in line


def test_output_mirrors_the_tree_and_redoes_only_what_changed(reports, tmp_path):
    done = tmp_path / "done"
    assert "2 written" in run("summarize", reports, "--output", done).err
    assert "playa" in (done / "es" / "a.md.txt").read_text("utf-8")
    os.utime(done / "a.md.txt", (0, 0))
    assert "1 written" in run("summarize", reports, "--output", done).err
    assert (done / "a.md.txt").stat().st_mtime > 0


def test_two_inputs_never_share_an_output(reports, tmp_path):
    outcome = run(
        "summarize", reports / "a.md", reports / "es" / "a.md", "--output", tmp_path / "o"
    )
    assert (outcome.status, "would overwrite" in outcome.err) == (1, True)
    assert "breakwater" in (tmp_path / "o" / "a.md.txt").read_text("utf-8")


def test_a_record_cannot_name_a_file_outside_the_output(hostile, tmp_path):
    run("summarize", hostile, "--output", tmp_path / "a" / "b")
    assert [path.parent for path in tmp_path.rglob("*.txt")] == [tmp_path / "a" / "b"]


def test_csv_has_a_row_for_a_failure_and_no_formula(hostile, tmp_path):
    printed = run("summarize", hostile, tmp_path / "absent", "--format", "csv").out
    good, bad = csv.DictReader(io.StringIO(printed.removeprefix("\ufeff")))
    assert (good["title"], good["status"]) == (f"'{HOSTILE}", "ok")
    assert bad["status"].startswith("failed: ")


@pytest.mark.parametrize(("form", "to_html"), [("html", str), ("markdown", MarkdownIt().render)])
def test_a_title_stays_text(hostile, form, to_html):
    page = lxml.html.fromstring(to_html(run("summarize", hostile, "--format", form).out))
    heading = page.xpath("//h1|//h2")[0]
    assert (heading.text, len(heading)) == (HOSTILE, 0)


def test_each_sentence_on_the_page_links_to_its_lit_source():
    page = lxml.html.fromstring(
        run("summarize", ENGLISH_REPORT, "--format", "html", "--verbatim").out
    )
    links = page.xpath("//a")
    assert len(links) > 3
    assert all(page.get_element_by_id(link.get("href")[1:]).text == link.text for link in links)


def test_a_file_name_cannot_drive_the_terminal(tmp_path):
    (tmp_path / "a\x1b[2J.txt").write_text("Sand moves north.")
    outcome = run("summarize", tmp_path, tmp_path / "b\x1b[2J")
    assert (outcome.out + outcome.err).count("\ufffd[2J") == 2


def test_logs_are_json_and_carry_the_documents_id():
    outcome = run("summarize", ENGLISH_REPORT, "--format", "json", "--log-level", "info")
    events = [json.loads(line) for line in outcome.err.splitlines()]
    assert [event["stage"] for event in events] == ["reading", "disambiguation", "summarization"]
    assert {event["document"] for event in events} == {outcome.records[0]["id"]}


def test_an_edited_collection_is_done_again(hostile, tmp_path):
    call = "summarize", hostile, "--output", tmp_path / "done"
    run(*call)
    assert "0 written" in run(*call).err
    [result] = (tmp_path / "done").iterdir()
    hostile.write_text(hostile.read_text().replace("north", "south"))
    os.utime(result, (1, 1))
    os.utime(hostile, (0, 0))  # as when an older copy is moved into its place
    run(*call)
    assert "south" in result.read_text("utf-8")


def test_long_ids_and_stray_bytes_each_get_an_output(tmp_path):
    (folder := tmp_path / "in").mkdir()
    records = [{"id": "防波堤" * 30 + end, "text": "Sand moves north."} for end in "ab"]
    (folder / "set.jsonl").write_text("\n".join(map(json.dumps, records)))
    for name in ("caf\udce9.txt", "x" * 251 + ".txt"):
        (folder / name).write_text("Sand moves north.")
    assert run("summarize", folder, "--output", tmp_path / "done").status == 0
    assert len(list((tmp_path / "done").iterdir())) == 4


def test_an_output_never_overwrites_an_input(tmp_path):
    first, second = tmp_path / "notes", tmp_path / "notes.txt"
    for path in (second, first):
        path.write_text(f"The file {path.name} is mine.")
    assert run("summarize", first, second, "--output", tmp_path).status == 1
    assert second.read_text() == "The file notes.txt is mine."


def test_together_passes_over_a_bad_file(tmp_path):
    outcome = run("summarize", tmp_path / "absent", ENGLISH_REPORT, "--together")
    assert (outcome.status, "absent" in outcome.err, "breakwater" in outcome.out) == (1, True, True)


def test_a_piped_collection_past_the_limit_is_refused_and_not_cut_short():
    lines = json.dumps({"text": "Sand moves. " + " " * 400_000}) + "\n"
    outcome = run("summarize", "-", "--max-megabytes", 1, stdin=lines.encode() * 4)
    assert (outcome.status, outcome.out, "over 1 MB" in outcome.err) == (1, "", True)


def test_a_url_is_not_taken_for_a_path():
    outcome = run("summarize", "https://example.invalid/paper.pdf")
    assert (outcome.status, "Download it first" in outcome.err) == (1, True)


def test_an_empty_path_is_not_the_current_folder():
    assert run("summarize", "").status == 2


def test_results_inside_an_input_are_not_read_as_documents(reports):
    call = "summarize", reports, "--output", reports / "summaries"
    assert ["2 written" in run(*call).err, "0 written" in run(*call).err] == [True, True]
    assert run("summarize", reports, "--output", reports).status == 2
