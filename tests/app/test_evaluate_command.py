import json

import pytest

from support.cli import run

SENTENCES = [
    "Storm waves moved the armour stones.",
    "Divers found a deep scour hole.",
    "Engineers chose a wide rock berm.",
]


def write_set(path, *records):
    sections = [{"heading": "", "paragraphs": [" ".join(SENTENCES)]}]
    lines = (json.dumps({"lang": "en", "sections": sections} | record) for record in records)
    path.write_text("\n".join(lines))
    return path


def lead_scores(path):
    [result] = run("evaluate", path, "--method", "lead", "--words", 12, "--format", "json").records
    return {name: score["value"] for name, score in result["scores"].items()}


def test_a_summary_equal_to_its_reference_scores_one(tmp_path):
    scores = lead_scores(
        write_set(tmp_path / "set.jsonl", {"references": [" ".join(SENTENCES[:2])]})
    )
    assert len(scores) == 11
    assert scores == pytest.approx(dict.fromkeys(scores, 1.0))


def test_macro_averages_records_and_micro_averages_sentences(tmp_path):
    records = [{"references": ["x"], "extract": chosen} for chosen in (SENTENCES[:1], SENTENCES)]
    scores = lead_scores(write_set(tmp_path / "set.jsonl", *records))
    assert scores["macro-recall"] == pytest.approx((1 + 2 / 3) / 2)
    assert scores["micro-recall"] == pytest.approx(3 / 4)
    assert scores["micro-precision"] == pytest.approx(3 / 4)


def test_an_empty_record_is_reported_and_the_rest_are_scored(tmp_path):
    empty = {"id": "hollow", "sections": [], "references": ["x"]}
    outcome = run("evaluate", write_set(tmp_path / "set.jsonl", empty, {"references": ["berm"]}))
    assert (outcome.status, "hollow" in outcome.err, "rouge-w" in outcome.out) == (1, True, True)


def test_a_record_without_references_names_its_line(tmp_path):
    outcome = run("evaluate", write_set(tmp_path / "set.jsonl", {"references": ["x"]}, {}))
    assert outcome.status == 1
    assert "line 2" in outcome.err
    assert "references" in outcome.err
    assert "CSV" not in outcome.err


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_a_set_scores_the_same_however_it_was_saved(tmp_path, encoding, newline):
    clean = write_set(tmp_path / "clean.jsonl", *[{"references": SENTENCES[:1]}] * 2)
    saved = tmp_path / "saved.jsonl"
    saved.write_text(clean.read_text().replace('"en"', '"EN-GB"'), encoding, newline=newline)
    assert lead_scores(saved) == lead_scores(clean)
