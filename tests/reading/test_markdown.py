from itertools import pairwise

import pytest
from markdown_it import MarkdownIt

from support.reading import FIRST, SECOND, body, outline, read, rows
from texminer.agents.reading.formats import markdown
from texminer.text.limits import Limits
from texminer.text.structure import Kind, Metadata


def paragraph(text):
    return " ".join(body(read(f"# Notes on walls\n\n{text}")))


@pytest.mark.parametrize(
    "text",
    [
        "The load is 2 * 3 * 4 and a*b*c is its product.",
        "It differs at p < 0.05* and at p < 0.01** from the rest.",
        "Set wave_height and sea_level_rise where x<y and y>z.",
        "The A* search and the B* tree are both old.",
        "It cost $5 in May and $6 in June.",
        "R&D; and AT&T agree with it [1][2] (see above).",
        "The sample [sic] held Pb[2] and [its salts][3].",
        "A List<String> holds the names of the <unknown> words.",
    ],
)
def test_marks_in_ordinary_prose_survive(text):
    assert paragraph(text) == text


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("A **very *big* wave** hit _the_ wall.", "A very big wave hit the wall."),
        ("See [the *guide*](http://example.org/a_(b)) or [this][ref].", "See the guide or this."),
        ("Call `a_b * c` with \\*care\\*.", "Call a_b * c with *care*."),
        ("Sand &amp; gravel<br>move[^1] fast [@key; @other].", "Sand & gravel move fast."),
        (r"The angle $\theta_0$ is small.", "The angle θ0 is small."),
        ("> A quoted line\n> goes on here.", "A quoted line goes on here."),
        ("Ask [@dunes](http://example.org) or <a@example.org>.", "Ask @dunes or a@example.org."),
        ("It is [a\\] wall.", "It is [a] wall."),
        ("It is <!-- twice --> as high.", "It is as high."),
        (
            "See [Old\u00a0dunes], [this][1] and [1].\n\n[old dunes]:\u00a0a.md\n[1]: b.md",
            "See Old dunes, this and [1].",
        ),
        ("It was built in\n1998. It still stands.", "It was built in 1998. It still stands."),
    ],
)
def test_markup_is_removed(marked, plain):
    assert paragraph(marked) == plain


def test_blocks():
    document = read(
        f"Walls\n=====\n\n{FIRST}\n\nUse\n---\n\n```sh\n# no heading\n\nrun it\n```\n\n"
        "- One item\n  goes on.\n1. Another item.\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n"
        "<!-- A hidden\n\nremark. -->\n\n$$\nx = 1\n$$\n\n![The wall in May.](wall.png)\n\n"
        f"[^1]: A note.\n\n[ref]: http://example.org\n\n{SECOND}\n\n    indented code"
    )
    assert (document.title, outline(document)) == ("Walls", [(1, "Use", "body")])
    assert body(document) == [FIRST, "One item goes on.", "Another item.", SECOND]
    assert rows(document, Kind.CODE) == ["# no heading\n\nrun it", "indented code"]
    assert rows(document, Kind.TABLE) == ["a | b", "1 | 2"]
    assert rows(document, Kind.FORMULA) == ["x = 1"]
    assert rows(document, Kind.CAPTION) == ["The wall in May."]
    assert rows(document, Kind.FOOTNOTE) == ["A note."]


def words_by_kind(pairs):
    return [(kind, word) for kind, text in pairs for word in text.split() if word != "|"]


@pytest.mark.parametrize(
    "text",
    [
        "| a | b\n| ---: | :---\n| 1 | 2",
        "a | b\n--|--\n`x\\|y` | 2",
        "- Run it:\n\n      make all\n\n  Then wait.\n\n    - Or not.\n\n        Go home.",
        "1. Note:\n\n    > It is high.\n\n    It is wide.\n2. > It is old.",
        "> **Note**\n> ```\n> make all\n> ```\n>*Wait* now.",
        '```\nfence = "```"\nshow(fence)\n```\n\nIt prints.',
        "Try:\n\n    > make all",
    ],
)
def test_blocks_agree_with_commonmark(text):
    tokens = MarkdownIt().enable("table").parse(text)
    kinds = {"th_open": Kind.TABLE, "td_open": Kind.TABLE}
    expected = [
        (kinds.get(opener.type, Kind.PROSE), " ".join(child.content for child in token.children))
        if token.type == "inline"
        else (Kind.CODE, token.content)
        for opener, token in pairwise(tokens[:1] + tokens)
    ]
    found = (
        (Kind.PROSE if block.kind == Kind.LIST_ITEM else block.kind, block.text)
        for block in markdown.read(text, Limits()).blocks
    )
    assert words_by_kind(found) == words_by_kind(expected)


@pytest.mark.parametrize("heading", ["#\u00a0Walls", "\x1b[1m# Walls\x1b[0m", "# Walls {#walls}"])
def test_a_heading_as_people_paste_it(heading):
    assert read(f"{heading}\n\n{FIRST * 5}").title == "Walls"


def test_an_indented_paragraph_is_not_code():
    assert paragraph(f"\t{FIRST} {SECOND}") == f"{FIRST} {SECOND}"


def test_yaml_header():
    header = "title: 'Walls: a study'\nauthors:\n- name: A. Author\ndate: 2020-01-02\ntags: [a, b]"
    document = read(f"---\n{header}\nabstract: {SECOND}\n---\n\n{FIRST}")
    assert document.metadata == Metadata(
        title="Walls: a study", authors=("A. Author",), date="2020-01-02", keywords=("a", "b")
    )
    assert (document.abstract, body(document)) == (SECOND, [FIRST])


def test_a_broken_header_costs_only_the_metadata():
    assert body(read(f"---\ntitle: [unclosed\n---\n\n{FIRST}")) == [FIRST]
