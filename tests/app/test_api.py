import json
import logging
import subprocess
import sys
from pathlib import Path

import pytest

import texminer
from support.libraries import glossary, miner_in
from support.places import ENGLISH_REPORT, SPANISH_REPORT
from texminer.text.columns import from_json, pack, to_json, unpack


@pytest.fixture(scope="module")
def miner():
    with texminer.Texminer() as miner:
        yield miner


def test_text_bytes_and_a_path_give_the_same_summary():
    sources = (ENGLISH_REPORT, ENGLISH_REPORT.read_bytes(), ENGLISH_REPORT.read_text("utf-8"))
    [text] = {texminer.summarize(source, words=80).text for source in sources}
    assert 60 <= len(text.split()) <= 80


@pytest.mark.parametrize(("report", "language"), [(ENGLISH_REPORT, "en"), (SPANISH_REPORT, "es")])
def test_every_sentence_is_the_text_of_its_spans(miner, report, language):
    summary, text = miner.summarize(report), miner.tag(report).text
    assert (summary.language, summary.domain.topic) == (language, "coastal")
    assert summary.sentences
    for sentence in summary.sentences:
        quoted = "".join(text[start:end] for start, end in sentence.spans)
        assert _essence(sentence.text) == _essence(quoted)


def _essence(text):
    return "".join(text.lower().split()).rstrip(".,;:")


@pytest.mark.parametrize(("write", "read"), [(to_json, from_json), (pack, unpack)])
def test_a_document_summarizes_the_same_after_a_journey(miner, write, read):
    arrived = read(write(miner.read(ENGLISH_REPORT)), texminer.Document)
    assert miner.summarize(arrived) == miner.summarize(ENGLISH_REPORT)


def test_a_batch_goes_on_past_a_bad_file(miner):
    results = list(miner.summarize_each([Path("absent.pdf"), b"", ENGLISH_REPORT]))
    assert [getattr(result, "error", None) for result in results] == ["missing", "empty", None]


def test_a_single_bad_file_raises_its_error(miner):
    with pytest.raises(texminer.DocumentError, match=r"absent\.pdf: There is no such") as raised:
        miner.summarize(Path("absent.pdf"))
    assert raised.value.code == "missing"


@pytest.mark.parametrize(
    "options", [{"words": 0}, {"words": 5, "ratio": 0.5}, {"word": 5}, {"method": "best"}]
)
def test_a_wrong_option_is_named(miner, options):
    with pytest.raises(texminer.UsageError, match=next(iter(options))):
        miner.summarize("Sand moves.", **options)


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    (tmp_path / "big.txt").write_bytes(b"sand " * 200_001)
    with pytest.raises(texminer.DocumentError, match="max_megabytes"):
        texminer.Texminer(max_megabytes=1).summarize(tmp_path / "big.txt")


def test_the_records_of_a_collection_keep_their_ids(miner, tmp_path):
    records = [{"id": 1, "text": "Sand moves north."}, {"_id": "b", "text": "The tide turns."}]
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, records)))
    assert [summary.id for summary in miner.summarize_each(tmp_path / "set.jsonl")] == ["1", "b"]


def test_a_file_name_given_as_text_is_warned_of(miner):
    with pytest.warns(UserWarning, match="as a Path"):
        assert miner.summarize("paper.pdf").text.startswith("paper.pdf")


def test_an_open_file_is_not_taken_for_a_list_of_lines(miner):
    with ENGLISH_REPORT.open("rb") as file, pytest.raises(texminer.UsageError, match="Buffered"):
        miner.summarize(file)


def test_the_shorthand_takes_an_ontologys_path(tmp_path):
    summary = texminer.summarize("Groins trap sand.", ontology=glossary(tmp_path))
    assert [concept.label for concept in summary.concepts] == ["groyne"]


def test_a_miner_loads_its_ontology_once(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("texminer"), "handlers", [caplog.handler])
    monkeypatch.setattr(logging.getLogger("texminer"), "propagate", False)
    circular = glossary(tmp_path, "term,broader\nsand,beach\nbeach,sand\n")
    with miner_in(tmp_path, ontology=circular) as miner:
        miner.summarize("Sand moves.")
        miner.add("Sand moves.")
        miner.ontologies()
    assert caplog.text.count("cycles") == 1


def test_summarizing_imports_no_slow_library(miner):
    miner.summarize(ENGLISH_REPORT)  # fills the ontology's cache
    script = (
        "import sys, pathlib, texminer; texminer.summarize(pathlib.Path(sys.argv[1]));"
        "print(*{'nltk', 'networkx', 'owlready2', 'pika', 'fastapi'} & set(sys.modules), end='')"
    )
    assert subprocess.check_output([sys.executable, "-c", script, ENGLISH_REPORT]) == b""
