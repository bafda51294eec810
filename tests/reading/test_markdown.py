import pytest

from support.reading import FIRST, SECOND, body, outline, read, rows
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
