"""The manual's examples run, and its links lead somewhere."""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

import texminer
from support.cli import run
from support.places import ROOT
from texminer.app.cli.main import build_parser

PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").rglob("*.md")])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.S | re.M)


def commands_in(parser):
    yield parser
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for child in action.choices.values():
                yield from commands_in(child)


def calls_in(text):
    """The arguments of each `texminer` command that stands on a line of its own, or in a pipe."""
    for line in re.findall(r"^\s*(?:\$ )?(texminer [a-z].*)", text.replace("\\\n", ""), re.M):
        lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        for call in re.split(r"\0[|&>;<]+(?:\0|$)", "\0".join(lexer)):
            name, *arguments = call.split("\0")
            if name == "texminer":
                yield arguments


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


def test_the_python_page_runs(checkout, capsys):
    exec("\n".join(blocks("docs/python.md", "python")), {})
    assert "2.4 m deep" in capsys.readouterr().out


def test_the_python_page_names_every_field_of_the_results():
    table = (ROOT / "docs" / "python.md").read_text("utf-8")
    rows = dict(re.findall(r"^\| `([A-Z]\w+)` \| (.*)", table, re.M))
    rows["Hit"] += rows["Entry"]
    for name in ("Summary", "Tags", "Entry", "Hit", "Stored", "Receipt", "Failure"):
        fields = set(getattr(texminer, name).__struct_fields__)
        assert set(re.findall(r"`([a-z_]+)`", rows[name])) == fields, name


def test_the_command_line_page_runs(checkout):
    calls = list(calls_in("".join(blocks("docs/cli.md", "sh"))))
    assert [run(*arguments).status for arguments in calls] == [0, 0, 0]


def test_the_readme_shows_what_is_printed(checkout):
    command, _, shown = blocks("README.md", "console")[0].partition("\n")
    assert run(*next(calls_in(command))).out.split() == shown.split()


def test_every_command_in_the_manual_and_the_help_is_well_formed():
    parser = build_parser()
    for command in commands_in(parser):
        assert list(calls_in(command.epilog)), command.prog
    texts = [*(page.read_text("utf-8") for page in PAGES), *(c.epilog for c in commands_in(parser))]
    for arguments in (arguments for text in texts for arguments in calls_in(text)):
        assert callable(parser.parse_args(arguments).run)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_their_headings(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors_of(target), f"{name}#{anchor}"


def test_the_shell_completes_an_option(tmp_path):
    line = "texminer summarize --toge"
    asking = {"_ARGCOMPLETE": "1", "COMP_LINE": line, "COMP_POINT": str(len(line))}
    asking["_ARGCOMPLETE_STDOUT_FILENAME"] = str(tmp_path / "offered")
    subprocess.run([sys.executable, "-m", "texminer"], env=os.environ | asking, check=True)
    assert (tmp_path / "offered").read_text().strip() == "--together"
