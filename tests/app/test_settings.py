from pathlib import Path

import pytest

from texminer import UsageError
from texminer.app.settings import load_settings


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_caller_outranks_the_environment_which_outranks_the_file(monkeypatch):
    Path("texminer.toml").write_text('\ufeffjobs = 2\r\nlanguage = "es"\r\nmax-words = 7\r\n')
    monkeypatch.setenv("TEXMINER_JOBS", "3")
    monkeypatch.setenv("TEXMINER_LANGUAGE", "ar")
    settings = load_settings(language="ja", jobs=None)
    assert (settings.language, settings.jobs, settings.max_words) == ("ja", 3, 7)


def test_an_ontology_may_be_one_path_or_a_list(monkeypatch):
    assert load_settings(ontology=Path("a.owl")).ontology == ("a.owl",)
    monkeypatch.setenv("TEXMINER_ONTOLOGY", "coastal,b.ttl")
    assert load_settings().ontology == ("coastal", "b.ttl")


@pytest.mark.parametrize(
    ("text", "cause"), [("jobs = 0", "jobs"), ("libary = 'a'", "libary"), ("jobs = ", "line 1")]
)
def test_a_wrong_file_names_the_cause(text, cause):
    Path("texminer.toml").write_text(f"{text}\n")
    with pytest.raises(UsageError, match=cause):
        load_settings()
