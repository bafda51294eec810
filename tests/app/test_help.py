import pytest

from support.cli import run
from texminer.app.cli.main import main


def test_the_bare_command_lists_the_commands():
    outcome = run()
    assert (outcome.status, outcome.out) == (2, "")
    assert "summarize documents" in outcome.err


def test_help_opens_with_one_line_and_puts_a_commands_own_options_first(capsys):
    with pytest.raises(SystemExit):
        main(["summarize", "--help"])
    text = capsys.readouterr().out
    assert text.startswith("usage: texminer summarize [options] PATH...\n\n")
    assert text.index("--words") < text.index("--max-words") < text.index("--broker")


def test_a_mistaken_short_option_is_not_taken_for_an_exclusion():
    outcome = run("search", "scour", "-n", "5")
    assert (outcome.status, "unrecognized arguments: -n" in outcome.err) == (2, True)
