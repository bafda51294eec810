from dataclasses import replace

import pytest

from support.pdfs import HEIGHT, Text, column, prose, read_pages, texts
from texminer.text.structure import Kind

TOPICS = ("sand", "gravel", "mud", "shingle")


def columns(text, count):
    """One paragraph that flows through several columns."""
    lines = column(text, characters=96 // count)
    rows = -(-len(lines) // count)
    return [
        replace(line, x=50 + at // rows * 520 / count, y=100 + at % rows * 12)
        for at, line in enumerate(lines)
    ]


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize(
    "drawn",
    [lambda line: (line.x, line.y), lambda line: (-line.x, line.y), lambda line: (line.y, line.x)],
    ids=["in order", "right column first", "row by row"],
)
def test_columns_are_read_in_order_however_they_were_drawn(count, drawn):
    text = " ".join(map(prose, TOPICS))
    assert texts(read_pages(sorted(columns(text, count), key=drawn))) == [text]


def test_paragraphs_are_parted_by_indents_and_by_space():
    sand, gravel, mud = (prose(topic) for topic in TOPICS[:3])
    first = column(sand)
    second = column(gravel, y=first[-1].y + 12, indent=15)
    third = column(mud, y=second[-1].y + 22)
    assert texts(read_pages(first + second + third)) == [sand, gravel, mud]


def test_a_sentence_is_rejoined_across_a_footnote_a_page_and_a_figure():
    text = prose("sand", 6)
    lines = column(text, characters=70)
    note = Text("1 The boat was lent by the harbour office.", y=720, size=8)
    caption = Text("Figure 2. The shore in winter.", y=70, size=8)
    draft = read_pages([*lines[:4], note], [], [caption, *lines[4:]])
    paragraph, *others = draft.blocks
    turn = sum(len(line.text) + 1 for line in lines[:4])
    assert (paragraph.text, paragraph.page, paragraph.page_turns) == (text, 1, (turn, turn))
    assert [(block.kind, block.page) for block in others] == [(Kind.FOOTNOTE, 1), (Kind.CAPTION, 3)]


def test_running_heads_page_numbers_and_stamps_are_furniture():
    pages = [
        [
            Text("Journal of Examples" if number % 2 else "Shores in motion", y=40),
            *column(prose(topic)),
            Text(f"Page {number} of 4", x=280, y=750),
            Text("Downloaded from a library", x=20, y=500, turned=True),
        ]
        for number, topic in enumerate(TOPICS, 1)
    ]
    draft = read_pages(*pages)
    assert texts(draft) == [prose(topic) for topic in TOPICS]
    assert len(texts(draft, Kind.FURNITURE)) == 12


@pytest.mark.parametrize("step", [1, 5])
@pytest.mark.parametrize("numbers_first", [True, False])
def test_line_numbers_are_dropped(step, numbers_first):
    text = prose("sand", 24)
    lines = [replace(line, y=60 + 24 * at) for at, line in enumerate(column(text))]
    numbers = [Text(str(at + 100), 40, line.y) for at, line in enumerate(lines)][::step]
    page = numbers + lines
    draft = read_pages(page if numbers_first else sorted(page, key=lambda line: line.y))
    assert [block.text for block in draft.blocks] == [text]


@pytest.mark.parametrize("rotate", [0, 90])
def test_a_page_on_its_side_is_read(rotate):
    text = prose("sand", 6)
    lines = [replace(line, x=line.y, y=HEIGHT - line.x, turned=True) for line in column(text)]
    assert texts(read_pages(lines, rotate=rotate)) == [text]


def test_sizes_guessed_by_ocr_do_not_break_a_paragraph():
    text = prose("sand", 18)
    lines = [replace(line, size=9 + at * 7 % 10 / 5) for at, line in enumerate(column(text))]
    assert texts(read_pages(lines)) == [text]


def test_a_drop_capital_returns_to_its_word():
    text = prose("sand", 6)
    lines = column(text[1:], characters=80)
    beside = [replace(line, x=92) for line in lines[:2]]
    assert texts(read_pages([Text("T", y=112, size=28), *beside, *lines[2:]])) == [text]


def test_a_document_is_never_all_furniture():
    page = [Text("The harbour is closed today.")]
    assert texts(read_pages(page, page)) == ["The harbour is closed today."] * 2
