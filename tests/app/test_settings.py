from pathlib import Path

import pytest

from support.cli import run
from texminer import UsageError, summarize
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
    monkeypatch.setenv("TEXMINER_ONTOLOGY", "coastal, b.ttl")
    assert load_settings().ontology == ("coastal", "b.ttl")


@pytest.mark.parametrize(
    ("text", "cause"), [("jobs = 0", "jobs"), ("libary = 'a'", "libary"), ("jobs = ", "line 1")]
)
def test_a_wrong_file_names_the_cause(text, cause):
    Path("texminer.toml").write_text(f"{text}\n")
    with pytest.raises(UsageError, match=f"texminer.toml.*{cause}"):
        load_settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_file_may_be_in_any_encoding(encoding):
    text = "# La biblioteca de ingeniería marítima\r\nlibrary = 'colección.db'\r\n"
    Path("texminer.toml").write_bytes(text.encode(encoding))
    assert load_settings().library == "colección.db"


def test_a_path_keeps_bytes_that_are_not_text():
    settings = load_settings(library="caf\udce9.db", ontology="caf\udce9.owl")
    assert (settings.library, settings.ontology) == ("caf\udce9.db", ("caf\udce9.owl",))


@pytest.mark.parametrize("password", ["secret", "a@secret", "a/b secret"])
def test_a_password_is_in_no_repr_and_no_complaint(password):
    url = f"amqp://operator:{password}@127.0.0.1:1/"
    shown = [repr(load_settings(broker=url)), run("--broker", url, "list").err]
    shown.append(run("list", f"--brokr={url}").err)
    assert all("operator:***@127" in text and "secret" not in text for text in shown)


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"words": 0}, "`words` must be a whole number >= 1."),
        ({"words": "many"}, "`words` must be a whole number."),
        ({"style": "brief"}, "`style` must be one of informative, structured, annotation."),
        ({"language": "English"}, "`language` must be a language's code, such as en."),
        ({"wrds": 9}, "there is none called `wrds`."),
    ],
)
def test_a_wrong_option_is_named_in_plain_words(given, said):
    with pytest.raises(UsageError) as error:
        summarize("Sand moves.", **given)
    assert str(error.value) == f"Wrong option: {said}"
