"""Any bytes give a document or a named error, and every span lies inside the text."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from support.reading import FIRST, PAPER, docx, jats, latex, odt, read, tei
from texminer.errors import DocumentError

CODES = {"empty", "corrupt", "unsupported-format", "encrypted", "collection", "too-large"}
TEXT = [
    FIRST,
    "Abstract",
    "References",
    "Keywords:",
    "Figure 1.",
    "1.",
    "2.1 Site",
    "海。",
    "é",
    " ",
    "\n",
    "\n\n",
    "\f",
]
MARKDOWN = ["# ", "## ", "- ", "```", "|", "---", "*", "[", "](a)", "$", "<!--", "> ", "    ", "::"]
LATEX = [
    r"\section{",
    "{",
    "}",
    r"\begin{table}",
    r"\end{table}",
    r"\item",
    "$",
    "&",
    "\\",
    "%",
    r"\footnote{",
    r"\def",
    r"\'",
    r"\abstract{",
    r"\textsuperscript{",
]
ELEMENTS = [
    "p",
    "sec",
    "title",
    "sup",
    "fig",
    "tr",
    "td",
    "br",
    "h1",
    "li",
    "note",
    "head",
    "t",
    "h",
    "abstract",
    "label",
]


def soup(pieces):
    return st.lists(st.sampled_from(TEXT + pieces), max_size=25).map("".join)


trees = st.recursive(
    st.sampled_from(TEXT[:-1]),
    lambda inner: st.builds(
        lambda name, parts: f"<{name}>{''.join(parts)}</{name}>",
        st.sampled_from(ELEMENTS),
        st.lists(inner, max_size=4),
    ),
    max_leaves=12,
)


def check(content):
    try:
        document = read(content, language="en")
    except DocumentError as error:
        assert error.code in CODES
        assert "\n" not in str(error)
        return
    sentences = document.sentences
    bounds = np.column_stack([sentences.start, sentences.end]).ravel()
    assert bounds[0] == 0
    assert bounds[-1] == len(document.text)
    assert (np.diff(bounds) >= 0).all()
    assert (sentences.start < sentences.end).all()
    assert sentences.section.max() < len(document.sections)
    assert all(each.parent < number for number, each in enumerate(document.sections) if number)


@given(st.binary(max_size=200) | st.text(max_size=200))
def test_any_bytes(content):
    check(content)


@settings(max_examples=150)
@given(soup(MARKDOWN) | soup(LATEX).map(latex))
def test_any_text_markup(content):
    check(content)


@settings(max_examples=100)
@given(trees, st.sampled_from([jats, tei, docx, odt, "<html>{}".format]))
def test_any_tree(tree, wrap):
    check(wrap(tree))


@settings(max_examples=150)
@given(st.sampled_from(sorted(PAPER)), st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4))
def test_any_damage(name, place, lost, put):
    at = int(place * len(PAPER[name]))
    check(PAPER[name][:at] + put + PAPER[name][at + lost :])
